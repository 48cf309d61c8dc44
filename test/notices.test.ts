import { Command, MemorySaver } from "@langchain/langgraph";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { createBrowserAgent, defineBrowser } from "windowseat";
import { cleanUp, ROOT, start } from "./support/command.ts";
import { ask, PlannedModel } from "./support/graphs.ts";
import { startTelegram, startWebhook } from "./support/notice-servers.ts";
import { useDataFolder } from "./support/stage.ts";

// The models, the webhooks and Telegram are stand-ins.
const browser = defineBrowser({ scope: "user" });
const log = vi.spyOn(console, "error").mockImplementation(() => undefined);
const logged = () => log.mock.calls.join("\n");
const servers = [];
const kept = async (starting) => servers[servers.push(await starting) - 1];

const finish = (status, summary = "So it is.") => [["finish", { status, summary }]];
const config = () => ({ configurable: { thread_id: crypto.randomUUID(), langgraph_auth_user: { identity: "ann" } } });
const agentOf = (notify, plan, options = {}) =>
  createBrowserAgent({ model: new PlannedModel(...plan), browser, notify, ...options });
const fail = (...notify) => agentOf(notify, [finish("failed")]).invoke(ask(), config());

beforeAll(() => void useDataFolder());
afterAll(async () => {
  log.mockRestore();
  await browser.close();
  for (const server of servers) server.close();
  await cleanUp();
});

test("a handoff is told once, through resumes and a new agent, and then the job's end", async () => {
  const hook = await kept(startWebhook());
  const snapshot = ["browser_snapshot", {}];
  const plan = [[["browser_handoff", { reason: "Sign in" }], snapshot], [snapshot], finish("succeeded")];
  const [options, where] = [{ checkpointer: new MemorySaver(), verify: () => true }, config()];
  const [{ id, value }] = (await agentOf([hook.recipient], plan, options).invoke(ask("Pay"), where)).__interrupt__;
  const resume = () => agentOf([hook.recipient], plan, options).invoke(new Command({ resume: { [id]: true } }), where);
  expect((await resume()).__interrupt__).not.toEqual([]);
  const { action_requests: _, review_configs: __, ...handoff } = value;
  await expect.poll(() => hook.notices).toMatchObject([{ type: "handoff.needed", data: { handoff } }]);

  // With no checkpointer the job cannot pause, so it ends at its handoff.
  const types = () => hook.notices.map(({ type }) => type);
  await agentOf([hook.recipient], plan, { verify: () => true }).invoke(ask("Pay"), config());
  await expect.poll(types).toEqual(["handoff.needed", "handoff.needed", "job.escalated"]);

  await agentOf([hook.recipient], plan.slice(1), { verify: () => true }).invoke(ask("Pay"), config());
  await expect.poll(() => types().slice(3)).toEqual(["job.succeeded"]);
  expect(hook.notices[3].data).toMatchObject({ user: "ann", task: "Pay", evidence: { verify: { ok: true } } });
});

test("Telegram gets a long answer as text, with its link whole and no preview, a message a second", async () => {
  const bot = await kept(startTelegram());
  const plan = [[["browser_snapshot", {}]], finish("escalated", `<a href="x">*${"😀".repeat(3000)}`)];
  const { outcome } = await agentOf([bot.to(7)], plan).invoke(ask("Go".repeat(200)), config());
  await fail(bot.to(7));
  await expect.poll(() => bot.attempts.map(({ status }) => status)).toEqual([200, 200]);
  const [{ text, entities, parse_mode, link_preview_options }] = bot.messages;
  expect([parse_mode, link_preview_options]).toEqual([undefined, { is_disabled: true }]);
  expect(text).toContain('<a href="x">*😀');
  expect(text.slice(entities[0].offset + entities[0].length)).toBe(`\nOpen the browser: ${outcome.handoff.link}`);
});

test("Telegram's errors are followed, and its token is never logged", async () => {
  const [busy, bot] = [await kept(startTelegram([429, "Wait", { retry_after: 2 }])), await kept(startTelegram())];
  await fail(busy.to(7), bot.to(-1), bot.to(403));
  await expect.poll(() => [...busy.messages, ...bot.messages].map(({ chat_id }) => chat_id)).toEqual([7, -1001]);
  expect(busy.attempts[1].at - busy.attempts[0].at).toBeGreaterThan(1990);
  expect(bot.attempts.filter(({ status }) => status === 403)).toHaveLength(1);
  expect(logged()).toMatch(/403 "Forbidden.*Start the bot/);
  expect(logged()).not.toContain(bot.token.slice(4));
});

test("a webhook is retried under one id, within bounds, and never fails or holds the job", async () => {
  const answers = [
    [[503, { "retry-after": "2" }]],
    [[410]],
    [[307, { location: "/elsewhere" }]],
    [[429, { "retry-after": new Date(Date.now() + 3_600_000).toUTCString() }]],
    Array.from({ length: 9 }, () => [500]),
    ["silence"],
  ];
  const hooks = await Promise.all(answers.map((each) => kept(startWebhook(...each))));
  const [busy, gone, moved, closed, broken, silent] = hooks;
  expect((await fail(...hooks.map(({ recipient }) => recipient))).outcome.reason).toBe("reported");
  expect(silent.notices).toEqual([]);
  await fail(gone.recipient);
  await expect.poll(logged).toContain(`${broken.url}: it answered 500`);
  expect(busy.notices).toMatchObject([{ version: 1, type: "job.failed", data: { summary: "So it is." } }]);
  expect(busy.attempts[1].at - busy.attempts[0].at).toBeGreaterThan(1990);
  expect(new Set(broken.attempts.map(({ id }) => id)).size).toBe(1);
  expect([gone, moved, closed, broken].map(({ requests }) => requests.length)).toEqual([1, 1, 1, 4]);
});

test("a script that ends with its job still delivers", async () => {
  const hook = await kept(startWebhook([503, { "retry-after": "3" }]));
  const script = `import { createBrowserAgent, defineBrowser } from "./dist/index.js";
    import { FakeToolCallingModel } from "langchain";
    const model = new FakeToolCallingModel({ toolCalls: [[{ id: "1", name: "finish", args: { status: "failed", summary: "No." } }]] });
    await createBrowserAgent({ model, browser: defineBrowser(), notify: [JSON.parse(process.env.TO)] })
      .invoke({ messages: "Go" }, { configurable: { thread_id: "t" } });`;
  const env = { TO: JSON.stringify(hook.recipient) };
  const ended = await start(process.execPath, ["--input-type=module", "-e", script], { cwd: ROOT, env }).ended;
  expect([ended.code, hook.notices.length]).toEqual([0, 1]);
});

test.for([
  [{ webhook: { url: "http://127.0.0.1/", secret: "hunter2" } }, "[0].webhook.secret: expected whsec_"],
  [{ telegram: { token: "hunter2", chatId: 1 } }, "[0].telegram.token: expected a token"],
  [{}, "either { webhook } or { telegram }"],
])("a bad recipient is refused by its field: %j", ([recipient, fault]) => {
  expect(() => agentOf([recipient], [])).toThrow(fault);
  expect(() => agentOf([recipient], [])).not.toThrow("hunter2");
});
