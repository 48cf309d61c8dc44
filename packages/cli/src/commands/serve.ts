import { readSettings, WindowseatError } from "@windowseat/protocol";
import { deriveFolderKey, sandboxLevel } from "@windowseat/sandbox";
import { loadApiServer, loadLog } from "@windowseat/server";
import { mentionMissingJail, requireMachine } from "../machine.ts";
import type { ProjectFlags } from "../project.ts";
import { runServer } from "../run-server.ts";
import { claimFolder } from "../running-server.ts";

export async function serve(flags: ProjectFlags & { port: number; host: string; jail: boolean }): Promise<void> {
  const settings = readSettings(process.env);
  if (!settings.apiKey || !/^[!-~]+$/.test(settings.apiKey)) {
    const fault = settings.apiKey ? "has a space or a character that no header can carry" : "is not set";
    const message = `WINDOWSEAT_API_KEY ${fault}. Set it to a long random string, such as the output of "openssl rand -hex 24".`;
    throw new WindowseatError("bad_option", message);
  }
  if (settings.postgresUrl && !settings.secretKey) {
    const message =
      "With WINDOWSEAT_POSTGRES_URL, set WINDOWSEAT_SECRET_KEY to the same long random string on every node.";
    throw new WindowseatError("bad_option", message);
  }
  // The checks and the key wait for other programs and threads, and the modules can load meanwhile.
  const waits = [requireMachine(settings), deriveFolderKey(settings)];
  const [{ startLog }] = await Promise.all([loadLog(), loadApiServer(), ...waits]);
  if (flags.jail && (await sandboxLevel(settings)) !== "jail") {
    throw new WindowseatError(
      "setup",
      'The jail (bubblewrap) cannot run here. "windowseat doctor" says how to fix that. ' +
        "To serve with only Chromium's own sandbox and the proxy, add --no-jail.",
    );
  }
  await mentionMissingJail(settings);
  startLog(settings);
  const release = claimFolder(settings);
  await runServer(settings, {
    ...flags,
    // Node takes an empty name to mean every address.
    hostname: flags.host || "127.0.0.1",
    keys: [settings.apiKey],
    redisUrl: settings.redisUrl,
    postgresUrl: settings.postgresUrl,
    drains: true,
    banner: (url) => `Server: ${url} (Studio, /v1 and /mcp)`,
  }).finally(release);
}
