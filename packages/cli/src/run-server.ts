import { shareHost } from "@windowseat/client";
import { EXAMPLE_MODEL, type Runs, type Settings } from "@windowseat/protocol";
import { loadApiServer, loadNode, type ApiServer } from "@windowseat/server";
import { createHost } from "@windowseat/service";
import { newToken, openDataFolder } from "./data-folder.ts";
import { loadModel } from "./load-model.ts";
import { openChats } from "./open-chats.ts";
import { definitionOf, loadProject, type ProjectFlags } from "./project.ts";
import { projectAgent } from "./project-agent.ts";
import { announceServer } from "./running-server.ts";
import { stopSignal } from "./stop-signal.ts";

export interface ServerPlan extends ProjectFlags {
  hostname: string;
  port: number;
  keys: string[];
  chatUserId?: string;
  /** Makes it one node of several. */
  redisUrl?: string;
  /** Where the nodes share their chats. */
  postgresUrl?: string;
  /** Whether calls may finish once it is asked to stop. */
  drains?: boolean;
  /** What to print once it listens. */
  banner(url: string): string;
}

/** Serves the current folder's project until the process is asked to stop, and then saves. */
export async function runServer(settings: Settings, plan: ServerPlan): Promise<void> {
  const project = await loadProject({ withAgent: true });
  const vault = openDataFolder(settings, project);
  const options = { definition: definitionOf(project, plan), settings, loadModel, vault };
  const node = plan.redisUrl ? await (await loadNode()).openNode(plan.redisUrl, options) : undefined;
  const host = node?.host ?? createHost(options);
  shareHost(project.declared ?? host.definition, host);

  let runs: Runs | undefined;
  let server: ApiServer | undefined;
  try {
    // Loading modules blocks this thread, and Chromium can start on another core meanwhile.
    await host.keepSpares();
    const agent = await projectAgent(project, host, host.definition, settings.model);
    runs = agent && (await openChats({ ...agent, service: host, dataDir: settings.dataDir, vault }, plan));
    // `call` gets a key of its own, so that the API key is never written down.
    const apiKey = newToken();
    const { startApiServer } = await loadApiServer();
    server = await startApiServer({
      ...plan,
      host,
      node,
      runs,
      keys: [...plan.keys, apiKey],
      publicUrl: settings.publicUrl,
      frameOrigins: settings.frameOrigins,
    });
    const stopped = stopSignal();
    announceServer(settings, { url: server.url, apiKey });
    const model = runs?.modelLabel ?? `none. To chat, set WINDOWSEAT_MODEL, as in ${EXAMPLE_MODEL}`;
    console.log(`${plan.banner(server.url)}\nModel:  ${model}`);
    await stopped;
    if (!plan.drains) return;
    await runs?.close();
    await host.drain();
  } finally {
    await server?.close();
    try {
      await runs?.close();
    } finally {
      await host.close();
    }
  }
}
