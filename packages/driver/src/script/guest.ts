// The entry of what runs inside QuickJS before a script: a `page` in Playwright's shape that only sends messages.
import { ask, errorHere, pending, receive, send, state, strict } from "./guest-bridge.ts";
import { expect, held, pause, timeoutOf } from "./guest-expect.ts";
import type { Link } from "./messages.ts";
import {
  BUILDERS,
  KEYBOARD_METHODS,
  LOCATOR_ACTIONS,
  LOCATOR_READS,
  MOUSE_METHODS,
  PAGE_METHODS,
} from "./vocabulary.ts";

type Method = (...args: unknown[]) => unknown;

const methods = (names: string[], make: (name: string) => Method): Record<string, Method> =>
  Object.fromEntries(names.map((name) => [name, make(name)]));
const builders = (chain: Link[]): Record<string, Method> =>
  methods(
    BUILDERS,
    (name) =>
      (...args) =>
        locator([...chain, [name, ...args]]),
  );
const device = (name: string, names: string[]): object =>
  strict(
    name,
    methods(
      names,
      (method) =>
        (...args) =>
          ask([], `${name}.${method}`, args),
    ),
  );
const bySelector = (selector: unknown): Link[] => [["locator", selector]];
const first = (selector: unknown): Link[] => [...bySelector(selector), ["first"]];

function locator(chain: Link[]): object {
  const all = async (): Promise<object[]> =>
    Array.from({ length: Number(await ask(chain, "count", [])) }, (_, index) => locator([...chain, ["nth", index]]));
  return strict(
    "locator",
    {
      ...builders(chain),
      ...methods(
        [...LOCATOR_ACTIONS, ...LOCATOR_READS],
        (name) =>
          (...args) =>
            ask(chain, name, args),
      ),
      all,
    },
    chain,
  );
}

async function waitForURL(wanted: unknown, options: unknown): Promise<void> {
  const failure = errorHere();
  for (const patienceEnds = Date.now() + timeoutOf(options, 10_000); ; await pause()) {
    const byGlob = await ask([], "urlMatches", [typeof wanted === "string" ? wanted : ""], failure);
    const { url } = state;
    const parsed = { href: url, pathname: /^\w+:\/\/[^/]*([^?#]*)/.exec(url)?.[1], toString: () => url };
    if (wanted instanceof RegExp ? wanted.test(url) : typeof wanted === "function" ? wanted(parsed) : byGlob)
      return typeof wanted === "function"
        ? undefined
        : held([], { matcher: "toHaveURL", args: [wanted] }, options, 10_000);
    if (Date.now() > patienceEnds) throw failure("timeout", `The URL is still ${url}. See what the page shows.`);
  }
}

const page = strict(
  "page",
  {
    ...builders([]),
    getById: (id: unknown) => locator([["getById", id]]),
    ...methods(
      LOCATOR_ACTIONS,
      (name) =>
        (selector, ...args) =>
          ask(bySelector(selector), name, args),
    ),
    ...methods(
      LOCATOR_READS.filter((name) => /^(is|inner|text|input|getAttr)/.test(name)),
      (name) =>
        (selector, ...args) =>
          ask(first(selector), name, args),
    ),
    ...methods(
      PAGE_METHODS,
      (name) =>
        (...args) =>
          ask([], name, args),
    ),
    url: () => state.url,
    viewportSize: () => state.viewport,
    waitForURL,
    waitForSelector: (selector: unknown, options: unknown) =>
      ask(first(selector), "waitFor", [options ?? {}]).then(() => locator(first(selector))),
    dragAndDrop: (from: unknown, to: unknown) => ask(bySelector(from), "dragTo", [locator(bySelector(to))]),
    $: (selector: unknown) =>
      ask(bySelector(selector), "count", []).then((count) => (count ? locator(first(selector)) : null)),
    $$: (selector: unknown) => Reflect.get(locator(bySelector(selector)), "all")(),
    $eval: (selector: unknown, ...args: unknown[]) => ask(first(selector), "evaluate", args),
    $$eval: (selector: unknown, ...args: unknown[]) => ask(bySelector(selector), "evaluateAll", args),
    keyboard: device("keyboard", KEYBOARD_METHODS),
    mouse: device("mouse", MOUSE_METHODS),
  },
  [],
);

function textOf(value: unknown): string {
  if (typeof value === "string" || value instanceof Error) return String(value);
  const plain = (_: string, part: unknown): unknown =>
    part instanceof Set
      ? [...part]
      : part instanceof Map
        ? Object.fromEntries(part)
        : typeof part === "bigint"
          ? String(part)
          : part;
  return JSON.stringify(value, plain) ?? String(value);
}

const print = (...values: unknown[]): void => send({ type: "print", text: values.map(textOf).join(" ") });

const timers = new Set<number>();
let lastTimer = 0;

function setTimeout(callback: () => void, ms: unknown): number {
  const timer = ++lastTimer;
  timers.add(timer);
  const waited = ask([], "sleep", [Number(ms) || 0]);
  // A timer that is left over, as the loser of a race is, does not keep the script running.
  pending.delete(waited);
  void waited.then(() => timers.delete(timer) && callback());
  return timer;
}

async function start(given: string, script: () => Promise<unknown>): Promise<void> {
  Object.assign(state, JSON.parse(given));
  try {
    let value = await script();
    if (typeof value === "function") value = await value(/^[^)]*\{/.test(String(value)) ? { page } : page);
    while (pending.size > 0) await Promise.all(pending);
    send({ type: "done", text: value === undefined ? undefined : textOf(value) });
  } catch (error) {
    const { name, message = error === null ? "out of memory" : textOf(error), code, stack } = Object(error);
    send({
      type: "failed",
      message: code || !name ? String(message) : `${name}: ${message}`,
      code: typeof code === "string" ? code : undefined,
      stack: String(stack),
    });
  }
}

Object.assign(globalThis, {
  page,
  expect,
  setTimeout,
  clearTimeout: (timer: number) => timers.delete(timer),
  start,
  receive,
  console: { log: print, info: print, warn: print, error: print },
});
for (const name of ["document", "window", "location", "localStorage", "fetch", "URL", "require", "process"]) {
  const advice = /require|process/.test(name)
    ? "A script has no modules, files or processes."
    : "Use it inside page.evaluate(() => …).";
  const set = (value: unknown): unknown => Object.defineProperty(globalThis, name, { value });
  Object.defineProperty(globalThis, name, {
    configurable: true,
    set,
    get() {
      throw errorHere()("refused", `${name} is not available in a script. ${advice}`);
    },
  });
}
