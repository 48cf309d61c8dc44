// A file's steps are numbered as they stand in it, those inside an `each` included.
import type { OutputInfo } from "@windowseat/protocol";
import type { FileStep, Procedure, ReadStep } from "./format.ts";

export interface Numbered {
  step: FileStep;
  /** From 0. */
  index: number;
  /** Where it is in the file's data. */
  path: (string | number)[];
  isRepeated: boolean;
}

export function outlineOf({ steps }: Pick<Procedure, "steps">): Numbered[] {
  const all = steps.flatMap((step, at) => [
    { step, path: ["steps", at], isRepeated: false },
    ...(step.op === "each" ? step.steps : []).map((inner, innerAt) => ({
      step: inner,
      path: ["steps", at, "steps", innerAt],
      isRepeated: true,
    })),
  ]);
  return all.map((numbered, index) => ({ ...numbered, index }));
}

export function outputOf({ as: name, target: { role }, part, columns }: ReadStep): OutputInfo {
  if (role === "table") return { name, kind: role, columns };
  if (role === "list" && typeof part === "object") return { name, kind: "table", columns: Object.keys(part) };
  return { name, kind: role === "list" || role === "text" ? role : "value" };
}

/** What is read once for each row is gathered: strings into a list, and lists and tables end to end. */
export function gathered(output: OutputInfo): OutputInfo {
  return output.kind === "table" ? output : { name: output.name, kind: "list" };
}

/** The first address that it opens. */
export function siteOf(procedure: Procedure): string {
  const [url = ""] = outlineOf(procedure).flatMap(({ step }) => (step.op === "goto" ? [step.url] : []));
  return URL.parse(url)?.origin ?? "";
}
