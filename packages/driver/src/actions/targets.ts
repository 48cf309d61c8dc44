import { WindowseatError, type Target } from "@windowseat/protocol";
import { NotYet } from "@windowseat/runtime";
import type { Ids } from "../snapshot/ids.ts";
import { controlsOf, visibleText, type Control } from "../snapshot/lines.ts";
import { readPage } from "../snapshot/read-page.ts";
import type { ElementRef } from "../tabs/document.ts";
import type { Tab } from "../tabs/tab.ts";
import type { BrowserWindow } from "../tabs/window.ts";
import { candidatesFor } from "./matching.ts";
import { accepted } from "./refusals.ts";
import { located, noteTarget } from "./retrace.ts";
import type { Found, Step } from "./step.ts";

/** How long a step waits for its target to appear, to be enabled or to come clear. */
export const TARGET_PATIENCE_MS = 1200;
/** How long a name is waited for while the page is still loading or drawing its controls. */
const ARRIVING_PATIENCE_MS = 10_000;
const MOST_LISTED = 8;

type Placed = Control & { line: string; inModal: boolean };

export function elementInTab(window: BrowserWindow, tab: Tab, id: number): ElementRef {
  const element = window.ids.elementOf(id);
  if (tab.frames.has(element.document.frameId)) return element;
  const index = window.tabs.findIndex(({ frames }) => frames.has(element.document.frameId));
  throw new WindowseatError(
    "wrong_target",
    `Id ${id} is in another tab. Switch to it first with {"op": "tab", "index": ${index}}.`,
  );
}

export async function described(element: ElementRef, subject = "The element"): Promise<Found> {
  const description = accepted(subject, await element.document.call("describe", element.key));
  return {
    ...element,
    ...description,
    label: `${description.role}${description.name && ` ${JSON.stringify(description.name)}`}`,
  };
}

function listed(controls: Placed[], ids: Ids): string {
  const lines = controls.slice(0, MOST_LISTED).map(({ serial, key, role, name, line }) => {
    const around = visibleText(line).replace(/\s+/g, " ").trim();
    return `\n[${ids.idOf(serial, key)} ${role} ${JSON.stringify(name.slice(0, 80))}]${around === name ? "" : ` in ${JSON.stringify(around.slice(0, 100))}`}`;
  });
  return lines.join("") + (controls.length > MOST_LISTED ? `\nand ${controls.length - MOST_LISTED} more` : "");
}

function byName({ window: { ids, unsettled }, tab, context }: Step, { role, name }: Target): Promise<ElementRef> {
  const sought = `${role ?? "control"}${name === undefined ? "" : ` named ${JSON.stringify(name)}`}`;
  let lastSign = { controls: -1, at: 0 };
  return context.poll<ElementRef>({ forMs: ARRIVING_PATIENCE_MS, everyMs: 80 }, async () => {
    const { lines, modalLines } = await readPage(tab, ids);
    const controls = lines.flatMap((line, index) =>
      controlsOf(line).map((control) => ({ ...control, line, inModal: index < modalLines })),
    );
    const everywhere = candidatesFor(controls, role, name);
    // What is behind a modal dialog is out of a person's reach, so it makes no name ambiguous.
    const candidates = everywhere.some(({ inModal }) => inModal)
      ? everywhere.filter(({ inModal }) => inModal)
      : everywhere;
    if (candidates.length > 1)
      throw new WindowseatError("ambiguous", `More than one ${sought} is on the page.`, {
        advice: `Give the id of the one you mean:${listed(candidates, ids)}`,
      });
    const [only] = candidates;
    const document = only && ids.documentOf(only.serial);
    if (only && document) return { document, key: only.key };
    const giveUp = (): never => {
      const near = role && name ? candidatesFor(controls, undefined, name) : [];
      const advice =
        near.length > 0 ? `These have that name:${listed(near, ids)}` : "Pick one from the page, or wait for it first.";
      throw new WindowseatError("not_found", `No ${sought} is on the page.`, { advice, reason: "no_such_control" });
    };
    const now = performance.now();
    const isArriving = Boolean(unsettled) || tab.loading.parsing || controls.length > lastSign.controls;
    if (isArriving) lastSign = { controls: controls.length, at: now };
    return now - lastSign.at < TARGET_PATIENCE_MS ? new NotYet(`a ${sought}`, giveUp) : giveUp();
  });
}

/** Finds what a step is about, and notes it on the step. */
export async function findTarget(step: Step, target: Target & { element?: ElementRef; op?: string }): Promise<Found> {
  const { id, op = "" } = target;
  const element =
    target.element ?? (id === undefined ? await byName(step, target) : elementInTab(step.window, step.tab, id));
  const purpose = op === "upload" ? "files" : /^(fill|type|press|focus|select)$/.test(op) ? "keys" : "mouse";
  const [found, place] = await Promise.all([
    described(element, target.element || id === undefined ? undefined : `Id ${id}`),
    located(step.tab, element, purpose),
  ]);
  noteTarget(step, place);
  return (step.target = found);
}

export async function focusedElement({ tab }: Step): Promise<Found | undefined> {
  const focused = await tab.frames.askAll(async (document) => {
    const key = await document.call("focused");
    return key === null ? undefined : described({ document, key });
  }, 500);
  return focused.find(Boolean);
}
