import { WindowseatError } from "@windowseat/protocol";
import { isMap, isNode, isScalar, isSeq, LineCounter, visit, type Document } from "yaml";
import type { z } from "zod";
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

function faultOf(issue: z.core.$ZodIssue): [Path, string] {
  if (issue.code === "unrecognized_keys")
    return [[...issue.path, ...issue.keys.slice(0, 1)], `${JSON.stringify(issue.keys[0])} is not known here`];
  const field = String(issue.path.findLast((part) => typeof part === "string") ?? "the file");
  const message = issue.code === "invalid_key" ? (issue.issues[0]?.message ?? "") : issue.message;
  return [
    issue.path,
    message.endsWith("undefined") ? `${field} is missing` : `${field}: ${message.replace("Invalid input: ", "")}`,
  ];
}

function hintFor(line: string): string {
  if (line.startsWith("```")) return " Take out the lines with ```.";
  if (/:\s+\{\{/.test(line) || /^[^:]+:\s+[^"'].*:\s/.test(line)) return " Put the value in quotes.";
  return line.includes("\u00a0") ? " Replace its no-break spaces with plain ones." : "";
}

/**
 * Reads a file that people edit. `format` is the newest that this release knows.
 * @throws {WindowseatError} `bad_input`, with the line at fault.
 */
export function readYaml<Data>(yaml: string, file: string, schema: z.ZodType<Data>, format: number): ReadYaml<Data> {
  const lines = new LineCounter();
  const document = documentOf(yaml, lines);
  const refuse = (offset: number, fault: string): never => {
    const { line } = lines.linePos(offset);
    const hint = hintFor(yaml.split("\n")[line - 1] ?? "");
    throw new WindowseatError("bad_input", `${file}, line ${line}: ${fault}.${hint || " Correct it there."}`);
  };
  const refuseAt = (path: Path, fault: string): never => refuse(offsetOf(document, path), fault);

  if (/[\0\ufffd]/.test(yaml)) refuse(yaml.search(/[\0\ufffd]/), "the file is not UTF-8, so save it as UTF-8");
  for (const { pos, message } of document.errors) refuse(pos[0], message);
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
