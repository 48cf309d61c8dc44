import type { OutputInfo } from "@windowseat/protocol";
import { readYaml, type ReadYaml } from "@windowseat/yaml-file";
import { FORMAT, procedureSchema, type FileStep, type Procedure } from "./format.ts";
import { gathered, outputOf } from "./outline.ts";
import { mapTexts, paramsIn } from "./template.ts";

/** What a name stands for. The outputs of a call are `unknown` until the other file has been read. */
type Known = Omit<OutputInfo, "name" | "kind"> & { kind: OutputInfo["kind"] | "row" | "unknown" };
type Scope = Map<string, Known>;
type Path = (string | number)[];
type Refuse = ReadYaml<Procedure>["refuseAt"];

function faultOf(reference: string, scope: Scope, isCall: boolean): string | undefined {
  const [name = "", column] = reference.split(/\.(.*)/s);
  const known = scope.get(name);
  // Before there were rows, such a text was only text, and so it stays.
  if (!known && column !== undefined) return undefined;
  if (!known) return `{{${name}}} is not under params, and no earlier step reads it (a secret is "secret: ${name}")`;
  if (known.kind === "unknown") return undefined;
  if (known.kind === "list" || known.kind === "table")
    return isCall && column === undefined ? undefined : `${name} has many rows, so repeat over it with "op: each"`;
  if (known.kind !== "row") return column === undefined ? undefined : `${name} has no columns, so write {{${name}}}`;
  if (column === undefined)
    return `${name} is a row, so name its column, as in {{${name}.${known.columns?.[0] ?? "Title"}}}`;
  const isColumn = known.columns?.includes(column) ?? true;
  return isColumn ? undefined : `${name} has no column ${JSON.stringify(column)} (it has ${known.columns?.join(", ")})`;
}

/** Checks that each name is given before it is used, and only once. Returns the outputs that the steps add. */
function checkNames(steps: FileStep[], scope: Scope, path: Path, refuseAt: Refuse): Scope {
  const added: Scope = new Map();
  for (const [index, step] of steps.entries()) {
    const at = (...keys: Path): Path => [...path, index, ...keys];
    const refuseTaken = (name: string, key: string): void => {
      if (scope.has(name)) refuseAt(at(key), `the name ${name} is taken, so choose another`);
    };
    const declare = (name: string, known: Known, key: string): void => {
      refuseTaken(name, key);
      for (const names of [scope, added]) names.set(name, known);
    };
    mapTexts({ ...step, steps: undefined }, (text, key) => {
      const fault = paramsIn(text)
        .map((name) => faultOf(name, scope, step.op === "call"))
        .find(Boolean);
      return fault ? refuseAt(at(key), fault) : text;
    });
    if (step.op === "read") declare(step.as, outputOf(step), "as");
    if (step.op === "call") for (const name of step.outputs ?? []) declare(name, { kind: "unknown" }, "outputs");
    if (step.op !== "each") continue;
    const { kind = "text", columns } = scope.get(step.in) ?? {};
    if (kind !== "list" && kind !== "table" && kind !== "unknown")
      refuseAt(
        at("in"),
        `${step.in} is neither a parameter with "list: true" or "columns", nor a list or a table that an earlier step reads`,
      );
    refuseTaken(step.as, "as");
    const row: Known = { kind: kind === "table" ? "row" : kind === "list" ? "text" : "unknown", columns };
    for (const [name, inner] of checkNames(step.steps, new Map([...scope, [step.as, row]]), at("steps"), refuseAt))
      declare(
        name,
        inner.kind === "unknown" || inner.kind === "row" ? inner : gathered({ ...inner, name, kind: inner.kind }),
        "steps",
      );
  }
  return added;
}

/** @throws {FileFault} with the line at fault. */
export function readProcedure(yaml: string, file: string): Procedure {
  const { data, refuseAt } = readYaml(yaml, file, procedureSchema, FORMAT);
  const params = Object.entries(data.params).map(([name, { list, columns }]): [string, Known] => [
    name,
    { kind: columns ? "table" : list ? "list" : "text", columns },
  ]);
  checkNames(data.steps, new Map(params), ["steps"], refuseAt);
  return data;
}
