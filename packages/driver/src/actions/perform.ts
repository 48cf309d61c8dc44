import { WindowseatError, type ActedOn, type Effect, type LanguageModel, type Retrace } from "@windowseat/protocol";
import type { CallContext } from "@windowseat/runtime";
import { interpret } from "../language/act.ts";
import { extract } from "../language/asking.ts";
import { connectMessages } from "../tabs/gone-messages.ts";
import { HALTED, unlessHalted } from "../tabs/halting.ts";
import { dialogError, look, unlessLeaving } from "../tabs/looking.ts";
import type { Tab } from "../tabs/tab.ts";
import type { BrowserWindow } from "../tabs/window.ts";
import { check, select } from "./choices.ts";
import { readyForSecret } from "./confidential.ts";
import { effectOf } from "./effect.ts";
import { fill, focus, press, rawKey, type } from "./keyboard.ts";
import { answerDialog, goto, tab, travel } from "./navigation.ts";
import { click, drag, rawMouse, scroll } from "./pointer.ts";
import { tabsOf } from "./retrace.ts";
import { settle } from "./settle.ts";
import type { Command, Step } from "./step.ts";
import { upload } from "./upload.ts";
import { waitUntil } from "./waits.ts";

const WITHOUT_INPUT = new Set<Command["op"]>(["goto", "back", "forward", "reload", "tab", "wait", "expect"]);

export interface Performed {
  /** The command as it was given, or the plain one that an `act` came to. */
  command: Command;
  /** What `extract` found, as JSON. */
  extracted?: string;
  /** What was done, in the past tense. A step that failed may have this too: its input was sent. */
  did?: string;
  target?: ActedOn;
  to?: ActedOn;
  /** Set along with `did`. */
  effect?: Effect;
  retrace?: Retrace;
  error?: unknown;
}

function actOnPage(step: Step, command: Command): Promise<void> | undefined {
  switch (command.op) {
    case "click":
    case "dblclick":
    case "hover":
      return click(step, command);
    case "fill":
      return fill(step, command);
    case "type":
      return type(step, command);
    case "press":
      return press(step, command);
    case "select":
      return select(step, command);
    case "check":
      return check(step, command);
    case "drag":
      return drag(step, command);
    case "scroll":
      return scroll(step, command);
    case "upload":
      return upload(step, command);
    case "focus":
      return focus(step, command);
    case "key":
      return rawKey(step, command);
    case "mouse":
      return rawMouse(step, command);
    default:
      return undefined;
  }
}

async function onPage(step: Step, command: Command, context: CallContext): Promise<void> {
  const { window } = step;
  const begin = async (current: Tab): Promise<Tab> => {
    const document = await current.frames.document();
    await Promise.all([document.call("beginStep"), connectMessages(window, document)]);
    return current;
  };
  step.tab = await look(window, context, begin, context.remainingMs);
  step.tab.traffic.beginStep();
  const noteChooser = (): void => window.notices.add("That opened a file chooser. Use upload on the same target.");
  if (command.op !== "upload") step.tab.once("fileChooser", noteChooser);
  try {
    const outcome = await unlessHalted(window, step.tab, context, async (running) => {
      step.context = running;
      const acting = Promise.resolve(actOnPage(step, command));
      await unlessLeaving(step.tab, acting);
      // Input that is under way is let finish, or a mouse button would stay down.
      if (step.did)
        await Promise.race([acting, new Promise((resolve) => setTimeout(resolve, 250))]).catch((error: unknown) =>
          error instanceof WindowseatError ? Promise.reject(error) : undefined,
        );
    });
    if (step.did) return await settle(window, context, step.target?.document);
    const dialog = outcome === HALTED ? dialogError(window) : undefined;
    const advice = "Go on from the page as it is now.";
    throw dialog ?? new WindowseatError("stale_id", "The page went away before this could be done.", { advice });
  } finally {
    step.tab.off("fileChooser", noteChooser);
  }
}

async function dispatch(step: Step, command: Command, context: CallContext): Promise<void> {
  const { window } = step;
  const dialog = dialogError(window);
  if (dialog && command.op !== "dialog" && !(command.op === "tab" && command.close)) throw dialog;
  switch (command.op) {
    case "goto":
      goto(step, command);
      break;
    case "back":
    case "forward":
    case "reload":
      if (command.op === "reload" && step.tab.loading.posted) step.retrace.exact = [step.tab.url];
      step.did = await travel(step.tab, command.op);
      break;
    case "tab":
      await tab(step, command);
      break;
    case "dialog":
      await answerDialog(step, command);
      break;
    case "wait":
    case "expect":
      await waitUntil(step, command);
      break;
    case "fill":
    case "type":
    case "select":
      for (const each of await readyForSecret(step, command))
        await onPage(Object.assign(step, { did: undefined, context }), each, context);
      return;
    default:
      return onPage(step, command, context);
  }
  await settle(window, context);
}

/** A site often saves a form before its next page fails, so a model that pressed again would act twice. */
function failureAfter({ window }: Step, { op }: Command): WindowseatError | undefined {
  const failure = window.takeFailure();
  if (failure?.code !== "navigation_failed" || WITHOUT_INPUT.has(op)) return failure;
  return new WindowseatError(failure.code, `The page that followed did not load. ${failure.message}`, {
    advice: "The site may have acted on this step, so use goto and look before you repeat it.",
  });
}

async function performPlain(
  window: BrowserWindow,
  command: Command,
  context: CallContext,
): Promise<Omit<Performed, "command">> {
  let step: Step | undefined;
  let first: Tab | undefined;
  let error: unknown;
  const began = Date.now();
  try {
    context.signal.throwIfAborted();
    step = { window, tab: await window.tab(), context, retrace: {} };
    first = step.tab;
    window.noticeFailure();
    step.tab.traffic.beginStep();
    await dispatch(step, command, context);
    error = failureAfter(step, command);
  } catch (thrown) {
    error = context.signal.aborted ? context.signal.reason : thrown;
  } finally {
    for (const { traffic } of window.tabs) traffic.endStep();
  }
  if (step?.target?.password) step.tab.requests.noteSecretTyped(began, step.target.meaning.field);
  const isPress = /click|press|dialog/.test(command.op) && !context.signal.aborted;
  const effect = step?.did ? await effectOf(window, began, isPress ? (step.target ?? "page") : undefined) : undefined;
  const retrace = first && { ...step?.retrace, tabs: tabsOf(window, first) };
  return { did: step?.did, target: step?.target?.meaning, to: step?.to?.meaning, effect, retrace, error };
}

/** Does one thing in a window, as a person would, and waits for the page to finish reacting. Never rejects. */
export async function perform(
  window: BrowserWindow,
  command: Command,
  context: CallContext,
  model: LanguageModel | undefined,
): Promise<Performed> {
  if (command.op !== "act" && command.op !== "extract")
    return { command, ...(await performPlain(window, command, context)) };
  try {
    if (!model)
      throw new WindowseatError(
        "setup",
        `${command.op} needs a model, and this browser has none. Use the other ops. To give it one, set model in defineBrowser, or WINDOWSEAT_MODEL.`,
      );
    if (command.op === "extract") {
      const extracted = await extract(window, model, command, context);
      return { command, did: `extracted ${JSON.stringify(command.instruction.slice(0, 80))}`, extracted };
    }
    const plain = await interpret(window, model, command.instruction, context);
    return { command: plain, ...(await performPlain(window, plain, context)) };
  } catch (error) {
    return { command, error };
  }
}
