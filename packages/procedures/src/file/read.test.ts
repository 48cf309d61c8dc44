import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { withParams } from "./params.ts";
import { readProcedure } from "./read.ts";
import { asText, filledIn } from "./template.ts";
import { rewriteProcedure, writeProcedure } from "./write.ts";

const CLEAN = `format: 1
version: 2
params:
  guest:
steps:
  - op: goto
    url: https://inn.example/find?q={{guest}}
  - op: fill
    target: {role: textbox, name: Voucher}
    value: "007"
  - op: fill
    target: {role: textbox, name: Name}
    value: "{{guest}}"
`;
const read = (yaml) => readProcedure(yaml, "book.yaml");
const awkward = fc.oneof(
  fc.string({ unit: fc.constantFrom("{", "}", "a", " ", "\\", "guest", "\n", "#", ":", "*", '"') }),
  fc.constantFrom("007", "no", "null", "~", "1e3", "2030-01-31", "- a", "“quoted”", "[a]", ""),
  fc.string({ unit: "grapheme" }).filter((text) => !text.includes("\ufffd")),
);

test.for([
  ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
  ["a number without quotes", CLEAN.replace('"007"', "007")],
  ["a parameter without quotes", CLEAN.replace('"{{guest}}"', "{{guest}} # who")],
  ["a document marker and trailing spaces", `---\n${CLEAN.replaceAll("\n", "  \n")}`],
  ["a capital in a role", CLEAN.replace("textbox", "Textbox")],
])("a file with %s reads as a clean one", ([, yaml]) => expect(read(yaml)).toEqual(read(CLEAN)));

describe("a fault names its line", () => {
  test.for([
    [CLEAN.replace('    value: "007', '\tvalue: "007'), /line 10: Tabs/],
    [CLEAN.replace('value: "007', 'vaule: "007'), /line 10: "vaule" is not known/],
    [CLEAN.replace("op: goto", "op: open"), /line 6: op: expected an op: goto/],
    [CLEAN.replace('"{{guest}}"', '"{{gest}}"'), /line 13: {{gest}} is not under params/],
    [CLEAN.replace('"{{guest}}"', "{{guest}} Jr"), /line 13: .*Put the value in quotes/],
    [CLEAN.replace('"007"', "“007”"), /line 10: .*curly quotes/],
    [CLEAN.replace('"007"', "*007"), /line 10: .*needs quotes/],
    [CLEAN.replace("version: 2", "version: 2\nversion: 3"), /line 3: Map keys must be unique/],
    [CLEAN.replace("Voucher", "G\ufffdste"), /line 9: .*UTF-8/],
    [CLEAN.replace("format: 1", "format: 3"), /format 3.*Upgrade/],
    ["", /line 1: /],
    [CLEAN.replace('"007"', '"007'), /line 10: .*Close its quotes/],
    [CLEAN.replace("name: Voucher}", "name: Voucher"), /line 9: .*Close its \{/],
    [CLEAN.replace("name: Voucher", "nmae: Voucher"), /line 9: "nmae" is not known here. Check its spelling/],
    [CLEAN.replace('    value: "007', '   value: "007'), /line 10: .*Line it up/],
    [CLEAN.replace('value: "007', 'value:"007'), /line 10: .*a colon and a space/],
    [CLEAN.replace('"007"', "Re: 007"), /line 10: .*Put the value in quotes/],
    [CLEAN.replace('"007"', '"C:\\data"'), /line 10: .*backslash/],
    [`${CLEAN}  - {op: each, in: guest, as: one, steps: [{op: back}]}`, /line 14: guest is neither/],
    [`${CLEAN}  - {op: read, as: guest, target: {role: text}}`, /line 14: the name guest is taken/],
    [
      `${CLEAN}  - {op: read, as: all, target: {role: list}}\n  - {op: expect, text: "{{all}}"}`,
      /line 15: all has many rows/,
    ],
  ])("%#", ([yaml, message]) => expect(() => read(yaml)).toThrow(message));
});

test("any text comes back from the file as it was, also after a repair", async () => {
  await fc.assert(
    fc.property(awkward, awkward, (value, name) => {
      const target = { role: "textbox", name: asText(name) };
      const steps = [{ op: "fill", target: { role: "textbox" }, value: asText(value) }];
      const repaired = rewriteProcedure(
        writeProcedure({ format: 1, steps }),
        [{ index: 0, set: "target", value: target }],
        2,
      );
      expect(withParams(read(repaired).steps[0], { guest: "x" })).toMatchObject({ value, target: { name } });
    }),
    { seed: 6, numRuns: 300 },
  );
});

test("a parameter's value stays text, and in an address stays one value", async () => {
  await fc.assert(
    fc.property(awkward, (guest) => {
      expect(filledIn("<{{guest}}>", { guest, a: "!" })).toBe(`<${guest}>`);
      expect(new URL(withParams(read(CLEAN).steps[0], { guest }).url).searchParams.get("q")).toBe(guest);
    }),
    { seed: 6 },
  );
});

test("whatever a slip of the hand does to a file, it is read or its fault has a line and that line's text", async () => {
  const slip = fc.constantFrom("", " ", "\t", "\n", ":", '"', "'", "{", "}", "[", "-", "#", "&", "!", "|", "%", "?");
  await fc.assert(
    fc.property(fc.nat(CLEAN.length), slip, fc.nat(2), (at, put, taken) => {
      const yaml = CLEAN.slice(0, at) + put + CLEAN.slice(at + taken);
      let fault = { line: 1, text: yaml.split("\n")[0] };
      try {
        read(yaml);
      } catch (error) {
        fault = error;
      }
      expect(fault.text).toBe(yaml.split("\n")[fault.line - 1] ?? "no such line");
    }),
    { seed: 6, numRuns: 1000 },
  );
});
