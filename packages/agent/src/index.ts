export { browserMiddleware } from "./middleware/browser-middleware.ts";
export { loadModel } from "./models.ts";
export { readyMadeAgent } from "./ready-made.ts";
export { openRuns } from "./runs/open-runs.ts";
export { browserTools, type BrowserBinding } from "./tools/browser-tools.ts";
