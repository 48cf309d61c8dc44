import { WindowseatError } from "@windowseat/protocol";
import { isMap, isNode, isScalar, LineCounter, parseDocument, Scalar, visit, type Document } from "yaml";
import type { z } from "zod";
import { FORMAT, procedureSchema, type Procedure } from "./format.ts";
import { mapTexts, paramsIn } from "./template.ts";

type Path = PropertyKey[];

/** A word processor curls quotes, and YAML then takes them for a part of the value. */
export const CURLY_QUOTED = /^[“‘„].*[”’“]$/;

/** Reads every scalar as text. */
export function documentOf(yaml: string, lineCounter?: LineCounter): Document {
  const document = parseDocument(yaml.replace(/\r(?!\n)/g, "\n"), {
    schema: "failsafe",
    lineCounter,
    prettyErrors: false,
  });
  // To YAML, an unquoted {{name}} is a map inside a map.
  visit(document, {
    Map(_, { flow, range, comment }) {
      const source = flow && range ? yaml.slice(range[0], range[1]) : "";
      return /^\{\{[^{}:,]+\}\}$/.test(source) ? Object.assign(new Scalar(source), { range, comment }) : undefined;
    },
  });
  return document;
}

function offsetOf(document: Document, path: Path): number {
  for (let depth = path.length; depth > 0; depth--) {
    const parent = document.getIn(path.slice(0, depth - 1), true);
    const key = isMap(parent)
      ? parent.items.find((item) => isScalar(item.key) && item.key.value === path[depth - 1])?.key
      : document.getIn(path.slice(0, depth), true);
    if (isNode(key) && key.range) return key.range[0];
  }
  return 0;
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
  if (/:\s+\{\{/.test(line) || /^[^:]+:\s+[^"'].*:\s/.test(line)) return " Put the value in quotes.";
  return line.includes("\u00a0") ? " Replace its no-break spaces with plain ones." : "";
}

/** @throws {WindowseatError} `bad_input`, with the line at fault. */
export function readProcedure(yaml: string, file: string): Procedure {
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
    Alias: (_, { range }) => refuse(range?.[0] ?? 0, "a value that begins with * needs quotes"),
    Scalar(key, { value, type, range }) {
      if (key !== "key" && type === "PLAIN" && CURLY_QUOTED.test(String(value)))
        refuse(range?.[0] ?? 0, "the value stands in curly quotes, so put straight ones around it");
    },
  });
  if (Number(document.get("format")) > FORMAT) {
    const message = `${file} has format ${String(document.get("format"))}, which this Windowseat does not know, and is left as it is. Upgrade Windowseat.`;
    throw new WindowseatError("damaged", message);
  }

  const { data, error } = procedureSchema.safeParse(document.toJS());
  const issue = error?.issues.find(({ code }) => code === "unrecognized_keys") ?? error?.issues[0];
  if (!data) return issue ? refuseAt(...faultOf(issue)) : refuse(0, "this is not a procedure");
  for (const [index, step] of data.steps.entries()) {
    mapTexts(step, (text, key) => {
      const unknown = paramsIn(text).find((name) => !Object.hasOwn(data.params, name));
      if (unknown === undefined) return text;
      return refuseAt(["steps", index, key], `{{${unknown}}} is not under params (a secret is "secret: ${unknown}")`);
    });
  }
  return data;
}
