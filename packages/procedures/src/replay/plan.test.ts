import * as fc from "fast-check";
import { expect, test } from "vitest";
import { calledBy, outputsOf } from "../file/calls.ts";
import { rowsOf } from "../file/lists.ts";
import { readProcedure } from "../file/read.ts";
import { rewriteProcedure } from "../file/write.ts";
import { Plan } from "./plan.ts";

const fileOf = (steps, params = "{}") =>
  `format: 2\nparams: ${params}\nsteps:\n${steps.map((step) => `  - ${step}\n`).join("")}`;
const procedure = (steps, params?) => readProcedure(fileOf(steps, params), "job.yaml");
const cell = fc.string({ unit: fc.constantFrom("{{", "}}", "row.Due date", "a", " ", '"', "\n", "[") });

test("each row's cells and reads reach its steps as they are, through a call too, and the reads are gathered", async () => {
  const inner = procedure(
    ['{op: expect, text: "<{{text}}>"}', "{op: read, as: said, target: {role: text}}"],
    "{text: {}}",
  );
  const steps =
    '[{op: call, procedure: inner, params: {text: "{{row.Due date}}"}, outputs: [said]}, {op: wait, text: "={{said}}"}]';
  const outer = procedure([`{op: each, in: rows, as: row, steps: ${steps}}`], "{rows: {columns: [Due date]}}");
  const called = calledBy("outer", outer, () => inner);
  expect(outputsOf(outer, called)).toEqual([{ name: "said", kind: "list" }]);
  await fc.assert(
    fc.property(fc.array(fc.tuple(cell, cell)), (rows) => {
      const plan = new Plan(outer, { rows: JSON.stringify(rows.map(([due]) => ({ due_date: due }))) }, called);
      for (const [, said] of rows) plan.extend(said);
      expect(plan.steps.flatMap(({ text }) => text ?? [])).toEqual(
        rows.flatMap(([due, said]) => [`<${due}>`, `=${said}`]),
      );
      expect(plan.outputs).toEqual({ said: rows.map(([, said]) => said) });
    }),
    { seed: 6 },
  );
});

test("procedures that call each other are refused exactly if a call leads back", async () => {
  await fc.assert(
    fc.property(fc.array(fc.subarray([0, 1, 2, 3]), { minLength: 4, maxLength: 4 }), (calls) => {
      const load = (name) =>
        procedure(["{op: back}", ...calls[name].map((other) => `{op: call, procedure: ${other}}`)]);
      const loops = (at, chain) => chain.includes(at) || calls[at].some((next) => loops(next, [...chain, at]));
      let message = "";
      try {
        calledBy("0", load("0"), load);
      } catch (error) {
        ({ message } = error);
      }
      expect(message.startsWith("A procedure may not call itself")).toBe(loops(0, []));
    }),
    { seed: 6 },
  );
});

test("a list is a JSON array or lines, and one that is too long is refused", () => {
  expect(rowsOf("tags", '["a\\nb", 7]', undefined)).toEqual(["a\nb", "7"]);
  expect(rowsOf("tags", "[urgent] Fix it\r\n\r\n Other ", undefined)).toEqual(["[urgent] Fix it", "Other"]);
  expect(() => rowsOf("tags", '["a", ', undefined)).toThrow("is not a JSON array");
  expect(() => rowsOf("tags", "a\n".repeat(1001), undefined)).toThrow("over 1000 rows");
});

test("an edit finds its step inside an each, and after one", () => {
  const yaml = fileOf(
    ["{op: each, in: rows, as: row, steps: [{op: back}, {op: forward}]}", "{op: reload}"],
    "{rows: {list: true}}",
  );
  const edits = [2, 3].map((index) => ({ index, set: "pinned", value: true }));
  const [each, last] = readProcedure(rewriteProcedure(yaml, edits, 2), "job.yaml").steps;
  expect([...each.steps, last].map(({ pinned }) => pinned)).toEqual([undefined, true, true]);
});
