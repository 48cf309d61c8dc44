import { createRequire } from "node:module";
import { posix, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { readManifest } from "@windowseat/server";
import { z } from "zod";

const exportsSchema = z.object({ exports: z.record(z.string(), z.unknown()) });

function entryPoints(name: string, from: string): string[] {
  try {
    const { exports } = exportsSchema.parse(createRequire(from)(`${name}/package.json`));
    return Object.keys(exports).map((subpath) => posix.join(name, subpath));
  } catch {
    return [];
  }
}

/** Points the LangChain packages that a folder has not installed at our own, so that `npx windowseat dev` works there. */
export function missingPeerAliases(): Record<string, string> {
  const aliases = Object.keys(readManifest().peerDependencies)
    .filter((peer) => entryPoints(peer, resolve("agent.ts")).length === 0)
    .flatMap((peer) => entryPoints(peer, import.meta.url))
    .map((entry): [string, string] => [entry, fileURLToPath(import.meta.resolve(entry))]);
  return Object.fromEntries(aliases);
}
