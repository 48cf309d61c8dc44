// What a script does beside acting, as far as an exported test has a use for it.
import { assertionSchema, type Assertion, type Chain, type RecordedStep } from "@windowseat/protocol";
import { z } from "zod";
import { located, tabsOf } from "../actions/retrace.ts";
import { elementInTab } from "../actions/targets.ts";
import { idOf, locatorArgument, type Scene } from "./locators.ts";
import type { Request } from "./messages.ts";

const LONGEST_ASSERTION = 10_000;
const WAIT_MS = 10_000;

const waitSchema = z
  .object({ state: z.string().default("visible"), timeout: z.number().default(WAIT_MS) })
  .prefault({});

function assertionOf({ chain, method, args: [given] }: Request): Assertion | undefined {
  if (method === "held") return assertionSchema.safeParse({ ...Object(given), chain }).data;
  const wait = method === "waitFor" ? waitSchema.safeParse(given ?? undefined).data : undefined;
  if (!wait) return undefined;
  const matcher = wait.state.endsWith("tached") ? "toBeAttached" : "toBeVisible";
  return { chain, matcher, args: [], not: /^(hidden|detached)$/.test(wait.state), timeout: wait.timeout };
}

/** An id means nothing to Playwright. Rejects if its element is gone. */
async function withoutIds(scene: Scene, chain: Chain): Promise<Chain> {
  const inArgument = async (given: unknown): Promise<unknown> => {
    const inner = locatorArgument.safeParse(given).data;
    if (inner) return { $locator: await withoutIds(scene, inner) };
    if (typeof given !== "object" || given === null) return given;
    const members = Object.entries(given).map(async ([name, member]) => [name, await inArgument(member)]);
    return Object.fromEntries(await Promise.all(members));
  };
  const id = idOf(chain.slice(0, 1));
  const start = id === undefined ? [] : (await located(scene.tab, elementInTab(scene.window, scene.tab, id)))?.chain;
  if (!start) throw new Error("The element is gone.");
  const rest = chain
    .slice(id === undefined ? 0 : 1)
    .map(async ([method, ...args]): Promise<Chain[number]> => [method, ...(await Promise.all(args.map(inArgument)))]);
  return [...start, ...(await Promise.all(rest))];
}

/** The step for a request that was answered; undefined if it only read. Evaluated code is not kept. */
export async function noteOf(scene: Scene, request: Request): Promise<RecordedStep | undefined> {
  const { window, tab } = scene;
  const step = { retrace: { tabs: tabsOf(window, tab) }, url: tab.url, at: Date.now(), ms: 0 };
  if (request.method.startsWith("evaluate")) return { op: "evaluate", fields: {}, ...step };
  const assertion = assertionOf(request);
  if (!assertion || JSON.stringify(assertion).length > LONGEST_ASSERTION) return undefined;
  const chain = await withoutIds(scene, assertion.chain).catch(() => undefined);
  return chain && { op: "assert", fields: { ...assertion, chain }, ...step };
}
