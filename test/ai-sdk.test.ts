// The real AI SDK, with its own stand-in for a model.
import { generateText } from "ai";
import { MockLanguageModelV4 } from "ai/test";
import { expect, test } from "vitest";
import { withBrowser } from "windowseat/ai-sdk";
import { useStage } from "./support/stage.ts";

const open = useStage();
const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } };

/** A stand-in that makes these calls, one list in each turn, and then says "Done". */
function plannedModel(...turns) {
  return new MockLanguageModelV4({
    async doGenerate() {
      const calls = turns.shift()?.map(([toolName, input]) => ({
        type: "tool-call",
        toolCallId: crypto.randomUUID(),
        toolName,
        input: JSON.stringify(input),
      }));
      const finishReason = { unified: calls ? "tool-calls" : "stop" };
      return { content: calls ?? [{ type: "text", text: "Done" }], finishReason, usage, warnings: [] };
    },
  });
}

const act = (...actions) => ["browser_run", { actions }];
const lastPrompt = (model) => JSON.stringify(model.doGenerateCalls.at(-1).prompt);

test("a message's calls run in order, a handoff stops the run, and the link goes to the application alone", async () => {
  const { browser, site, records } = await open(`<button onclick="record('booked')">Book</button>`);
  const model = plannedModel(
    [act({ op: "goto", url: site.url }), act({ op: "click", name: "Book" }), ["browser_screenshot", {}]],
    [["browser_handoff", { reason: "Sign in" }]],
    [["browser_snapshot", {}]],
  );
  const options = { model, ...withBrowser(browser, { threadId: "sdk", userId: "tester" }) };
  const messages = [{ role: "user", content: "Book a table" }];
  const first = await generateText({ ...options, messages });
  const { link, id } = first.toolResults.at(-1).output.artifact;
  expect([records, model.doGenerateCalls.length]).toEqual([["booked"], 2]);
  await fetch(`${link}/end`, { method: "POST", body: "{}" });
  await browser.waitForHandoff(id);
  const second = await generateText({ ...options, messages: [...messages, ...first.responseMessages] });
  expect(second.text).toBe("Done");
  expect(lastPrompt(model)).toMatch(/image\/jpeg.*handed the browser back/);
  expect(lastPrompt(model)).not.toContain("/handoff/");
});

test("old pages are left out, and what was done on them stays", async () => {
  const pages = Object.fromEntries(
    [1, 2, 3, 4, 5].map((n) => [`/${n}`, `<p>Text of page ${n} and more</p>`.repeat(300)]),
  );
  const { browser, site } = await open("", pages);
  const model = plannedModel(...Object.keys(pages).map((path) => [act({ op: "goto", url: site.url + path })]));
  await generateText({ model, prompt: "Read", ...withBrowser(browser, { threadId: "long", userId: "tester" }) });
  expect(lastPrompt(model)).toContain(`opened ${site.url}/1`);
  expect(lastPrompt(model)).not.toContain("Text of page 1");
  expect(lastPrompt(model)).toContain("Text of page 5");
});
