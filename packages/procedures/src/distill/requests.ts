// What a step may send, from what it sent once.
import { ANY_VALUE, checksumOf, isChecksum, type Params, type DescribedRequest } from "@windowseat/protocol";
import { targetOf, type ProcedureStep, type TaughtRequest } from "../file/format.ts";
import { asText, filledIn } from "../file/template.ts";
import { hostOf, shapeOf } from "../match/addresses.ts";
import { similarity } from "../match/words.ts";
import { isCommon } from "./binding.ts";
import { variesWith } from "./generalise.ts";

/** A form's field that an earlier step filled in. */
export interface FilledField {
  /** Its `name` attribute. */
  name: string | undefined;
  /** The step's value, with its `{{parameters}}`. */
  template: string;
  value: string;
  /** A list sends its option's value, which need not be the text by which the option was chosen. */
  isList: boolean;
  /** What a person calls the step's target. */
  label: string | undefined;
}

/** What a step put into the field that has this `name` attribute. */
export function filledBy(step: ProcedureStep, params: Params, name: string | undefined): FilledField[] {
  const [isList, target] = [step.op === "select", targetOf(step)];
  const templates =
    step.op === "select" ? step.values : "value" in step && step.value !== undefined ? [step.value] : [];
  return templates.map((template) => ({
    name,
    template,
    value: filledIn(template, params),
    isList,
    label: target?.nameless ? (target.label ?? target.heading) : target?.name,
  }));
}

export interface Circumstances {
  /** The page on which the step began. */
  page: string;
  params: Params;
  filled: FilledField[];
}

function generalValue(name: string, seen: string, { params, filled }: Circumstances): string {
  if (seen === ANY_VALUE) return seen;
  const isSeen = (value: string): boolean => seen === value || seen === checksumOf(value);
  const own = filled.findLast((field) => field.name === name.replace(/^\?/, ""));
  if (own && own.template !== asText(own.value)) return isSeen(own.value) && !own.isList ? own.template : ANY_VALUE;
  if (own || seen === "") return seen;
  // A list that the page draws itself keeps its choice in a hidden field that is named after it, as `label_ids` is.
  const isItsList = (field: FilledField): boolean =>
    field.isList && !field.name && field.template !== asText(field.value) && similarity(name, field.label) > 0;
  if (isChecksum(seen) && filled.some(isItsList)) return ANY_VALUE;
  // A script names its fields as it likes, so only the value shows where a parameter went.
  const unnamed = filled.filter((field) => field.name === undefined && isSeen(field.value));
  const isElsewhere = (param: string): boolean =>
    isCommon(params[param] ?? "") && filled.some((field) => field.template === `{{${param}}}` && field.name);
  const fitting = Object.keys(params).filter((param) => isSeen(params[param] ?? "") && !isElsewhere(param));
  const templates = new Set([...fitting.map((param) => `{{${param}}}`), ...unnamed.map(({ template }) => template)]);
  const [only = ""] = templates;
  if (templates.size > 1) return ANY_VALUE;
  return only.includes("{{") ? only : isChecksum(seen) ? seen : asText(seen);
}

export function generalRequests(sent: DescribedRequest[], circumstances: Circumstances): TaughtRequest[] | undefined {
  const { page, params } = circumstances;
  const taught = sent.map(({ request, fields }): TaughtRequest => {
    const [method, address = ""] = request.split(" ");
    const origin = hostOf(address) === hostOf(page) ? "" : (URL.parse(address)?.origin ?? "");
    const entries = Object.entries(fields ?? {}).map(([name, seen]) => [name, generalValue(name, seen, circumstances)]);
    return {
      to: asText(`${method} ${origin}${shapeOf(address, variesWith(params))}`),
      fields: entries.length > 0 ? Object.fromEntries(entries) : undefined,
      unreadable: fields ? undefined : true,
    };
  });
  const distinct = [...new Map(taught.map((each) => [JSON.stringify(each), each])).values()];
  return distinct.length > 0 ? distinct : undefined;
}
