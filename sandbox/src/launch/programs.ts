import { execFile } from "node:child_process";
import { accessSync, constants, existsSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, delimiter, dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import { type Settings, WindowseatError, messageOf } from "@windowseat/protocol";
import { browserAccount } from "./account.ts";

export const run = promisify(execFile);

const MAC_APPS = ["Google Chrome", "Chromium"].flatMap((name) =>
  ["/", homedir()].map((root) => join(root, "Applications", `${name}.app`, "Contents", "MacOS", name)),
);
const NAMES = ["chromium", "chromium-browser", "google-chrome-stable", "google-chrome", ...MAC_APPS];

export function findProgram(name: string, path: string = process.env.PATH ?? ""): string | undefined {
  const candidates = name.includes("/") ? [resolve(name)] : path.split(delimiter).map((dir) => resolve(dir, name));
  const found = candidates.find((candidate) => {
    try {
      accessSync(candidate, constants.X_OK);
      return statSync(candidate).isFile();
    } catch {
      return false;
    }
  });
  return found && realpathSync(found);
}

export function installCommand(...packages: string[]): string {
  if (findProgram("dnf")) return `sudo dnf install -y ${packages.join(" ")}`;
  if (findProgram("pacman")) return `sudo pacman -S ${packages.join(" ")}`;
  return `sudo apt-get install -y ${packages.join(" ")}`;
}

export function chromiumRemedy(): string {
  const command = process.platform === "darwin" ? "brew install --cask google-chrome" : installCommand("chromium");
  return `Run \`${command}\`, or set WINDOWSEAT_CHROMIUM to the path of Chrome or Chromium (not a snap).`;
}

/** Distributions put a script on PATH that adds flags of its own and reads files which the jail lacks. */
function behindLauncher(launcher: string): string {
  const name = basename(launcher, ".sh");
  const folder = dirname(launcher);
  const binaries = folder === "/usr/bin" ? [`/usr/lib/${name}/${name}`] : [];
  if (name === "google-chrome") binaries.push(join(folder, "chrome"));
  if (launcher.endsWith(".sh")) binaries.push(join(folder, name));
  return binaries.find((binary) => existsSync(binary)) ?? launcher;
}

export interface ChromiumProgram {
  path: string;
  version: string;
}

const versions = new Map<string, string>();

export async function findChromium({ chromium }: Settings): Promise<ChromiumProgram> {
  const found = (chromium ? [chromium] : NAMES).map((name) => findProgram(name));
  const launcher = found.find((path) => path && basename(path) !== "snap");
  if (!launcher) {
    const cause = chromium ? `WINDOWSEAT_CHROMIUM is ${chromium}, which is no program.` : "Chromium is not installed.";
    throw new WindowseatError("setup", `${cause} ${chromiumRemedy()}`);
  }
  const path = behindLauncher(launcher);
  const version = versions.get(path) ?? (await askVersion(path));
  versions.set(path, version);
  return { path, version };
}

async function askVersion(path: string): Promise<string> {
  try {
    const { stdout } = await run(path, ["--version"], { ...browserAccount, cwd: "/", timeout: 20_000 });
    const [version] = /\d+(\.\d+){3}/.exec(stdout) ?? [];
    if (!version) throw new Error("it printed no version");
    return version;
  } catch (error) {
    const who = browserAccount ? " Under root it runs as an unprivileged user, who must be able to reach it." : "";
    const message = `${path} does not run as Chromium (${messageOf(error).trim()}).${who} ${chromiumRemedy()}`;
    throw new WindowseatError("setup", message, { cause: error });
  }
}
