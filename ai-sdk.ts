import { aiSdkOptions, type AiSdkOptions, type BrowserToolOutput } from "@windowseat/ai-sdk";
import { serviceOf } from "@windowseat/client";
import { BROWSER_RULES, type Caller } from "@windowseat/protocol";
import type { Browser } from "./index.ts";

export type { AiSdkOptions, BrowserToolOutput };

/** What a model should know of the browser. Add it to your own instructions. */
export const browserInstructions: string = BROWSER_RULES;

/**
 * Options for the AI SDK's `generateText`, `streamText` or agent: the four tools, a step that leaves out old pages, and
 * a stop at a handoff or after 50 steps.
 * @example await generateText({ model, prompt, ...withBrowser(browser, { threadId: "t1" }) })
 */
export function withBrowser(browser: Browser, caller: Caller): AiSdkOptions {
  return aiSdkOptions(serviceOf(browser), caller);
}
