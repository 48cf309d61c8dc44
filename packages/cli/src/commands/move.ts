import { cpSync, existsSync } from "node:fs";
import { resolve } from "node:path";
import { asWindowseatError, readSettings, WindowseatError, type Settings } from "@windowseat/protocol";
import { Vault } from "@windowseat/sandbox";
import { loadMoveToRedis } from "@windowseat/service";
import { openDataFolder } from "../data-folder.ts";
import { definitionOf, loadProject, type Project, type ProjectFlags } from "../project.ts";
import { claimFolder } from "../running-server.ts";

/** WINDOWSEAT_SECRET_KEY is now the nodes' key, and the folder may have been made with a key of its own. */
function folderVault(settings: Settings, project: Project): Vault {
  try {
    return openDataFolder(settings, project);
  } catch (error) {
    if (asWindowseatError(error).code !== "wrong_key") throw error;
    return openDataFolder({ ...settings, secretKey: undefined }, project);
  }
}

export async function move(flags: ProjectFlags & { procedures?: string }): Promise<void> {
  const settings = readSettings(process.env);
  const { redisUrl, secretKey, proceduresDir } = settings;
  if (!redisUrl || !secretKey)
    throw new WindowseatError(
      "bad_option",
      "Set WINDOWSEAT_REDIS_URL and WINDOWSEAT_SECRET_KEY as the nodes have them.",
    );
  const project = await loadProject({ withAgent: false });
  const vaults = { from: folderVault(settings, project), to: new Vault(secretKey.trim()) };
  const release = claimFolder(settings);
  const { moveToRedis } = await loadMoveToRedis();
  const definition = definitionOf(project, flags);
  const { copied, kept } = await moveToRedis({ definition, settings, redisUrl, vaults }).finally(release);
  console.log(
    `Copied the logins of ${copied} ${copied === 1 ? "browser" : "browsers"} to Redis. The data folder is unchanged.`,
  );
  if (kept.length > 0)
    console.log(`Redis already had logins for these owners, and keeps them: ${JSON.stringify(kept)}`);
  if (!existsSync(proceduresDir)) return;
  if (flags.procedures === undefined)
    return console.log("To copy the procedures too, name the nodes' shared folder with --procedures.");
  cpSync(proceduresDir, flags.procedures, { recursive: true, force: false });
  console.log(`Copied the procedures to ${resolve(flags.procedures)}. Files that were there already are unchanged.`);
}
