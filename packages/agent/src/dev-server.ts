import { existsSync } from "node:fs";
import { readSettings, type BrowserService } from "@windowseat/protocol";
import { isDevServer } from "./langgraph.ts";

/** `langgraph dev` restarts at each saved file, and a person may be waiting at a link that the last process served. */
export async function serveOpenLinks(service: () => BrowserService): Promise<void> {
  if (!isDevServer()) return;
  const { url, dataDir } = readSettings(process.env);
  if (url || !existsSync(dataDir)) return;
  for (const { id } of (await service().listHandoffs({})).handoffs) await service().readHandoff({ id });
}
