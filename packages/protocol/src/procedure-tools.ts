// A procedure as a tool of its own. LangChain, MCP and OpenAPI all derive theirs from here.
import { z } from "zod";
import { WindowseatError } from "./errors.ts";
import type { OutputInfo } from "./outputs.ts";
import { describeRun, procedureRunSchema, type ProcedureInfo, type ProcedureRun } from "./procedures.ts";

const PREFIX = "procedure_";
const LONGEST_NAME = 64;

export interface ProcedureTool {
  name: string;
  procedure: string;
  description: string;
  params: z.ZodObject;
  outputs: z.ZodObject;
}

export const isProcedureTool = (name: string): boolean => name.startsWith(PREFIX);

/** Providers take only ASCII letters, digits, - and _ in a name, so any other letter is written as its number. */
function toolNameOf(procedure: string): string {
  const portable = procedure.replace(/[^\w-]/gu, (letter) => letter.codePointAt(0)?.toString(36) ?? "");
  return (PREFIX + portable).slice(0, LONGEST_NAME);
}

const rowOf = (columns: string[]): z.ZodObject =>
  z.object(Object.fromEntries(columns.map((column) => [column, z.string()])));

function paramSchema({ list, columns, example, default: usual, file }: ProcedureInfo["params"][number]): z.ZodType {
  const value = list ? z.array(columns ? rowOf(columns) : z.string()) : z.string();
  const notes = [
    file && "The name of a file to upload",
    example !== undefined && `For example ${JSON.stringify(example)}`,
    usual !== undefined && `Default ${JSON.stringify(usual)}`,
  ].filter(Boolean);
  const described = notes.length > 0 ? value.describe(notes.join(". ")) : value;
  return usual === undefined ? described : described.optional();
}

function outputSchemaOf({ kind, columns }: OutputInfo): z.ZodType {
  if (kind === "table") return z.array(columns ? rowOf(columns) : z.record(z.string(), z.string()));
  return kind === "list" ? z.array(z.string()) : z.string();
}

export function procedureToolOf({ name, description, site, params, outputs }: ProcedureInfo): ProcedureTool {
  const returns = outputs.length > 0 ? ` Returns ${outputs.map((output) => output.name).join(", ")}.` : "";
  return {
    name: toolNameOf(name),
    procedure: name,
    description: `${description?.trim().replace(/(?<![.!?])$/, ".") ?? `Does the job "${name}".`} It runs in a browser, on ${site}.${returns}`,
    params: z.object(Object.fromEntries(params.map((param) => [param.name, paramSchema(param)]))),
    outputs: z.object(Object.fromEntries(outputs.map((output) => [output.name, outputSchemaOf(output)]))).partial(),
  };
}

export function procedureNamed(procedures: ProcedureInfo[], name: string): ProcedureInfo {
  const info = procedures.find((each) => each.name === name);
  if (!info) throw new WindowseatError("not_found", `There is no procedure ${JSON.stringify(name)}. Teach it first.`);
  if (info.error) throw new WindowseatError("bad_input", info.error);
  return info;
}

/** The tools for the named procedures, or else for all whose file can be read. */
export function procedureToolsOf(procedures: ProcedureInfo[], names?: string[]): ProcedureTool[] {
  const chosen = names?.map((name) => procedureNamed(procedures, name)) ?? procedures.filter(({ error }) => !error);
  const tools = [...new Set(chosen)].map(procedureToolOf);
  const twin = tools.find((tool, index) => tools.findIndex(({ name }) => name === tool.name) < index);
  if (!twin) return tools;
  throw new WindowseatError("bad_input", `Two procedures would be the tool ${twin.name}. Rename ${twin.procedure}.`);
}

/** JSON Schema in the plain form that every provider accepts. */
export function plainJsonSchema(schema: z.ZodObject): { type: "object"; [keyword: string]: unknown } {
  const { $schema: _dialect, ...rest } = z.toJSONSchema(schema, { io: "input" });
  return { ...rest, type: "object" };
}

const answerSchema = procedureRunSchema
  .pick({ status: true, submitted: true, outputs: true, url: true, downloads: true })
  .extend({ message: z.string() });
export type ProcedureAnswer = z.infer<typeof answerSchema>;

export const answerSchemaOf = ({ outputs }: ProcedureTool): z.ZodObject => answerSchema.extend({ outputs });

/** What a model is told of a run. It never holds a handoff's link, which is a key to a signed-in window. */
export function answerOf(run: ProcedureRun): ProcedureAnswer {
  const { status, submitted, outputs, url, downloads } = run;
  return { status, message: describeRun(run), submitted, outputs, url, downloads };
}
