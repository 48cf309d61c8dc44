import { runInNewContext } from "node:vm";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { globPattern } from "./addresses.ts";
import { exportSteps } from "./export-steps.ts";

const SITE = "https://shop.example/";
const secrets = { KEY: { value: "the-value", hosts: ["shop.example"] } };
const step = (op, fields = {}, more = {}) => ({ op, fields, url: SITE, at: 0, ms: 1, did: op, ...more });
const inTab = (began, open, ended = began) => ({ retrace: { tabs: { began, ended, open } } });
const exported = (steps, title = "t") => exportSteps(steps, { title, secrets });

/** Runs a file against a stand-in for Playwright, and returns the names of the methods that it used and their texts. */
async function trace(file) {
  const [used, texts] = [[], []];
  const anything = new Proxy(() => {}, {
    get: (_, name) => (name === "then" ? undefined : (used.push(name), anything)),
    apply(_, __, args) {
      JSON.stringify(args, (_key, value) => (typeof value === "string" && texts.push(value), value));
      return anything;
    },
  });
  let running = Promise.resolve();
  const runTest = (title, body) => (texts.push(title), (running = body({ page: anything, context: anything })));
  const escape = () => used.push("ESCAPED");
  const code = file.replace(/^import .*$/gm, "");
  runInNewContext(code, { test: Object.assign(runTest, { step: anything }), expect: anything, escape });
  await running;
  return { used, texts };
}

function stepsWith(text) {
  const chain = [
    ["getByRole", "row"],
    ["filter", { hasText: text, [text]: 1 }],
    ["getByText", text],
  ];
  const sent = [{ request: `POST ${SITE}${text}`, status: 200 }];
  return [
    step("goto", { url: text }),
    step("fill", { value: text }, { retrace: { target: chain } }),
    step(
      "click",
      { button: text },
      { target: { role: text, name: text, subject: [text] }, effect: { url: SITE, sent } },
    ),
    step("dialog", { text }),
    step("select", { values: [text] }, { target: { role: "combobox", name: "", field: text } }),
    step("press", { key: text }),
    step("expect", { text, gone: text, url: text }, { retrace: { by: "text" } }),
    step("assert", {
      chain,
      matcher: "toHaveText",
      args: [text, { $regexp: RegExp.escape?.(text) ?? "a", flags: "" }],
    }),
    step(`unknown ${text}`),
    step("handoff", { reason: text }),
  ];
}

const PIECES = [
  '"',
  "'",
  "`",
  "\\",
  "\n",
  "\r",
  "\u2028",
  "${escape()}",
  "escape()",
  "*/",
  "//",
  "/",
  ");",
  "+",
  "[",
  "\ud800",
  "a",
];

test("whatever a page or a model wrote, the file runs the same calls, and the text arrives whole", async () => {
  const { used } = await trace(await exported(stepsWith("plain")));
  const piece = fc.oneof(fc.constantFrom(...PIECES), fc.string({ unit: "binary", minLength: 1, maxLength: 3 }));
  const hostile = fc.array(piece, { minLength: 1, maxLength: 8 }).map((pieces) => pieces.join(""));
  const property = fc.asyncProperty(hostile, async (text) => {
    const traced = await trace(await exported(stepsWith(text), text));
    expect(traced.used).toEqual(used);
    expect(traced.texts.filter((one) => one === text).length).toBeGreaterThanOrEqual(12);
  });
  await fc.assert(property, { seed: 6, numRuns: 100 });
});

test("a method or matcher that is not Playwright's is refused", async () => {
  await expect(exported([step("click", {}, { retrace: { target: [["evaluate", "1"]] } })])).rejects.toThrow(
    "no locator",
  );
  await expect(exported([step("assert", { chain: [], matcher: "x();y", args: [] })])).rejects.toThrow(
    "unknown matcher",
  );
});

test("an address gets a secret only on that secret's hosts", async () => {
  const file = await exported([
    step("goto", { url: `${SITE}?k={{KEY}}` }),
    step("goto", { url: "https://else.example/{{KEY}}" }),
  ]);
  expect(file).toContain(`goto("${SITE}?k=" + env("KEY"))`);
  expect(file).toContain(`goto("https://else.example/{{KEY}}")`);
  expect(file).not.toContain("the-value");
});

test("after a restart of the browser, the test goes on in the same page, loaded again", async () => {
  const file = await exported([
    step("goto", { url: SITE }, inTab("a", ["a"])),
    step("press", { key: "a" }, inTab("b", ["b"])),
  ]);
  expect(file.match(/page\.goto/g)).toHaveLength(2);
  expect(file).not.toContain("page2");
});

test.each([
  ["/done", "https://a.example/done?id=1", true],
  ["/done", "https://a.example/not/done", false],
  ["a.example/orders/*", "https://a.example/orders/1/", true],
  ["a.example/orders", "https://data.example/orders", false],
  ["**/done", "http://localhost:3000/a/done#top", true],
  ["**/done", "http://localhost:3000/done-not", false],
  ["https://a.example/?q=a+b", "https://a.example/?q=a+b", true],
])("the glob %s on %s: %s", (glob, address, matches) => {
  expect(runInNewContext(globPattern(glob)).test(address)).toBe(matches);
});
