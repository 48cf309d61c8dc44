import { isDeepStrictEqual } from "node:util";
import { CURLY_QUOTED, documentOf } from "@windowseat/yaml-file";
import { Document, isMap, isScalar, isSeq, visit, type YAMLMap, type YAMLSeq } from "yaml";
import { FORMAT, type Procedure, type ProcedureStep } from "./format.ts";

/** What a run has learned about step `index`, from 0. A key that is set to no value is removed. */
export type Edit = { index: number; /** The called procedure that has the step. */ file?: string } & (
  | {
      set: "target" | "to" | "next" | "until" | "requests" | "guarded" | "pinned" | "text" | "columns" | "intent";
      value?: object | string | boolean;
    }
  | { insertBefore: ProcedureStep }
);

function printed(document: Document): string {
  visit(document, {
    Seq: (_, list) => void (list.flow ||= list.items.every(isScalar)),
    Scalar(_, scalar) {
      if (CURLY_QUOTED.test(String(scalar.value))) scalar.type = "QUOTE_DOUBLE";
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

export function writeProcedure(procedure: object): string {
  const document = new Document(procedure, { aliasDuplicateObjects: false });
  const steps = document.get("steps");
  if (isSeq(steps)) for (const step of steps.items.slice(1)) if (isMap(step)) step.spaceBefore = true;
  return printed(document);
}

function asTexts(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value), (_, field) => (typeof field === "object" ? field : String(field)));
}

/** Changes a map key by key, so that the comments and the order of the other keys stay. */
function setIn(document: Document, map: YAMLMap, key: string, value: unknown): void {
  if (value === undefined) return void map.delete(key);
  const [old, texts] = [map.get(key, true), asTexts(value)];
  if (isDeepStrictEqual(old?.toJSON(), texts)) return;
  if (!isMap(old) || typeof texts !== "object" || !texts || Array.isArray(texts))
    return map.set(key, isScalar(old) && typeof texts === "string" ? texts : document.createNode(texts));
  const fresh = new Map(Object.entries(texts));
  for (const each of new Set([...Object.keys(old.toJSON()), ...fresh.keys()]))
    setIn(document, old, each, fresh.get(each));
}

/** Each step with the list that it stands in, numbered as `outlineOf` does. */
function stepsIn(list: unknown): { step: YAMLMap; list: YAMLSeq }[] {
  if (!isSeq(list)) return [];
  return list.items.flatMap((step) => (isMap(step) ? [{ step, list }, ...stepsIn(step.get("steps"))] : []));
}

/** The file with a run's adaptations in it, as `version`. A person's comments and the rest of their edits stay. */
export function rewriteProcedure(
  yaml: string,
  edits: Edit[],
  version: number,
  settings: Pick<Procedure, "repairs"> = {},
): string {
  const document = documentOf(yaml);
  const steps = stepsIn(document.get("steps"));
  for (const edit of edits) {
    const { step, list } = steps[edit.index] ?? {};
    if (!step || !list) continue;
    if ("set" in edit) setIn(document, step, edit.set, edit.value);
    else {
      const added = Object.assign(document.createNode(asTexts(edit.insertBefore)), { spaceBefore: true });
      list.items.splice(list.items.indexOf(step), 0, added);
    }
  }
  const { contents } = document;
  if (settings.repairs && isMap(contents) && !contents.has("repairs"))
    contents.items.splice(1, 0, document.createPair("repairs", settings.repairs));
  else if (settings.repairs) document.set("repairs", settings.repairs);
  document.set("format", String(FORMAT));
  document.set("version", String(version));
  return printed(document);
}
