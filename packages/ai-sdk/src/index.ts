export { aiSdkOptions, type AiSdkOptions, type BrowserToolOutput } from "./options.ts";
