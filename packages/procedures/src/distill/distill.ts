import { WindowseatError, type ActedOn, type Params, type RecordedStep } from "@windowseat/protocol";
import { z } from "zod";
import {
  DEFAULT_WAIT_SECONDS,
  FORMAT,
  LONGEST_WAIT_SECONDS,
  targetOf,
  type Condition,
  type FileStep,
  type Procedure,
  type Target,
} from "../file/format.ts";
import { readProcedure } from "../file/read.ts";
import { asText, paramsIn } from "../file/template.ts";
import { writeProcedure } from "../file/write.ts";
import { conditionOf, generalTarget, templated, templatedFileName, templatedUrl } from "./generalise.ts";
import { isCommon, Parameters } from "./binding.ts";
import { checked } from "./distinguish.ts";
import { withoutHousekeeping } from "./housekeeping.ts";
import { intentOf } from "./naming.ts";
import { filledBy, generalRequests, type FilledField } from "./requests.ts";
import { isRegion } from "../match/regions.ts";
import { isSame } from "../match/words.ts";
import { withoutPasswords, type KnownSecret, type Taught } from "./passwords.ts";
import { tidy } from "./tidy.ts";

const fieldsSchema = z.object({
  url: z.string().optional(),
  value: z.string().optional(),
  text: z.string().optional(),
  gone: z.string().optional(),
  key: z.string().optional(),
  reason: z.string().optional(),
  values: z.array(z.string()).optional(),
  files: z.array(z.object({ name: z.string() })).optional(),
  columns: z.array(z.string()).optional(),
  literal: z.boolean().optional(),
});
const AS_THEY_ARE = [
  "x",
  "y",
  "button",
  "modifiers",
  "checked",
  "direction",
  "accept",
  "index",
  "close",
  "as",
  "part",
  "columns",
];

function entryOf(step: Taught, parameters: Parameters, secrets: KnownSecret[]): object {
  const { value, text, values, literal } = fieldsSchema.parse(step.fields);
  const typed = value ?? text ?? "";
  const one = (given: string): string => {
    const name = parameters.of(step, given);
    // A parameter may be quoted in a longer text. A value that only equals it belongs to another field.
    const quoted = Object.entries(parameters.values).filter(([, each]) => !isSame(each, given) && !isCommon(each));
    return name ? `{{${name}}}` : templated(given, Object.fromEntries(quoted));
  };
  if (values) return { values: values.map(one) };
  const secret = literal ? undefined : paramsIn(typed).find((name) => secrets.some((known) => known.name === name));
  if (!secret) return { value: one(typed) };
  if (typed.replace(/\s/g, "") === `{{${secret}}}`) return { secret };
  const message = `A step typed the secret ${secret} along with other text. Make the whole value one secret, and do the job again.`;
  throw new WindowseatError("bad_input", message);
}

