import { outputsOf, type Called } from "../../file/calls.ts";
import type { ActingStep, CallStep, EachStep, FileStep, Procedure } from "../../file/format.ts";
import { Environment } from "../environment.ts";
import { literal, spelledOut, string } from "../literals.ts";
import { testFile, type ExportOptions } from "../test-file.ts";
import { locatorOf } from "./locators.ts";
import { actionLines, answerTo, conditionLines, readLines, type Writing } from "./steps.ts";
import { member, Texts } from "./texts.ts";

interface Scope extends Writing {
  procedure: Procedure;
  called: Called;
  /** For each procedure, its function. */
  functions: Map<string, string>;
}

const indented = (lines: string[]): string[] => lines.map((line) => line && `  ${line}`);

function actLines(step: Exclude<ActingStep, { op: "dialog" }>, following: FileStep[], scope: Scope): string[] {
  const { texts } = scope;
  const end = following.findIndex(({ op }) => op !== "dialog");
  const dialogs = following.slice(0, end < 0 ? undefined : end).filter((each) => each.op === "dialog");
  const answers = dialogs.map(({ accept, text }) => accept && (text ?? true));
  const conditions = [step, ...dialogs].flatMap(({ until }) => until ?? []);
  const sends = conditions.flatMap((until) => until.sends ?? []).filter((request) => !request.startsWith("WS "));
  const waits = [
    ...(answers.length > 0
      ? [`answerDialogs(page.context(), ${literal(answers, "page", texts.quote).slice(1, -1)})`]
      : []),
    ...(sends.length > 0 ? [answerTo(sends)] : []),
  ];
  const action = actionLines(step, scope);
  const at = "target" in step && step.target ? locatorOf(step.target, texts) : undefined;
  const last = action.at(-1)?.replace(/^await |;$/g, "") ?? "";
  const lines = [
    ...(waits.length > 0 && action.at(-1)?.startsWith("await ")
      ? [...action.slice(0, -1), "await Promise.all([", ...indented([...waits, last].map((each) => `${each},`)), "]);"]
      : action),
    ...conditions.flatMap((until) => conditionLines(until, texts)),
    ...(at && step.until?.leaves ? [`await expect(${at}).toBeHidden();`] : []),
  ];
  return at && (step.optional || step.signIn) ? [`if (await appears(${at})) {`, ...indented(lines), "}"] : lines;
}

function callLines({ procedure, params = {}, outputs = [] }: CallStep, { texts, functions }: Scope): string[] {
  const call = `await ${functions.get(procedure)}(page, ${literal(params, "page", texts.quote)})`;
  if (outputs.length === 0) return [`${call};`];
  return [`({ ${outputs.map((name) => `[${string(name)}]: ${member("values", name)}`).join(", ")} } = ${call});`];
}

/** What is read once for each row is gathered into one list. */
function eachLines(step: EachStep, scope: Scope): string[] {
  const names = outputsOf({ ...scope.procedure, steps: step.steps }, scope.called).map(({ name }) => name);
  const gathered = (name: string): string => member("gathered", name);
  return [
    ...names.map((name) => `${gathered(name)} = [];`),
    `for (const row of ${member("values", step.in)}) {`,
    ...indented(linesOf(step.steps, { ...scope, texts: new Texts(step.as) })),
    ...indented(names.map((name) => `${gathered(name)}.push(...[${member("values", name)}].flat());`)),
    "}",
    ...names.map((name) => `${member("values", name)} = ${gathered(name)};`),
  ];
}

function linesOf(steps: FileStep[], scope: Scope): string[] {
  return steps.flatMap((step, index) => {
    if (step.op === "dialog") return [];
    const comment = step.intent ? [`// ${spelledOut(step.intent)}`] : [];
    if (step.op === "each") return [...comment, ...eachLines(step, scope)];
    if (step.op === "call") return [...comment, ...callLines(step, scope)];
    if (step.op === "read") return [...comment, ...readLines(step, scope.texts)];
    return [...comment, ...actLines(step, steps.slice(index + 1), scope)];
  });
}

function functionOf(name: string, scope: Scope): string {
  const { procedure, called, functions } = scope;
  const defaults = Object.entries(procedure.params).map(([param, described]) => [param, described.default]);
  const lines = linesOf(procedure.steps, scope);
  const outputs = outputsOf(procedure, called).map(
    (output) => `[${string(output.name)}]: ${member("values", output.name)}`,
  );
  const body = [
    `const values = Object.assign(${literal(Object.fromEntries(defaults))}, params);`,
    ...(lines.some((line) => line.startsWith("gathered")) ? ["const gathered = {};"] : []),
    ...lines,
    `return {${outputs.length > 0 ? ` ${outputs.join(", ")} ` : ""}};`,
  ];
  return [`export async function ${functions.get(name)}(page, params) {`, ...indented(body), "}"].join("\n");
}

/** `book-table` becomes `runBookTable`. A name that would clash, or that has no ASCII letter, gets a number. */
function functionNamesOf(names: string[]): Map<string, string> {
  const camel = names.map(
    (name) =>
      `run${(name.match(/[a-z\d]+/gi) ?? []).map((word) => word.replace(/^./, (first) => first.toUpperCase())).join("")}`,
  );
  return new Map(
    names.map((name, index) => [
      name,
      camel.indexOf(camel[index] ?? "") < index ? `${camel[index]}_${index}` : (camel[index] ?? ""),
    ]),
  );
}

/** A procedure as a `@playwright/test` file: a function that takes its parameters, and a test that calls it. */
export function exportProcedure(procedure: Procedure, called: Called, options: ExportOptions): string {
  const { title: name } = options;
  const environment = new Environment(options.secrets);
  const all = new Map([[name, procedure], ...called]);
  const functions = functionNamesOf([...all.keys()]);
  const definitions = [...all].map(([each, file]) =>
    functionOf(each, { procedure: file, called, functions, environment, texts: new Texts() }),
  );
  const params = Object.entries(procedure.params).map(([param, { default: usual, example = usual, list, columns }]) => {
    const variable = `PARAM_${param.toUpperCase().replaceAll("-", "_")}`;
    environment.variables.add(variable);
    const text =
      example === undefined ? `env(${string(variable)})` : `${member("process.env", variable)} ?? ${string(example)}`;
    return `  [${string(param)}]: ${list || columns ? `JSON.parse(${text})` : text},`.replace(
      /\["([a-z_]\w*)"\]:/i,
      "$1:",
    );
  });
  const lines = [
    `const outputs = await ${functions.get(name)}(page, {`,
    ...params,
    "});",
    `await test.info().attach("outputs", { body: JSON.stringify(outputs), contentType: "application/json" });`,
  ];
  return testFile({ lines, definitions, variables: [...environment.variables] }, options);
}
