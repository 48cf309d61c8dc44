import { createRequire } from "node:module";
import { z } from "zod";

const manifestSchema = z.object({ version: z.string(), peerDependencies: z.record(z.string(), z.string()) });

/** The installed package's own package.json, one folder above the bundle. */
export function readManifest(): z.infer<typeof manifestSchema> {
  return manifestSchema.parse(createRequire(import.meta.url)("../package.json"));
}
