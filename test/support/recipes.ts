import { existsSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { lexer } from "marked";
import { BIN, newFolder, ROOT } from "./command.ts";

/** The code blocks of a page of the manual that begin with their file's name, by that name. */
export function recipesIn(page, replacements = {}) {
  const blocks = lexer(readFileSync(join(ROOT, "docs", page), "utf8")).filter(({ type }) => type === "code");
  const fill = (text) => Object.entries(replacements).reduce((filled, [from, to]) => filled.replaceAll(from, to), text);
  const named = blocks.map(({ text }) => [/^(?:\/\/|#) ([\w-]+\.\w+)\n/.exec(text)?.[1], fill(text)]);
  return Object.fromEntries(named.filter(([name]) => name));
}

/** A project with these files, in which Windowseat and these packages are installed. */
export function linkedProject(files, packages: string[] = []) {
  const cwd = newFolder({ "package.json": JSON.stringify({ type: "module" }), ...files });
  const installed = (name) =>
    ["node_modules", "test/node_modules"].map((folder) => join(ROOT, folder, name)).find(existsSync);
  for (const [name, path] of [
    ["windowseat", ROOT],
    [".bin/windowseat", BIN],
    ...packages.map((each) => [each, installed(each)]),
  ]) {
    mkdirSync(dirname(join(cwd, "node_modules", name)), { recursive: true });
    symlinkSync(path, join(cwd, "node_modules", name));
  }
  return cwd;
}
