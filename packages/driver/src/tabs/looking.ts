import { WindowseatError } from "@windowseat/protocol";
import { NotYet, type CallContext } from "@windowseat/runtime";
import { HALTED, unlessHalted } from "./halting.ts";
import type { Tab } from "./tab.ts";
import type { BrowserWindow } from "./window.ts";

const ARRIVAL_PATIENCE_MS = 1500;
const MOST_TRIES = 4;
const LEFT = Symbol("left");

/** Why the current tab cannot be read or acted on at the moment. */
export class Unreadable extends WindowseatError {}

export function dialogError(window: BrowserWindow): Unreadable | undefined {
  const tab = window.tabWithDialog;
  if (!tab?.dialog) return undefined;
  const { type, message, defaultPrompt } = tab.dialog;
  const where = tab === window.current ? "" : ` in tab ${window.tabs.indexOf(tab)}`;
  const says = type === "beforeunload" ? "Leave the page? Changes may not be saved." : message.slice(0, 2000);
  const text = type === "prompt" ? `, "text": ${JSON.stringify(defaultPrompt?.slice(0, 200) ?? "")}` : "";
  const choice = type === "alert" ? "true" : "true or false";
  return new Unreadable("dialog_open", `The page waits on a dialog (${type})${where}: ${JSON.stringify(says)}`, {
    advice: `\nAnswer it with {"op": "dialog", "accept": ${choice}${text}}.`,
  });
}

/** Gives up on `work` when the tab sets out for another page, because Chromium then holds the answer back. */
export async function unlessLeaving<T>(tab: Tab, work: Promise<T>): Promise<T | typeof LEFT> {
  const left = Promise.withResolvers<typeof LEFT>();
  const check = (newDocument: boolean): void => {
    if (newDocument || tab.loading.destination) left.resolve(LEFT);
  };
  tab.on("moved", check);
  check(false);
  return Promise.race([work, left.promise]).finally(() => tab.off("moved", check));
}

export function hasLeft(outcome: unknown): outcome is typeof LEFT {
  return outcome === LEFT;
}

/** Reads something from the current tab, and again if it navigates meanwhile. Throws `Unreadable` if it cannot. */
export function look<T>(
  window: BrowserWindow,
  context: CallContext,
  read: (tab: Tab) => Promise<T>,
  patienceMs = ARRIVAL_PATIENCE_MS,
): Promise<T> {
  let tries = 1;
  async function attempt(): Promise<T | NotYet<T>> {
    const tab = await window.tab();
    const dialog = dialogError(window);
    if (dialog) throw dialog;
    const destination = tab.loading.destination?.slice(0, 200);
    if (destination) {
      return new NotYet(`${destination} to answer`, () => {
        const message = `The page is still loading: ${destination} has not answered yet.`;
        throw new Unreadable("timeout", message, { advice: "Wait for it, or go elsewhere." });
      });
    }
    try {
      using _ = context.waitingFor("the page to be read");
      const outcome = await unlessHalted(window, tab, context, () => unlessLeaving(tab, read(tab)));
      if (outcome !== HALTED && !hasLeft(outcome)) return outcome;
    } catch (error) {
      // A document that is replaced fails whatever it was being asked, a moment before Chromium says so.
      if (error instanceof WindowseatError || ++tries > MOST_TRIES) throw error;
      await context.sleep(20 * tries);
    }
    context.signal.throwIfAborted();
    return attempt();
  }
  return context.poll({ forMs: patienceMs, everyMs: 15 }, attempt);
}
