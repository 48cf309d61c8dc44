import { readSettings } from "@windowseat/protocol";
import { keptToken } from "../data-folder.ts";
import { mentionMissingJail, requireMachine } from "../machine.ts";
import type { ProjectFlags } from "../project.ts";
import { runServer } from "../run-server.ts";
import { claimFolder } from "../running-server.ts";

export async function dev(flags: ProjectFlags & { port: number }): Promise<void> {
  const settings = readSettings(process.env);
  await requireMachine(settings);
  await mentionMissingJail(settings);
  const release = claimFolder(settings);
  try {
    const token = keptToken(settings, "dev-token.json");
    await runServer(settings, {
      ...flags,
      hostname: "127.0.0.1",
      keys: settings.apiKey ? [token, settings.apiKey] : [token],
      chatUserId: "local",
      // A fragment is never sent to a server, so no proxy can log it.
      banner: (url) => `Studio: ${url}/#token=${token}`,
    });
  } finally {
    release();
  }
}
