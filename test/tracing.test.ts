import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { defineBrowser } from "windowseat";
import { cleanUp, newFolder, ROOT, startServer } from "./support/command.ts";
import { startRedis } from "./support/redis.ts";
import { startSite, toolsFor } from "./support/stage.ts";

const KEY = "key-of-the-tracing-test";
const SDK = join(ROOT, "test/support/tracing.mjs");

afterAll(cleanUp);

test("one trace leads from the tool through two nodes to each step, and holds nothing of the page", async () => {
  const [{ url }, site, file] = [
    await startRedis(),
    await startSite({ "/private-path": "<input aria-label=Confidential>" }),
    join(newFolder(), "spans"),
  ];
  onTestFinished(site.close);
  const env = {
    SPANS: file,
    WINDOWSEAT_API_KEY: KEY,
    WINDOWSEAT_SECRET_KEY: "one key for all the nodes",
    WINDOWSEAT_REDIS_URL: url,
  };
  const startNode = () =>
    startServer(["serve", "--allow-localhost"], { cwd: newFolder(), env: { ...env, NODE_OPTIONS: `--import ${SDK}` } });
  const [holder, entry] = await Promise.all([startNode(), startNode()]);
  await fetch(`${holder.url}/v1/threads/traced/tools/browser_snapshot`, {
    method: "POST",
    headers: { authorization: `Bearer ${KEY}` },
    body: "{}",
  });

  for (const [name, value] of Object.entries({ SPANS: file, WINDOWSEAT_API_KEY: KEY, WINDOWSEAT_URL: entry.url }))
    vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
  await import(SDK);
  const browser = defineBrowser({ localhost: true });
  onTestFinished(() => browser.close());
  const { run } = toolsFor(browser, "traced");
  await Promise.all([
    run({ op: "goto", url: `${site.url}/private-path` }, { op: "fill", name: "Confidential", value: "typed-text" }),
    run({ op: "click", name: "Not-there" }),
  ]);

  const text = readFileSync(file, "utf8");
  const spans = text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const pathTo = (span) => (span ? [...pathTo(spans.find(({ spanId }) => spanId === span.parent)), span] : []);
  const [fill, click] = ["fill", "click"].map((op) =>
    pathTo(spans.find(({ name }) => name === `windowseat.step ${op}`)),
  );
  const [send, serve] = ["windowseat.send call", "windowseat.serve call"];
  expect(fill.map(({ name }) => name)).toEqual([
    "execute_tool browser_run",
    send,
    serve,
    send,
    serve,
    "windowseat.call",
    "windowseat.step fill",
  ]);
  expect([...new Set(fill.map(({ pid }) => pid))]).toEqual([process.pid, entry.child.pid, holder.child.pid]);
  expect(click[0].traceId).not.toBe(fill[0].traceId);
  expect([click[0], click.at(-1)].map(({ attributes }) => attributes["error.type"])).toEqual([
    "not_found",
    "not_found",
  ]);
  expect(text).not.toMatch(/private-path|Confidential|typed-text|Not-there/);
});
