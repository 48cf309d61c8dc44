import { randomUUID } from "node:crypto";
import { elementIdSchema, parseOrThrow, WindowseatError } from "@windowseat/protocol";
import type { FrameLocator, Locator, Page } from "playwright-core";
import { z } from "zod";
import { accepted } from "../actions/refusals.ts";
import { elementInTab } from "../actions/targets.ts";
import type { ElementRef } from "../tabs/document.ts";
import type { Tab } from "../tabs/tab.ts";
import type { BrowserWindow } from "../tabs/window.ts";
import { linkSchema, type Link } from "./messages.ts";

export interface Scene {
  window: BrowserWindow;
  tab: Tab;
  page: Page;
}

type Scope = Page | Locator | FrameLocator;

const LONGEST_SELECTOR = 5000;

const string = z.string().max(LONGEST_SELECTOR);
// These are matched in the page, never here.
const pattern = z.union([
  string,
  z
    .object({ $regexp: string, flags: z.string().regex(/^[dgimsuy]*$/) })
    .transform(({ $regexp, flags }) => new RegExp($regexp, flags)),
]);
export const locatorArgument = z
  .object({ $locator: z.array(linkSchema).max(50) })
  .transform(({ $locator }) => $locator);
const flag = z.boolean().optional();
const exactness = z.strictObject({ exact: flag }).nullish();
const roleOptions = z.strictObject({
  name: pattern.optional(),
  exact: flag,
  checked: flag,
  disabled: flag,
  expanded: flag,
  pressed: flag,
  selected: flag,
  includeHidden: flag,
  level: z.int().optional(),
});
const filterOptions = z.strictObject({
  hasText: pattern.optional(),
  hasNotText: pattern.optional(),
  has: locatorArgument.optional(),
  hasNot: locatorArgument.optional(),
  visible: flag,
});
const role = z.custom<Parameters<Page["getByRole"]>[0]>(
  (given) => typeof given === "string" && /^[a-z]+$/.test(given),
  "expected a role",
);

export function argument<Schema extends z.ZodType>(method: string, schema: Schema, given: unknown): z.output<Schema> {
  return parseOrThrow(schema, given, { code: "refused", subject: `An argument of ${method}` });
}

/** The id, if the chain is nothing but one. Such a locator needs no Playwright, and so reaches closed shadow roots. */
export function idOf([link, ...rest]: Link[]): number | undefined {
  if (!link || rest.length > 0) return undefined;
  if (link[0] === "getById") return argument("getById", elementIdSchema, link[1]);
  const id = link[0] === "locator" ? /^(?:aria-ref|ref)=(\d+)$/.exec(String(link[1]))?.[1] : undefined;
  return id === undefined ? undefined : Number(id);
}

/** Every selector that is written out in some chains, however deep. */
export function selectorsIn(given: unknown): string[] {
  if (typeof given !== "object" || given === null) return [];
  const isLink = Array.isArray(given) && (given[0] === "locator" || given[0] === "frameLocator");
  return [...(isLink ? [String(given[1])] : []), ...Object.values(given).flatMap(selectorsIn)];
}

async function byId({ window, tab, page }: Scene, id: number): Promise<Locator> {
  const { document, key } = elementInTab(window, tab, id);
  const attribute = `data-seat-${id}`;
  accepted(`Id ${id}`, await document.call("tag", key, attribute));
  for (const frame of page.frames()) {
    const locator = frame.locator(`[${attribute}]`);
    if ((await locator.count()) > 0) return locator;
  }
  throw new WindowseatError(
    "refused",
    `Id ${id} is in a closed shadow root, where a script can act on it but not read it. Use browser_snapshot.`,
  );
}

function asLocator(scope: Scope, method: string): Locator {
  if ("filter" in scope) return scope;
  throw new WindowseatError("refused", `${method} needs a locator before it, such as page.getByRole(…).`);
}

async function extend(scene: Scene, scope: Scope, [method, first, second]: Link): Promise<Scope> {
  const given = <Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> =>
    argument(method, schema, value);
  const filters = async (value: unknown): Promise<Parameters<Locator["filter"]>[0]> => {
    const { has, hasNot, ...rest } = given(filterOptions, value ?? {});
    return { ...rest, has: has && (await locate(scene, has)), hasNot: hasNot && (await locate(scene, hasNot)) };
  };
  switch (method) {
    case "locator":
      return scope.locator(given(string, first), await filters(second));
    case "getByRole":
      return scope.getByRole(given(role, first), given(roleOptions, second ?? {}));
    case "getByText":
    case "getByLabel":
    case "getByPlaceholder":
    case "getByAltText":
    case "getByTitle":
      return scope[method](given(pattern, first), given(exactness, second) ?? {});
    case "getByTestId":
      return scope.getByTestId(given(pattern, first));
    case "frameLocator":
      return scope.frameLocator(given(string, first));
    case "contentFrame":
      return asLocator(scope, method).contentFrame();
    case "filter":
      return asLocator(scope, method).filter(await filters(first));
    case "and":
    case "or":
      return asLocator(scope, method)[method](await locate(scene, given(locatorArgument, first)));
    case "first":
    case "last":
    case "nth": {
      const index = method === "nth" ? given(z.int(), first) : method === "first" ? 0 : -1;
      return "owner" in scope ? scope.owner().nth(index).contentFrame() : asLocator(scope, method).nth(index);
    }
    default:
      throw new WindowseatError("refused", `${method.slice(0, 50)} makes no locator.`);
  }
}

export async function locate(scene: Scene, chain: Link[]): Promise<Locator> {
  const id = idOf(chain.slice(0, 1));
  let scope: Scope = id === undefined ? scene.page : await byId(scene, id);
  for (const link of chain.slice(id === undefined ? 0 : 1)) scope = await extend(scene, scope, link);
  return asLocator(scope, "That");
}

/** Turns what a locator finds into an element of ours, so that it takes the same path as any other action. */
export async function elementOf(scene: Scene, chain: Link[], timeout: number): Promise<ElementRef> {
  const id = idOf(chain);
  if (id !== undefined) return elementInTab(scene.window, scene.tab, id);
  const locator = await locate(scene, chain);
  await locator.waitFor({ state: "attached", timeout });
  const type = randomUUID();
  await scene.tab.frames.askAll((document) => document.call("awaitPointer", type));
  await locator.dispatchEvent(type, {}, { timeout });
  const answers = await scene.tab.frames.askAll(async (document) => ({
    document,
    key: await document.call("pointedAt"),
  }));
  const found = answers.find((answer): answer is ElementRef => answer.key !== null);
  if (found) return found;
  throw new WindowseatError("stale_id", `${String(locator)} went from the page as it was found. Try again.`);
}