function fieldsOf(step: Taught, parameters: Parameters): object {
  const { op, fields, url: page, effect } = step;
  const params = parameters.around(step);
  const { url, text, gone, key, reason, files, columns } = fieldsSchema.parse(fields);
  const opens = op === "goto" || op === "tab";
  const address = opens && url ? (URL.parse(url, /^[/?#.]/.test(url) ? page : undefined)?.href ?? url) : url;
  return {
    url:
      address &&
      templatedUrl(
        opens && !/^https?:/.test(address) ? (effect?.url ?? address) : address,
        parameters.values,
        Object.keys(params),
      ),
    text: text && templated(text, params, 1),
    gone: gone && templated(gone, params),
    key,
    columns: columns?.map(asText),
    reason: reason && asText(reason),
    files: files?.map(({ name }) => templatedFileName(name, params)),
  };
}

/** A wait that was long when it was taught gets three times as long. */
function secondsOf({ op, ms }: Taught): number | undefined {
  const seconds = Math.ceil((3 * ms) / 1000);
  return op === "wait" && seconds > DEFAULT_WAIT_SECONDS ? Math.min(seconds, LONGEST_WAIT_SECONDS) : undefined;
}

function untilOf(step: Taught, later: Taught[], params: Params, isGiven: boolean): Condition | undefined {
  if (!step.effect || step.optional || /^(goto|wait|expect|tab|scroll|hover|read)$/.test(step.op)) return undefined;
  // A heading that stood over the form too would also stand over a refusal.
  const news = step.effect.news?.filter((text) => !isSame(text, step.target?.heading));
  const { text, sends, ...condition } = conditionOf(step.url, { ...step.effect, news }, params, isGiven);
  const submits = sends ?? step.effect.requests?.some(({ request }) => request.startsWith("WS "));
  const isAsserted = later[0]?.op === "expect" || later[0]?.op === "wait";
  const isLast = later.length === 0;
  // On the way, the next step's target shows well enough that a step has worked.
  const until = { ...condition, sends, text: !isAsserted && !step.signIn && (submits || isLast) ? text : undefined };
  // An application may go on to show the file, or may not. The request that took it is the proof.
  if (step.op === "upload" && sends && !step.effect.requests?.some(({ kind }) => kind === "page"))
    until.url = undefined;
  if (step.op === "handoff") return step.signIn ? undefined : { url: until.url, text: until.text };
  return Object.values(until).some(Boolean) ? until : undefined;
}

function targetsOf(step: Taught, params: Params): { target?: Target; to?: Target; next?: Target; warning?: string } {
  const one = (actedOn: ActedOn | undefined): Partial<ReturnType<typeof checked>> => {
    if (!actedOn) return {};
    const target = generalTarget(actedOn, params);
    return step.op === "read" && isRegion(target) ? { target } : checked(target, actedOn, params);
  };
  if (step.op === "wait" || step.op === "expect") return {};
  // No run could find it, and the steps before this one put the focus there again.
  if (step.op === "press" && step.target?.unlisted) return {};
  const { target, warning } = one(step.target);
  if (step.op === "read") {
    // All else about a pager differs from page to page.
    const { role, name, landmark, id, testId } = step.to ?? {};
    const next = role === undefined ? undefined : { role, name: asText(name ?? ""), landmark, id, testId };
    return { target, next, warning };
  }
  const to = one(step.to);
  return { target, to: to.target, warning: warning ?? to.warning };
}

function refuseUnteachable(steps: Taught[]): void {
  const partial = steps.find(({ fields }) => fields.isPart);
  if (partial) {
    const message = `The step that ${partial.did} cannot be taught, since that editor does not give its whole text. Teach with a text short enough to be in sight, or from an agent's fill.`;
    throw new WindowseatError("bad_input", message);
  }
  const raw = steps.find(({ op, target }) => /^(mouse|key)$/.test(op) || (/^(fill|type)$/.test(op) && !target));
  if (!raw) return;
  const message = `The step that ${raw.did ?? raw.op} has no target to find again. Do the job with actions that name their targets.`;
  throw new WindowseatError("bad_input", message);
}

function withStart(steps: RecordedStep[]): RecordedStep[] {
  const [first] = steps;
  if (!first) {
    const message = "There is no step to learn from. Do the job once in this thread, and teach again.";
    throw new WindowseatError("not_found", message);
  }
  if (first.op === "goto" || !first.url.startsWith("http")) return steps;
  return [{ op: "goto", fields: { url: first.url }, url: "about:blank", at: first.at, ms: 0 }, ...steps];
}

function refuseUnused(named: Params, steps: FileStep[]): void {
  const used = paramsIn(JSON.stringify(steps));
  const unused = Object.keys(named).find((name) => !used.includes(name));
  if (unused === undefined) return;
  const typed = steps.flatMap((step) => ("value" in step ? [step.value] : step.op === "select" ? step.values : []));
  const message = `No step has ${JSON.stringify(named[unused])}, the value of ${unused}. The values are: ${typed.map((value) => JSON.stringify(value)).join(", ") || "none"}. Teach again with one of those.`;
  throw new WindowseatError("bad_input", message);
}

/** The steps with what each may send after a repair. `taught` are the recordings that they were made from. */
function withRequests(steps: FileStep[], taught: Taught[], params: Params): FileStep[] {
  const filled: FilledField[] = [];
  return steps.map((step, index) => {
    if (step.op === "each" || step.op === "call" || step.op === "read") return step;
    filled.push(...filledBy(step, params, targetOf(step)?.field));
    const { url: page = "", effect } = taught[index] ?? {};
    if (/^(goto|back|forward|reload|tab|handoff|fill|type|scroll|hover)$/.test(step.op)) return step;
    // `sent` leaves out polls, and beacons to other hosts.
    const own = effect?.requests?.filter(
      ({ request, kind }) =>
        kind === "page" || /^(GET|WS) /.test(request) || effect.sent.some((sent) => sent.request === request),
    );
    return { ...step, requests: generalRequests(own ?? [], { page, params, filled }) };
  });
}

export interface Naming {
  params?: Params;
  rename?: Params;
  version?: number;
}

/** A thread's steps as a procedure. It needs no model. */
export function distill(recorded: RecordedStep[], secrets: KnownSecret[], naming: Naming = {}): Procedure {
  const { params: named = {}, rename = {}, version = 1 } = naming;
  const taught = withoutPasswords(withStart(tidy(withoutHousekeeping(recorded))), secrets);
  refuseUnteachable(taught);
  const secretNames = secrets.map(({ name }) => name);
  const parameters = new Parameters(taught, named, rename, secretNames);
  const drafts = taught.map((step, index) => {
    const entry = /^(fill|type|select)$/.test(step.op) ? entryOf(step, parameters, secrets) : undefined;
    const params = parameters.around(step);
    const { target, ...others } = targetsOf(step, params);
    const isGiven = paramsIn(JSON.stringify([target?.name, target?.row, target?.rowHas, target?.near])).length > 0;
    return {
      op: step.op,
      ...(entry ?? fieldsOf(step, parameters)),
      ...Object.fromEntries(AS_THEY_ARE.map((field) => [field, step.fields[field]])),
      seconds: secondsOf(step),
      signIn: step.signIn || undefined,
      optional: step.optional,
      target,
      ...others,
      until: untilOf(step, taught.slice(index + 1), parameters.values, isGiven),
    };
  });
  // By way of its file, so that nothing is taught that could not be read back.
  const draft = { format: FORMAT, version, params: parameters.declared(), steps: drafts };
  const procedure = readProcedure(writeProcedure(draft), "The new procedure");
  refuseUnused(named, procedure.steps);
  const steps = procedure.steps.map((step) => {
    if (step.op === "each" || step.op === "call") return step;
    const { op, until, ...rest } = step;
    return Object.assign(
      { intent: intentOf(step), op },
      { ...rest, target: undefined },
      { target: targetOf(step), until },
      step,
    );
  });
  return { ...procedure, steps: withRequests(steps, taught, parameters.values) };
}
