// Real pages that other people wrote. They are fetched from their registries, and are no part of this repository.
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { onPath } from "./support/chromium.ts";
import { fetched, TOOLS, type Run } from "./support/fetched.ts";
import { serveSite } from "./support/site.ts";

interface Source {
  registry: "npm" | "apt";
  name: string;
  credit: string;
  pages: Record<string, string>;
}

const SOURCES: Source[] = [
  {
    registry: "npm",
    name: "startbootstrap-shop-homepage@5.0.6",
    credit: "Shop Homepage, by Start Bootstrap (MIT)",
    pages: { shop: "dist/index.html" },
  },
  {
    registry: "npm",
    name: "admin-lte@3.2.0",
    credit: "AdminLTE, by Colorlib (MIT)",
    pages: {
      form: "pages/forms/general.html",
      table: "pages/tables/data.html",
      dashboard: "index2.html",
      mailbox: "pages/mailbox/mailbox.html",
    },
  },
  {
    registry: "apt",
    name: "python3.11-doc",
    credit: "Python's documentation, by the Python Software Foundation (PSF License)",
    pages: {
      docs: "usr/share/doc/python3.11/html/library/json.html",
      "long-docs": "usr/share/doc/python3.11/html/library/datetime.html",
    },
  },
];

export interface Corpus extends Disposable {
  pages: { name: string; url: string }[];
  credits: string[];
  /** A sentence for each source that this machine cannot get. */
  leftOut: string[];
}

const folderOf = ({ name }: Source): string => name.replace(/\W/g, "-");

async function unpack({ registry, name }: Source, run: Run, folder: string): Promise<void> {
  if (registry === "npm") await run("npm", "pack", name, "--pack-destination", folder);
  else {
    const download = (): Promise<unknown> => run("apt-get", "download", name);
    await download().catch(() => run("apt-get", "update").then(download));
  }
  const [archive = ""] = await readdir(folder);
  if (registry === "npm") await run("tar", "-xzf", archive, "--strip-components=1");
  else await run("dpkg-deb", "--extract", archive, ".");
}

/** Fetches a source, or says why it is left out. npm is everywhere; only Debian 12's apt has that package. */
async function obstacleTo(source: Source): Promise<string | undefined> {
  try {
    await fetched(join("corpus", folderOf(source)), (run, folder) => unpack(source, run, folder));
    return undefined;
  } catch (error) {
    if (source.registry === "npm") throw error;
    const cause = onPath("apt-get") ? String(error).replace(/\s+/g, " ") : "this machine has no apt";
    return `Left out: ${Object.keys(source.pages).join(" and ")}, from Debian 12's ${source.name} (${cause}).`;
  }
}

export async function serveCorpus(): Promise<Corpus> {
  const obstacles = await Promise.all(SOURCES.map(obstacleTo));
  const sources = SOURCES.filter((_, index) => !obstacles[index]);
  const site = await serveSite(join(TOOLS, "corpus"));
  return {
    pages: sources.flatMap((source) =>
      Object.entries(source.pages).map(([name, path]) => ({ name, url: `${site.url}/${folderOf(source)}/${path}` })),
    ),
    credits: sources.map(({ credit }) => credit),
    leftOut: obstacles.filter((obstacle) => obstacle !== undefined),
    [Symbol.dispose]: site[Symbol.dispose],
  };
}
