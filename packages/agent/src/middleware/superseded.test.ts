import { AIMessage, HumanMessage, ToolMessage } from "@langchain/core/messages";
import { CUT } from "@windowseat/runtime";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { imageOf } from "../result-messages.ts";
import { dropSuperseded } from "./superseded.ts";

const LEAD = "Clicked Book.\n";

function result({ shows, chars }) {
  const text = LEAD + "x".repeat(chars);
  const image = [
    { type: "text", text: LEAD },
    { type: "image", mimeType: "image/png", data: "AAAA" },
  ];
  return new ToolMessage({
    tool_call_id: "c",
    name: shows === "other" ? "search" : "browser_run",
    content: shows === "image" ? image : text,
    artifact: { type: "browser_view", shows: shows === "other" ? "page" : shows, at: LEAD.length, url: "" },
  });
}

const historyOf = (turns) => [
  new HumanMessage("Go"),
  ...turns.flatMap((turn) => [new AIMessage(""), ...turn.map(result)]),
];

const view = fc.record({
  shows: fc.constantFrom("page", "page", "changes", "excerpt", "image", "other"),
  chars: fc.integer({ min: 1, max: 20_000 }),
});
const turns = fc.array(fc.array(view, { maxLength: 3 }), { maxLength: 30, size: "max" });
const check = (predicate) => fc.assert(fc.property(turns, predicate), { seed: 2, numRuns: 150 });
const isPage = (message) => message.name === "browser_run" && message.artifact.shows === "page";

test("keeps what ran, other tools' results, unread results, the last image and every base of a change", async () => {
  await check((given) => {
    const history = historyOf(given);
    const before = JSON.stringify(history);
    const sent = dropSuperseded(history);
    expect(JSON.stringify(history)).toBe(before);
    const lastPage = history.findLastIndex(isPage);
    const lastTurn = history.findLastIndex((message) => AIMessage.isInstance(message));
    for (const [index, message] of history.entries()) {
      if (sent[index] === message) {
        const base = history.slice(0, index).findLastIndex(isPage);
        if (message.artifact?.shows === "changes") expect(sent[base]).toBe(history[base]);
        continue;
      }
      expect(message.name).toBe("browser_run");
      expect(sent[index].text.startsWith(LEAD)).toBe(true);
      expect(index).toBeLessThan(lastTurn);
      expect(index).toBeLessThan(imageOf(message) ? Math.max(lastPage, history.findLastIndex(imageOf)) : lastPage);
    }
  });
});

test("what the model was sent stays a prefix on at least three turns in four", async () => {
  await check((given) => {
    const sentAt = (count) =>
      dropSuperseded(historyOf(given.slice(0, count))).map(({ content }) => JSON.stringify(content));
    const sent = Array.from({ length: given.length + 1 }, (_, count) => sentAt(count));
    const breaks = given.flatMap((_, turn) =>
      sent[turn].every((text, at) => text === sent[turn + 1][at]) ? [] : turn,
    );
    const gaps = breaks.slice(1).map((turn, index) => turn - breaks[index]);
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(CUT.minTurnsApart);
  });
});

test.each([
  ["pages", { shows: "page", chars: 16_000 }],
  ["screenshots", { shows: "image", chars: 0 }],
])("however many %s there were, at most four are sent", (_name, each) => {
  for (let count = 1; count <= 40; count++) {
    const history = historyOf(Array.from({ length: count }, () => [each]));
    const whole = dropSuperseded(history).filter((message) => imageOf(message) ?? message.text.includes("xxx"));
    expect(whole.length).toBeLessThanOrEqual(4);
  }
});
