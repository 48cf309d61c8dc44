import { WindowseatError, type BrowserHost, type Runs, type Settings } from "@windowseat/protocol";
import type { Project } from "./project.ts";

/** The project's agent, else the ready-made one. There is none without a model. */
export async function openProjectRuns(
  { agentExports }: Project,
  host: BrowserHost,
  { dataDir, model }: Settings,
): Promise<Runs | undefined> {
  if (agentExports && !("agent" in agentExports)) {
    throw new WindowseatError(
      "setup",
      'agent.ts exports no agent. Write "export const agent = createAgent(...)" in it.',
    );
  }
  const agent: unknown = await agentExports?.agent;
  if (agent !== undefined) {
    const { openRuns } = await import("@windowseat/agent");
    const modelLabel = typeof agentExports?.modelLabel === "string" ? agentExports.modelLabel : undefined;
    return openRuns({ agent, modelLabel, service: host, dataDir });
  }
  if (!model) return undefined;
  const { browserAgent, loadModel, openRuns } = await import("@windowseat/agent");
  const readyMade = browserAgent(
    { service: () => host, definition: host.definition },
    { model: await loadModel(model) },
  );
  return openRuns({ agent: readyMade, modelLabel: model, service: host, dataDir });
}
