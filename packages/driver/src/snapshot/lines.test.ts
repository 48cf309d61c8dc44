import * as fc from "fast-check";
import { expect, test } from "vitest";
import { BODY, CLOSE, OPEN } from "../reader-api.ts";
import { changedLines } from "./changes.ts";
import { excerpt } from "./excerpt.ts";
import { rank } from "./find.ts";
import { controlsOf, escapeLookalikes } from "./lines.ts";
import { partOf } from "./parts.ts";

const SEEDED = { seed: 3, numRuns: 300 };
const tricky = fc.string({
  unit: fc.constantFrom("a", "b", "é", "🙂", "語", " ", "[", "]", '"', "\\", "1", "2", "="),
  maxLength: 40,
});
const control = (key, description) => `${OPEN}1:${key}${BODY}${description}${CLOSE}`;
const button = fc.tuple(fc.nat(9999), tricky).map(([key, name]) => control(key, `button ${JSON.stringify(name)}`));
const page = fc.array(
  fc.array(fc.oneof(tricky, button), { maxLength: 6 }).map((parts) => `x${parts.join("")}`),
  { minLength: 1, maxLength: 25 },
);
const bytes = (text) => Buffer.byteLength(text);

test("a control's role and name are read back as they were written", async () => {
  const readsBack = (role, name) => {
    const [found] = controlsOf(control(5, `${role === "link" ? "" : `${role} `}${JSON.stringify(name)} checked`));
    expect(found).toMatchObject({ key: 5, role, name });
  };
  await fc.assert(fc.property(fc.constantFrom("link", "button", "textbox"), tricky, readsBack), SEEDED);
});

test("no page text passes for a control, and none hides one", async () => {
  const holds = (before, after) => {
    const shown = escapeLookalikes(`${before}${control(7, '"Real"')}${after}`)
      .replace(`${OPEN}1:7${BODY}`, "[7 ")
      .replace(CLOSE, "]");
    expect(shown.match(/(?<!\\)\[\d+ /g)).toEqual(["[7 "]);
  };
  await fc.assert(fc.asyncProperty(tricky, tricky, holds), SEEDED);
});

test("the parts of a page fit their budget, add up to the page, and never split an id or a character", async () => {
  const holds = async (lines, budget) => {
    const parts = [await partOf(lines, 1, budget, bytes)];
    while (parts.at(-1).number < parts.at(-1).total) parts.push(await partOf(lines, parts.length + 1, budget, bytes));
    for (const { text } of parts) {
      expect(bytes(text)).toBeLessThanOrEqual(budget);
      expect(text.isWellFormed()).toBe(true);
      expect(text.split(OPEN).length).toBe(text.split(BODY).length);
    }
    expect(
      parts
        .map(({ text }) => text)
        .join("")
        .replaceAll("\n", ""),
    ).toBe(lines.join(""));
  };
  await fc.assert(fc.asyncProperty(page, fc.integer({ min: 40, max: 400 }), holds), SEEDED);
});

test("every line that is new is among the changes, and no line that stayed is", async () => {
  const holds = (before, added, at) => {
    const after = before.toSpliced(at % before.length, 0, "new " + added);
    expect(changedLines(before, after).filter((line) => /^[+-]/.test(line))).toEqual([`+ new ${added}`]);
  };
  await fc.assert(fc.property(page, tricky, fc.nat(), holds), SEEDED);
  expect(changedLines(["a", "b", "c", "d"], ["b", "c", "a", "d"])).toEqual(["- a", "  c", "+ a (moved here)"]);
});

test("an excerpt fits its budget, and find finds a word wherever it is", async () => {
  const holds = (lines, word, at, budget) => {
    const index = at % lines.length;
    const planted = lines.with(index, `${lines[index]} ${word}`);
    expect(rank(planted, word.toUpperCase())[0]).toBe(index);
    expect(
      excerpt(planted, [...planted.keys()], { before: 1, after: 2 }, budget, (text) => text.length).text.length,
    ).toBeLessThanOrEqual(budget);
  };
  await fc.assert(
    fc.property(
      page,
      fc.constantFrom("refund", "отмена", "予約", "환불", "ยกเลิก", "إلغاء"),
      fc.nat(),
      fc.nat(500),
      holds,
    ),
    SEEDED,
  );
});
