import { readFileSync } from "node:fs";

const scripts = new Map<string, string>();

/** One of the self-contained scripts that the build puts beside the bundle. */
export function bundledScript(name: "reader" | "probes" | "parser" | "guest"): string {
  const script = scripts.get(name) ?? readFileSync(new URL(`${name}.iife.js`, import.meta.url), "utf8");
  scripts.set(name, script);
  return script;
}
