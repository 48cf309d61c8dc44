import { stripVTControlCharacters } from "node:util";
import { LIMITS, messageOf, WindowseatError, type RecordedStep } from "@windowseat/protocol";
import { NotYet, type CallContext } from "@windowseat/runtime";
import type { Locator } from "playwright-core";
import { z } from "zod";
import { urlMatches } from "../actions/addresses.ts";
import { settle } from "../actions/settle.ts";
import type { Command } from "../actions/step.ts";
import { described } from "../actions/targets.ts";
import { evaluating, refuseIfConfidential } from "../guards/evaluate-rule.ts";
import { HALTED, unlessHalted } from "../tabs/halting.ts";
import { dialogError } from "../tabs/looking.ts";
import type { BrowserWindow } from "../tabs/window.ts";
import { locatorCommand, pageCommand } from "./commands.ts";
import { evaluate } from "./evaluate.ts";
import { argument, elementOf, locate, locatorArgument, selectorsIn, type Scene } from "./locators.ts";
import type { Request } from "./messages.ts";
import { noteOf } from "./notes.ts";
import { LOCATOR_ACTIONS } from "./vocabulary.ts";

/** Where a script's doings go. */
export interface ScriptLog {
  /** Performs and records one action. */
  take(command: Command, context: CallContext): Promise<void>;
  /** Records what is no action, and so is not reported. */
  note(step: RecordedStep): void;
  print(line: string): void;
}

/** A locator that finds nothing fails about as soon as a target of a batch does, unless the script asks for longer. */
const LOCATE_MS = 1800;
const WAIT_MS = 10_000;

const milliseconds = z
  .number()
  .min(0)
  .max(LIMITS.runSeconds * 1000);
const waitOptions = z.object({ state: z.enum(["attached", "detached", "visible", "hidden"]).optional() });

function timeoutOf(args: unknown[], otherwise: number): number {
  return z.object({ timeout: milliseconds }).safeParse(args.at(-1)).data?.timeout || otherwise;
}

async function readLocator(scene: Scene, locator: Locator, { chain, method, args }: Request): Promise<unknown> {
  const timeout = timeoutOf(args, LOCATE_MS);
  switch (method) {
    case "count":
    case "allTextContents":
    case "allInnerTexts":
    case "isVisible":
    case "isHidden":
      return locator[method]();
    case "textContent":
    case "innerText":
    case "innerHTML":
    case "isEnabled":
    case "isDisabled":
    case "isChecked":
    case "isEditable":
    case "boundingBox":
    case "scrollIntoViewIfNeeded":
    case "blur":
      return locator[method]({ timeout });
    case "inputValue":
    case "getAttribute": {
      const attribute = method === "getAttribute" ? argument(method, z.string(), args[0]) : "value";
      if (attribute.toLowerCase() === "value" && (await described(await elementOf(scene, chain, timeout))).password) {
        throw new WindowseatError(
          "refused",
          "A password field cannot be read. The snapshot says whether it is filled.",
        );
      }
      return method === "inputValue" ? locator.inputValue({ timeout }) : locator.getAttribute(attribute, { timeout });
    }
    case "waitFor":
      return locator.waitFor({ ...argument(method, waitOptions, args[0] ?? {}), timeout: timeoutOf(args, WAIT_MS) });
    case "evaluate":
    case "evaluateAll":
      return evaluating(scene.window, scene.tab, (origins) => evaluate(locator, method, args, origins));
    default:
      throw new WindowseatError("refused", `locator.${method.slice(0, 50)} is not available.`);
  }
}

