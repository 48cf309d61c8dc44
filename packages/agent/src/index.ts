export { browserAgent, type AgentOptions, type BrowserAgent } from "./browser-agent.ts";
export type { Claim, Verify } from "./job/check-claim.ts";
export { browserMiddleware } from "./middleware/browser-middleware.ts";
export { budgetMiddleware, type Budget } from "./middleware/budget.ts";
export { loopMiddleware } from "./middleware/loops.ts";
export { notesMiddleware } from "./middleware/notes.ts";
export { noticeMiddleware } from "./middleware/notices.ts";
export { progressMiddleware } from "./middleware/progress.ts";
export { sightMiddleware } from "./middleware/sight.ts";
export { verificationMiddleware } from "./middleware/verification.ts";
export { checkModel } from "./models/check-model.ts";
export { installCommand } from "./models/install-command.ts";
export { isInstalled, loadModel } from "./models/load-model.ts";
export { missingVariables, parseModelName, type ModelName } from "./models/providers.ts";
export { structuredModel } from "./models/structured.ts";
export type { Notice } from "./notices/notice.ts";
export type { Recipient } from "./notices/recipients.ts";
export { openRuns } from "./runs/open-runs.ts";
export { judgeTrial } from "./trials/judge.ts";
export { trialsOf, type Trial, type TryTask } from "./trials/trial.ts";
export type { BrowserBinding } from "./binding.ts";
export { browserTools } from "./tools/browser-tools.ts";
export { procedureTools } from "./tools/procedure-tools.ts";

/** On demand, so that nothing else loads a Postgres client. */
export const loadSharedRuns = (): Promise<typeof import("./runs/postgres/shared-runs.ts")> =>
  import("./runs/postgres/shared-runs.ts");
export { serveOpenLinks } from "./dev-server.ts";
