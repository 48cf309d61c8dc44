import { join } from "node:path";
import { fetched, ROOT } from "./fetched.ts";
import { windowseat, type Program } from "./servers.ts";

const RELEASED_COMMIT = "19df3f1";

/** The last release, built from this repository's history on first use. */
export async function released(...args: string[]): Promise<Program> {
  const home = await fetched(`released-${RELEASED_COMMIT}`, async (run, folder) => {
    await run("git", "-C", ROOT, "archive", "--output", join(folder, "source.tar"), RELEASED_COMMIT);
    await run("tar", "-xf", "source.tar");
    await run("pnpm", "install", "--frozen-lockfile", "--ignore-scripts");
    await run("pnpm", "exec", "tsdown");
  });
  const own = windowseat(...args);
  return { ...own, args: own.args.with(0, join(home, "bin/windowseat.js")) };
}
