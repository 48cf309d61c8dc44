import { WindowseatError } from "@windowseat/protocol";
import { isMap, isNode, isScalar, isSeq, LineCounter, visit, type Document } from "yaml";
import type { z } from "zod";
import { adviceOnPaste, adviceOnSyntax, lineAtFault } from "./advice.ts";
import { CURLY_QUOTED, documentOf } from "./document.ts";

type Path = PropertyKey[];

export interface ReadYaml<Data> {
  data: Data;
  /** For a fault that the schema cannot see. */
  refuseAt: (path: Path, fault: string) => never;
}

/** Where the last part of `path` that the file has begins. */
function offsetOf(document: Document, path: Path): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const part of path) {
    // One item may stand without its list.
    if (part === 0 && !isSeq(node)) continue;
    const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && key.value === part) : undefined;
    const start = isSeq(node) ? node.get(part, true) : pair?.key;
    if (!isNode(start) || !start.range) break;
    [offset] = start.range;
    node = pair ? pair.value : start;
  }
  return offset;
}

/** The fault, and what to do about it. */
function faultOf(issue: z.core.$ZodIssue): [Path, string, string?] {
  if (issue.code === "unrecognized_keys") {
    const fault = `${JSON.stringify(issue.keys[0])} is not known here`;
    return [[...issue.path, ...issue.keys.slice(0, 1)], fault, "Check its spelling and its indent, or take it out."];
  }
  const field = String(issue.path.findLast((part) => typeof part === "string") ?? "the file");
  const message = issue.code === "invalid_key" ? (issue.issues[0]?.message ?? "") : issue.message;
  if (message.endsWith("undefined")) return [issue.path, `${field} is missing`, "Add it."];
  const isTakenApart = issue.code === "invalid_type" && issue.expected === "string";
  return [
    issue.path,
    `${field}: ${message.replace("Invalid input: ", "")}`,
    isTakenApart ? "Put the value in quotes." : undefined,
  ];
}

/** A fault at one line of a file that people edit. */
export class FileFault extends WindowseatError {
  readonly file: string;
  /** From 1. */
  readonly line: number;
  /** What that line says. */
  readonly text: string;

  constructor(message: string, { file, line, text }: Pick<FileFault, "file" | "line" | "text">) {
    super("bad_input", `${file}, line ${line}: ${message}`);
    this.file = file;
    this.line = line;
    this.text = text;
  }
}

/**
 * Reads a file that people edit. `format` is the newest that this release knows.
 * @throws {FileFault} with the line at fault.
 */
export function readYaml<Data>(yaml: string, file: string, schema: z.ZodType<Data>, format: number): ReadYaml<Data> {
  const lines = new LineCounter();
  const document = documentOf(yaml, lines);
  const source = yaml.split(/\r\n|\r|\n/);
  const refuseLine = (line: number, fault: string, advice = "Correct it there."): never => {
    const text = source[line - 1] ?? "";
    throw new FileFault(`${fault}. ${adviceOnPaste(text) ?? advice}`, { file, line, text });
  };
  const refuse = (offset: number, fault: string, advice?: string): never =>
    refuseLine(lines.linePos(offset).line, fault, advice);
  const refuseAt = (path: Path, fault: string, advice?: string): never =>
    refuse(offsetOf(document, path), fault, advice);

  if (/[\0\ufffd]/.test(yaml)) refuse(yaml.search(/[\0\ufffd]/), "the file is not UTF-8, so save it as UTF-8");
  for (const error of document.errors) {
    const line = lineAtFault(source, lines.linePos(error.pos[0]).line);
    refuseLine(line, error.message, adviceOnSyntax(error, source[line - 1] ?? "", source[line] ?? ""));
  }
  visit(document, {
    Alias: (_, { range }) =>
      refuse(range?.[0] ?? 0, "aliases are not read here, so write the value out. One that begins with * needs quotes"),
    Scalar(key, { value, type, range, comment }) {
      if (key === "key" || type !== "PLAIN") return;
      if (/^\d/.test(comment ?? ""))
        refuse(range?.[0] ?? 0, "a # begins a comment and cuts the value short, so put quotes around the value");
      if (CURLY_QUOTED.test(String(value)))
        refuse(range?.[0] ?? 0, "the value stands in curly quotes, so put straight ones around it");
    },
  });
  if (!document.contents) refuse(0, "the file is empty");
  if (Number(document.get("format")) > format) {
    const message = `${file} has format ${String(document.get("format"))}, which this Windowseat does not know, and is left as it is. Upgrade Windowseat.`;
    throw new WindowseatError("damaged", message);
  }

  const { data, error } = schema.safeParse(document.toJS());
  const issue = error?.issues.find(({ code }) => code === "unrecognized_keys") ?? error?.issues[0];
  if (!data) return issue ? refuseAt(...faultOf(issue)) : refuse(0, "it is not valid");
  return { data, refuseAt };
}
