import { WindowseatError, type BrowserService, type Definition } from "@windowseat/protocol";
import type { Project } from "./project.ts";

export interface ProjectAgent {
  agent: unknown;
  modelLabel?: string;
}

/** The project's agent, else the ready-made one. There is none without a model. */
export async function projectAgent(
  { agentExports }: Project,
  service: BrowserService,
  definition: Definition,
  model: string | undefined,
): Promise<ProjectAgent | undefined> {
  if (agentExports && !("agent" in agentExports)) {
    throw new WindowseatError(
      "setup",
      'agent.ts exports no agent. Write "export const agent = createAgent(...)" in it.',
    );
  }
  const agent: unknown = await agentExports?.agent;
  const modelLabel = typeof agentExports?.modelLabel === "string" ? agentExports.modelLabel : undefined;
  if (agent !== undefined) return { agent, modelLabel };
  if (!model) return undefined;
  const { browserAgent, loadModel } = await import("@windowseat/agent");
  const readyMade = browserAgent({ service: () => service, definition }, { model: await loadModel(model) });
  return { agent: readyMade, modelLabel: model };
}
