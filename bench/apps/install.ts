// Each release of an application is installed once, into a folder of its own under `.tools/apps`.
import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { onPath } from "../support/chromium.ts";
import { fetched, TOOLS } from "../support/fetched.ts";

/** Returns the folder that holds the package's programs. */
export async function fromConda(name: string, release: string): Promise<string> {
  const place = join("apps", `${name}-${release}`);
  const home = await fetched(place, (run, folder) => {
    if (!onPath("micromamba")) throw new Error(`${name} comes from conda-forge. Install micromamba, and try again.`);
    // Conda writes the folder's path into scripts, so it has to know where the folder will end up.
    const where = ["--prefix", join(folder, "env"), "--relocate-prefix", join(TOOLS, place, "env")];
    const what = ["--override-channels", "--channel", "conda-forge", `${name}=${release}`];
    return run("micromamba", "create", "--yes", ...where, ...what);
  });
  return join(home, "env/bin");
}

/** Returns the package's folder. */
export async function fromNpm(name: string, release: string): Promise<string> {
  const home = await fetched(join("apps", `${name}-${release}`), (run, folder) =>
    run("npm", "install", "--prefix", folder, "--no-audit", "--no-fund", `${name}@${release}`),
  );
  return join(home, "node_modules", name);
}

/** Unpacks packages without installing them, which needs no root and starts no service. Returns their `/`. */
export function fromDebian(name: string, packages: string[]): Promise<string> {
  return fetched(join("apps", name), async (run, folder) => {
    if (!onPath("apt-get")) throw new Error(`${name} comes from Debian's packages, and this machine has no apt.`);
    const download = (): Promise<unknown> => run("apt-get", "download", ...packages);
    await download().catch(() => run("apt-get", "update").then(download));
    for (const archive of await readdir(folder)) {
      await run("dpkg-deb", "--extract", archive, ".");
      await rm(join(folder, archive));
    }
  });
}
