import { FileFault, fileParamsOf, intentOf, outlineOf, outputsOf, siteOf } from "@windowseat/procedures";
import { messageOf, type ProcedureInfo, type ProcedureRun } from "@windowseat/protocol";
import type { Parts } from "../parts.ts";
import type { Library } from "./library.ts";
import { link } from "./linked.ts";
import { pendingAmong, RUNS_SHOWN } from "./reviews.ts";

/** A repair may put a step in, so a step is known by its intent, which is followed back through its rewordings. */
function troublesOf(intent: string, newestFirst: ProcedureRun[]): { repairs: number; stops: number } {
  const intents = new Set([intent]);
  const troubles = { repairs: 0, stops: 0 };
  for (const { adaptations, status, stop } of newestFirst) {
    const own = adaptations.filter(
      (each) => !each.procedure && (intents.has(each.intent) || intents.has(each.newIntent ?? "")),
    );
    for (const each of own) intents.add(each.intent);
    if (status === "succeeded" && own.length > 0) troubles.repairs++;
    if (status !== "needs_person" && stop && intents.has(stop.intent)) troubles.stops++;
  }
  return troubles;
}

/** Empty for a file that is too large to show. */
function textOf(library: Library, name: string): string {
  try {
    return library.textOf(name) ?? "";
  } catch {
    return "";
  }
}

export async function describe({ library, store }: Parts, name: string): Promise<ProcedureInfo> {
  // Fifty runs' data would make the list too large, and it is for whoever ran the job.
  const runs = (await store.procedureRuns.named(name, RUNS_SHOWN)).map(({ run }) => ({ ...run, outputs: {} }));
  const path = library.pathOf(name);
  try {
    const linked = link(library, name);
    const { procedure, yaml, called } = linked;
    const uploads = outlineOf(procedure).flatMap(({ step }) => (step.op === "upload" ? step.files : []));
    const params = Object.entries(procedure.params).map(([param, described]) => ({
      name: param,
      ...described,
      file: fileParamsOf(procedure, called).includes(param) || undefined,
      extension: uploads.find((file) => file.replace(/\.\w+$/, ".") === `{{${param}}}.`)?.replace(`{{${param}}}`, ""),
      list: described.list || described.columns ? true : undefined,
    }));
    const steps = outlineOf(procedure).map(({ step, isRepeated }) => {
      const { pinned, warning } = step.op === "each" || step.op === "call" ? {} : step;
      const intent = intentOf(step);
      return { intent, op: step.op, repeated: isRepeated || undefined, pinned, warning, ...troublesOf(intent, runs) };
    });
    const { description, version, repairs } = procedure;
    const reviews = { holdsRepairs: repairs === "review", pending: pendingAmong(runs, linked).map(({ id }) => id) };
    const outputs = outputsOf(procedure, called);
    return {
      name,
      path,
      runs,
      description,
      version,
      site: siteOf(procedure),
      params,
      outputs,
      steps,
      ...reviews,
      yaml,
    };
  } catch (error) {
    const fault =
      error instanceof FileFault && error.file === path ? { line: error.line, text: error.text } : undefined;
    const empty = { version: 0, site: "", params: [], outputs: [], steps: [], holdsRepairs: false, pending: [] };
    return { name, path, runs, error: messageOf(error), fault, ...empty, yaml: textOf(library, name) };
  }
}
