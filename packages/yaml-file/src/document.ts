import { parseDocument, Scalar, visit, type Document, type LineCounter } from "yaml";

/** A word processor curls quotes, and YAML then takes them for a part of the value. */
export const CURLY_QUOTED = /^[“‘„].*[”’“]$/;

/** Reads every scalar as text. */
export function documentOf(yaml: string, lineCounter?: LineCounter): Document {
  const document = parseDocument(yaml.replace(/\r(?!\n)/g, "\n"), {
    schema: "failsafe",
    lineCounter,
    prettyErrors: false,
    logLevel: "error",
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
