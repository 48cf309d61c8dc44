import { accessSync, constants, existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { type Settings, messageOf } from "@windowseat/protocol";
import { JAIL_PATH, jailObstacle } from "./jail.ts";
import { chromiumRemedy, findChromium, findProgram, installCommand } from "./programs.ts";

export interface MachineCheck {
  name: string;
  ok: boolean;
  /** Without a required thing no browser starts. Without the others it starts outside the jail. */
  required: boolean;
  detail: string;
  remedy?: string;
}

/** Looks, and changes nothing. */
export async function checkMachine(settings: Settings): Promise<MachineCheck[]> {
  return [await checkChromium(settings), ...(await checkJail()), checkDataFolder(resolve(settings.dataDir))];
}

async function checkChromium(settings: Settings): Promise<MachineCheck> {
  const check = { name: "Chromium", required: true };
  try {
    const { path, version } = await findChromium(settings);
    return { ...check, ok: true, detail: `${version} at ${path}` };
  } catch (error) {
    const remedy = chromiumRemedy();
    return { ...check, ok: false, detail: messageOf(error).replace(remedy, "").trim(), remedy };
  }
}

async function checkJail(): Promise<MachineCheck[]> {
  if (process.platform !== "linux") {
    const detail = "the jail needs Linux; Chromium's own sandbox and the proxy remain";
    return [{ name: "bubblewrap", ok: false, required: false, detail }];
  }
  const programs = [
    checkProgram("bubblewrap", findProgram("bwrap")),
    checkProgram("socat", findProgram("socat", JAIL_PATH)),
  ];
  if (programs.some(({ ok }) => !ok)) return programs;
  const check = { name: "user namespaces", required: false };
  const obstacle = await jailObstacle();
  if (obstacle === undefined) return [...programs, { ...check, ok: true, detail: "a jail starts" }];
  const remedy = existsSync("/proc/sys/kernel/apparmor_restrict_unprivileged_userns")
    ? "Give bwrap an AppArmor profile that allows userns, or run `sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0`."
    : "Run `sudo sysctl user.max_user_namespaces=15000`. A container's seccomp profile must allow them too.";
  return [...programs, { ...check, ok: false, detail: obstacle, remedy }];
}

function checkProgram(name: string, path: string | undefined): MachineCheck {
  if (path) return { name, ok: true, required: false, detail: path };
  return { name, ok: false, required: false, detail: "not installed", remedy: `Run \`${installCommand(name)}\`.` };
}

function checkDataFolder(folder: string): MachineCheck {
  const check = { name: "data folder", required: true };
  let nearest = folder;
  while (!existsSync(nearest)) nearest = dirname(nearest);
  try {
    // The slash makes a file in the folder's place fail too.
    accessSync(`${nearest}/`, constants.W_OK);
    return { ...check, ok: true, detail: folder };
  } catch (error) {
    const remedy = "Set WINDOWSEAT_DATA_DIR to a folder that you can write to.";
    return { ...check, ok: false, detail: `${folder} cannot be written (${messageOf(error)})`, remedy };
  }
}
