export { browser } from "./examples/bistro/browser.ts";