async function readPage(
  { page, tab, window }: Scene,
  { method, args }: Request,
  context: CallContext,
): Promise<unknown> {
  switch (method) {
    case "title":
    case "content":
      return page[method]();
    case "urlMatches":
      return urlMatches(argument(method, z.string().max(2000), args[0]), tab.url);
    case "evaluate":
      return evaluating(window, tab, (origins) => evaluate(page, method, args, origins));
    case "waitForLoadState":
      return settle(window, context);
    case "waitForFunction":
      return context.poll({ forMs: timeoutOf(args.slice(1), WAIT_MS), everyMs: 50 }, async () => {
        const value = await evaluating(window, tab, (origins) => evaluate(page, method, args, origins));
        if (value) return value;
        return new NotYet("waitForFunction", () => {
          throw new WindowseatError("timeout", "The function never returned a true value. See what the page shows.");
        });
      });
    default:
      throw new WindowseatError("refused", `page.${method.slice(0, 50)} is not available.`);
  }
}

/** Playwright's errors come with a call log and advice for tests. */
function inOurWords(error: unknown): unknown {
  if (error instanceof WindowseatError) return error;
  const [head = "", log = ""] = stripVTControlCharacters(messageOf(error))
    .replace(/^\w+\.\w+: (Error: )?/, "")
    .split("\nCall log:");
  const awaited = /waiting for (.*)/.exec(log)?.[1];
  if (head.startsWith("strict mode violation")) {
    const found = head
      .replace("strict mode violation: ", "")
      .replace(/<[^\n]*? aka /g, "")
      .slice(0, 800)
      .trim();
    return new WindowseatError("ambiguous", `${found}\nNarrow it, or use .first() or .nth(n).`);
  }
  if (!head.startsWith("Timeout"))
    return new WindowseatError("script_error", head.replace(/\n\s+at .*/g, "").slice(0, 600));
  return new WindowseatError(
    log.includes("resolved to") ? "timeout" : "not_found",
    `Gave up waiting for ${awaited ?? "the page"}. Check it against the page, or pass { timeout }.`,
  );
}

/** Does what a script asks, if it is something that a script may ask. */
export async function answer(
  window: BrowserWindow,
  request: Request,
  context: CallContext,
  log: ScriptLog,
): Promise<unknown> {
  const { chain, method, args } = request;
  if (method === "sleep" || method === "waitForTimeout") {
    using _ = context.waitingFor("the script's own pauses");
    return await context.sleep(argument(method, milliseconds, args[0]));
  }
  const direct = chain.length === 0 ? pageCommand(method, args) : undefined;
  if (direct) return log.take(direct, context);

  const tab = await window.tab();
  const scene = { window, tab, page: await tab.page() };
  if (method === "held") return noteOf(scene, request).then((step) => step && log.note(step));
  // Frameworks copy a field's value into its attribute, where markup shows it and a selector can guess at it.
  if (method === "content" || method === "innerHTML") refuseIfConfidential(window, tab, method);
  if (selectorsIn([chain, args]).some((selector) => /value|\\|@\s*\*|attribute\s*::/i.test(selector))) {
    refuseIfConfidential(window, tab, "A selector on a field's value");
  }
  const acts = chain.length > 0 && LOCATOR_ACTIONS.includes(method);
  const evaluates = /^(evaluate|waitForFunction)/.test(method);
  const outcome = await unlessHalted(
    window,
    tab,
    context,
    async (): Promise<{ command?: Command; value?: unknown }> => {
      using _ = context.waitingFor(`the script's ${method.slice(0, 50)}`);
      if (evaluates) tab.traffic.beginStep();
      if (!acts)
        return {
          value: await (chain.length > 0
            ? readLocator(scene, await locate(scene, chain), request)
            : readPage(scene, request, context)),
        };
      const timeout = timeoutOf(args, LOCATE_MS);
      const place =
        method === "dragTo" ? await elementOf(scene, argument(method, locatorArgument, args[0]), timeout) : undefined;
      return { command: locatorCommand(method, args, await elementOf(scene, chain, timeout), place) };
    },
  ).catch((error: unknown) => Promise.reject(inOurWords(error)));
  if (outcome === HALTED) {
    throw dialogError(window) ?? new WindowseatError("page_lost", "The tab closed. Go on from the page as it is now.");
  }
  if (outcome.command) return log.take(outcome.command, context);
  const step = await noteOf(scene, request);
  if (step) log.note(step);
  return outcome.value;
}
