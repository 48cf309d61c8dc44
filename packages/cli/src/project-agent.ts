import { messageOf, WindowseatError, type BrowserService, type Definition } from "@windowseat/protocol";
import type { Project } from "./project.ts";

export interface ProjectAgent {
  agent: unknown;
  modelLabel?: string;
}

/** An agent loads a named model only at its first message. It may also make the model itself, so this is no refusal. */
async function mentionModelFault(model: string): Promise<void> {
  const { loadModel } = await import("@windowseat/agent");
  await loadModel(model).catch((error: unknown) => console.error(`windowseat: ${messageOf(error)}`));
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
  if (agent !== undefined) {
    if (model && modelLabel === model) await mentionModelFault(model);
    return { agent, modelLabel };
  }
  if (!model) return undefined;
  const { browserAgent, loadModel } = await import("@windowseat/agent");
  const readyMade = browserAgent(
    { service: () => service, hasServer: () => true, definition },
    { model: await loadModel(model) },
  );
  return { agent: readyMade, modelLabel: model };
}
