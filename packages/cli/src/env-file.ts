import { readFileSync, statSync } from "node:fs";
import { parseEnv } from "node:util";

/** Variables that are already set win. Unlike `process.loadEnvFile`, this drops the byte-order mark that editors add. */
export function loadEnvFile(path: string): void {
  // Python's virtual environments are often folders of this name.
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? true) return;
  const variables = parseEnv(new TextDecoder().decode(readFileSync(path)));
  for (const [name, value] of Object.entries(variables)) process.env[name] ??= value;
}
