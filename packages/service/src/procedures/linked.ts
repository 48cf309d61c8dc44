import { hash } from "node:crypto";
import { calledBy, rewriteProcedure, type Called, type Edit } from "@windowseat/procedures";
import type { RunRecord } from "../store/records.ts";
import type { Entry, Library } from "./library.ts";

/** A procedure with all the files that its run may use. */
export interface Linked extends Entry {
  called: Called;
  /** Its own comes first. */
  files: Entry[];
  /** The SHA-256 of those files. */
  fileHash: string;
}

export function link(library: Library, name: string): Linked {
  const entry = library.read(name);
  const files = [entry];
  const called = calledBy(name, entry.procedure, (callee) => {
    const file = library.read(callee);
    files.push(file);
    return file.procedure;
  });
  return { ...entry, called, files, fileHash: hash("sha256", files.map(({ yaml }) => yaml).join("")) };
}

export function isUnchanged(library: Library, { files }: Linked): boolean {
  return files.every(({ name, yaml }) => library.textOf(name) === yaml);
}

/** Writes each edit into the file that has its step. Returns the procedure's own new version, if it got one. */
export function writeEdits(library: Library, linked: Linked, edits: Edit[]): number | undefined {
  const byFile = Map.groupBy(edits, ({ file }) => file ?? linked.name);
  const versions = linked.files.map(({ name, yaml }) => {
    const own = byFile.get(name);
    if (!own) return undefined;
    const version = library.nextVersion(name);
    library.write(name, rewriteProcedure(yaml, own, version));
    return version;
  });
  return versions[0];
}

// oxlint-disable-next-line typescript/no-unsafe-type-assertion -- sealed as replay gave them
export const editsOf = ({ edits }: RunRecord): Edit[] => edits as Edit[];
