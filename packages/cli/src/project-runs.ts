import { WindowseatError, type BrowserHost, type Runs, type Settings } from "@windowseat/protocol";
import type { Project } from "./project.ts";

type AgentPackage = typeof import("@windowseat/agent");
type Agent = Parameters<AgentPackage["openRuns"]>[0]["agent"];

function isAgent(value: unknown): value is Agent {
  return typeof value === "object" && value !== null && "stream" in value;
}

/** The project's agent, else the ready-made one. There is none without a model. */
export async function openProjectRuns(
  { agentExports }: Project,
  host: BrowserHost,
  settings: Settings,
): Promise<Runs | undefined> {
  if (!agentExports && !settings.model) return undefined;
  const { browserMiddleware, loadModel, openRuns, readyMadeAgent } = await import("@windowseat/agent");
  const { dataDir, model } = settings;

  if (agentExports) {
    const [agent, label] = [await agentExports.agent, agentExports.modelLabel];
    if (isAgent(agent)) {
      return openRuns({ agent, modelLabel: typeof label === "string" ? label : undefined, service: host, dataDir });
    }
    if (agent !== undefined || !("agent" in agentExports)) {
      const message =
        'agent.ts does not export an agent. Write "export const agent = createAgent(...)" in it, or export a compiled graph by that name.';
      throw new WindowseatError("setup", message);
    }
  }
  if (!model) return undefined;
  const middleware = browserMiddleware({ service: () => host });
  const agent = readyMadeAgent({ model: await loadModel(model), middleware });
  return openRuns({ agent, modelLabel: model, service: host, dataDir });
}
