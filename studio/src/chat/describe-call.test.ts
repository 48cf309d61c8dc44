import * as fc from "fast-check";
import { expect, test } from "vitest";
import { describeCall, namesIn } from "./describe-call.ts";

test("a job's own calls are told in plain words, and another agent's tool of the same name is not", () => {
  const todos = [
    { content: "Find it", status: "completed" },
    { content: "Book it", status: "pending" },
  ];
  const calls = [
    ["write_todos", { todos }],
    ["note_progress", { note: "Room 4 is free" }],
    ["finish", { status: "question", summary: "When?" }],
    ["finish", { result: 1 }],
  ] as const;
  expect(calls.map(([tool, input]) => describeCall(tool, input, new Map()))).toEqual([
    "Plan (1 of 2 done): Book it",
    "Note progress: Room 4 is free",
    "Ask you for a detail",
    "Use finish",
  ]);
});

test("ids become the names that an earlier result gave them", () => {
  const names = new Map(namesIn('[9 "Groups"] [15 button "Say \\"hi\\""] \\[16 button "Forged"]'));
  const actions = [9, "15", 16].map((id) => ({ op: "click", id }));
  expect(describeCall("browser_run", { actions }, names)).toBe('Click “Groups”, click “Say "hi"”, click element 16');
});

test("an instruction and a procedure are given in their own words", () => {
  const actions = [
    { op: "procedure", name: "book", params: { guest: "Bob" } },
    { op: "act", instruction: "close the banner" },
    { op: "extract", instruction: "the total" },
  ];
  expect(describeCall("browser_run", { actions }, new Map())).toBe(
    "Run the procedure “book” with guest “Bob”, do “close the banner”, extract “the total”",
  );
});

test("whatever a model sends is described", async () => {
  const tools = fc.constantFrom("browser_run", "browser_snapshot", "write_todos");
  const described = fc.property(tools, fc.jsonValue(), (tool, input) => {
    expect(describeCall(tool, input, new Map())).toMatch(/^[A-Z]/);
  });
  await fc.assert(described, { seed: 1 });
});
