import { accessSync, constants, existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { type Check, type Settings, messageOf } from "@windowseat/protocol";
import { findProgram } from "./find-program.ts";
import { JAIL_PATH, jailObstacle, sandboxLevel } from "./jail.ts";
import { findChromium } from "./programs.ts";
import { chromiumRemedy, installCommand, namespaceRemedy } from "./remedies.ts";
import { loadTrialPage } from "./trial.ts";

/** Looks, and changes nothing. */
export async function checkMachine(settings: Settings): Promise<Check[]> {
  const [chromium, jail] = await Promise.all([checkChromium(settings), checkJail()]);
  return [chromium, ...jail, checkDataFolder(resolve(settings.dataDir))];
}

/** Starts a real browser at the level in force, and has it load a page from a loopback server. */
export async function checkPage(settings: Settings): Promise<Check> {
  const check = { name: "a page", required: true };
  const level = await sandboxLevel();
  try {
    await loadTrialPage(settings, level);
    return { ...check, ok: true, detail: `Chromium loaded one ${level === "jail" ? "in" : "outside"} the jail` };
  } catch (error) {
    const mendJail = process.platform === "linux" && level !== "jail";
    const remedy = mendJail ? "Mend the jail first, as the lines above say." : chromiumRemedy();
    return { ...check, ok: false, detail: messageOf(error), remedy };
  }
}

async function checkChromium(settings: Settings): Promise<Check> {
  const check = { name: "Chromium", required: true };
  try {
    const { path, version } = await findChromium(settings);
    return { ...check, ok: true, detail: `${version} at ${path}` };
  } catch (error) {
    const remedy = chromiumRemedy();
    return { ...check, ok: false, detail: messageOf(error).replace(remedy, "").trim(), remedy };
  }
}

async function checkJail(): Promise<Check[]> {
  if (process.platform !== "linux") {
    const detail = "the jail needs Linux; Chromium's own sandbox and the proxy remain";
    return [{ name: "bubblewrap", ok: false, required: false, detail }];
  }
  const bwrap = findProgram("bwrap");
  const programs = [
    checkProgram("bubblewrap", bwrap),
    checkProgram("socat", findProgram("socat", JAIL_PATH)),
    checkProgram("util-linux", findProgram("unshare", JAIL_PATH)),
  ];
  if (!bwrap || programs.some(({ ok }) => !ok)) return programs;
  const check = { name: "user namespaces", required: false };
  const obstacle = await jailObstacle();
  if (obstacle === undefined)
    return [...programs, { ...check, ok: true, detail: "allowed for the jail, and inside it" }];
  return [...programs, { ...check, ok: false, detail: obstacle, remedy: namespaceRemedy(bwrap) }];
}

function checkProgram(name: string, path: string | undefined): Check {
  if (path) return { name, ok: true, required: false, detail: path };
  return { name, ok: false, required: false, detail: "not installed", remedy: `Run \`${installCommand(name)}\`.` };
}

function checkDataFolder(folder: string): Check {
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
