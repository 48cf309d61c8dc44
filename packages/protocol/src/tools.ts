import { z } from "zod";
import { actionSchema, elementIdSchema, OPS } from "./actions.ts";
import { withoutBlankFields } from "./blank-fields.ts";
import { parseOrThrow, WindowseatError } from "./errors.ts";
import { LIMITS } from "./limits.ts";

/** A tool as data. Every adapter (LangGraph, MCP, HTTP, the command line) derives from this. */
export interface Tool<Input extends z.ZodType = z.ZodType> {
  description: string;
  /** What the model is sent: flat and without unions, so that it is short and every provider accepts it. */
  parameters: { type: "object"; properties: Record<string, Record<string, z.core.util.JSONType>>; required?: string[] };
  /** What a call is held to. */
  input: Input;
}

const [string, integer, number, boolean] = [
  { type: "string" },
  { type: "integer" },
  { type: "number" },
  { type: "boolean" },
];

function tool<Input extends z.ZodType>(definition: Tool<Input>): Tool<Input> {
  return definition;
}

export const TOOLS = {
  browser_snapshot: tool({
    description:
      'Read the current page. What you can act on is [id role "name" states]; a link has no role; hint stands in for a name. ' +
      "browser_run already shows the page, so use this to search a long page or read more.",
    parameters: {
      type: "object",
      properties: {
        find: { ...string, description: "A few words: shows only the lines that match best" },
        within: { ...integer, description: "An id: reads only that element or pdf, or the form or section around it" },
        file: {
          ...string,
          description: "A download's name: reads that PDF, CSV, XLSX, DOCX or text in place of the page",
        },
        part: { ...integer, description: "Which part of a long page, from 1" },
        maxTokens: { ...integer, description: "Default 4000" },
        urls: { ...boolean, description: "Add link targets" },
      },
    },
    input: z.strictObject({
      find: z
        .string()
        .max(1000)
        .optional()
        .describe(
          "A few words. Shows the 15 lines that match best (BM25, in any script), each with its neighbours, heading and table header. A query with symbols is first sought as written",
        ),
      within: elementIdSchema
        .optional()
        .describe("Shows that area or PDF alone; for a link or a field, the form, table or section around it"),
      file: z.string().max(1000).optional().describe("Reads the [download](#files) of this name in place of the page"),
      part: z.int().min(1).optional().describe("Which part of a long page, or of `find`'s hits"),
      maxTokens: z
        .int()
        .min(100)
        .optional()
        .describe("The budget, counted with OpenAI's o200k tokenizer. Default 4,000"),
      urls: z.boolean().optional(),
    }),
  }),
  browser_run: tool({
    description: [
      "Act in the browser with actions or code. Batch all the steps you can foresee: they run in order and stop at the first failure. " +
        "Shows the new page, or the lines that changed (a + line may replace an earlier one).",
      "A target is id, or name with optional role (for a page you have not seen). Ops:",
      "goto url; back; forward; reload",
      "click, dblclick, hover: target, or x, y of a screenshot",
      "fill: target, value (replaces; dates as 2030-01-31). type: text, key by key. press: key (Enter, Control+a). Both take an optional target",
      "select: target, values. check: target, checked",
      "drag: id, to, optional x, y within to. scroll: direction, optional id (only to load more; the page is shown whole)",
      "upload: target, files (name alone: a file you downloaded)",
      "dialog: accept, text",
      "tab: switch to index (default newest); url opens one; close",
      "wait, expect: text (not in a field), gone (a text) or url (a glob)",
      "act: instruction (one action, in words; slower than a target). extract: instruction, schema (JSON Schema)",
      "procedure: name, params (a JSON object). If a result lists one for the job, prefer it",
    ].join("\n"),
    parameters: {
      type: "object",
      properties: {
        actions: {
          type: "array",
          items: {
            type: "object",
            properties: {
              op: { ...string, enum: OPS },
              id: integer,
              role: string,
              name: string,
              url: string,
              value: string,
              text: string,
              key: string,
              values: { type: "array", items: string },
              checked: boolean,
              to: integer,
              direction: { ...string, enum: ["up", "down", "left", "right"] },
              files: {
                type: "array",
                items: {
                  type: "object",
                  properties: { name: string, text: string, base64: string },
                  required: ["name"],
                },
              },
              accept: boolean,
              index: integer,
              close: boolean,
              gone: string,
              instruction: string,
              schema: string,
              params: string,
              x: number,
              y: number,
              button: { ...string, enum: ["left", "right"] },
            },
            required: ["op"],
          },
        },
        code: {
          ...string,
          description:
            "For loops and extracting data: the body of an async JavaScript function with Playwright's page and expect. " +
            "Read with locators, not evaluate. page.getById(12) is a snapshot id. Return a value to see it, in place of a long page",
        },
        timeoutSeconds: { ...number, description: "Default 30" },
      },
    },
    input: z
      .strictObject({
        actions: z
          .array(actionSchema)
          .min(1)
          .max(LIMITS.batchActions)
          .optional()
          .describe("A batch of the ops below. Give this or `code`"),
        code: z.string().max(LIMITS.scriptChars).optional().describe("[A script](#code)"),
        timeoutSeconds: z.number().positive().max(LIMITS.runSeconds).optional(),
      })
      .refine(({ actions, code }) => Boolean(actions) !== Boolean(code), "give either actions or code"),
  }),
  browser_screenshot: tool({
    description:
      "See the page as an image, for layout, charts or a canvas. A snapshot is cheaper for text and controls.",
    parameters: {
      type: "object",
      properties: {
        id: { ...integer, description: "Only this element" },
        fullPage: boolean,
        labels: { ...boolean, description: "Draw the ids" },
        type: { ...string, enum: ["jpeg", "png"] },
        quality: integer,
      },
    },
    input: z.strictObject({
      id: elementIdSchema.optional(),
      fullPage: z.boolean().optional().describe("The whole page, in place of the viewport"),
      labels: z.boolean().optional(),
      type: z.enum(["jpeg", "png"]).optional().describe("Default `jpeg`"),
      quality: z.int().min(1).max(100).optional().describe("Of a JPEG. Default 70"),
    }),
  }),
  browser_handoff: tool({
    description:
      "Give the browser to the person for a login, one-time code, captcha or payment. Never ask them for a password. " +
      "The other browser tools are locked until they hand it back.",
    parameters: {
      type: "object",
      properties: { reason: { ...string, description: "What they should do, in a sentence to them" } },
      required: ["reason"],
    },
    input: z.strictObject({ reason: z.string().trim().min(1).max(2000) }),
  }),
};

export type ToolName = keyof typeof TOOLS;
export type ToolInput<Name extends ToolName> = z.output<(typeof TOOLS)[Name]["input"]>;

export function isToolName(name: string): name is ToolName {
  return Object.hasOwn(TOOLS, name);
}

export const TOOL_NAMES = Object.keys(TOOLS).filter(isToolName);

export function parseToolName(name: string): ToolName {
  if (isToolName(name)) return name;
  throw new WindowseatError("not_found", `There is no tool ${JSON.stringify(name)}. Use ${TOOL_NAMES.join(", ")}.`);
}

export function parseToolInput<Input extends z.ZodType>(
  { input, parameters }: Tool<Input>,
  given: unknown,
): z.output<Input> {
  return parseOrThrow(input, withoutBlankFields(given ?? {}, parameters), {
    subject: "The input is not valid",
    remedy: "Nothing ran. Correct it and call again.",
  });
}
