import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type Browser } from "playwright-core";

export const VIEWPORT = { width: 1280, height: 720 };
/** Chromium's own services call out despite Playwright's flags. With this, no name resolves. */
export const LOOPBACK_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1";

export function onPath(...programs: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return programs.flatMap((program) => folders.map((folder) => join(folder, program))).find(existsSync);
}

/** Every side of a comparison runs this one program. */
export function chromiumPath(): string {
  const path = process.env.WINDOWSEAT_CHROMIUM || onPath("chromium", "google-chrome");
  if (!path) throw new Error("Chromium is not on PATH. Install it, or set WINDOWSEAT_CHROMIUM to its path.");
  return path;
}

/** A plain Chromium, to say what is really on a page. */
export function launchReference(): Promise<Browser> {
  return chromium.launch({ executablePath: chromiumPath(), args: [LOOPBACK_ONLY] });
}
