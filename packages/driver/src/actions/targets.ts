import { WindowseatError, type Target } from "@windowseat/protocol";
import type { Description, FieldOp } from "../reader-api.ts";
import type { ElementRef } from "../tabs/document.ts";
import type { Tab } from "../tabs/tab.ts";
import type { BrowserWindow } from "../tabs/window.ts";
import { byName } from "./by-name.ts";
import { accepted } from "./refusals.ts";
import { frameOf, noteTarget, within } from "./retrace.ts";
import type { Found, Step } from "./step.ts";

const FIELD_OPS: FieldOp[] = ["fill", "type", "select", "check", "upload"];

export function elementInTab(window: BrowserWindow, tab: Tab, id: number): ElementRef {
  const element = window.ids.elementOf(id);
  if (tab.frames.has(element.document.frameId)) return element;
  const index = window.tabs.findIndex(({ frames }) => frames.has(element.document.frameId));
  throw new WindowseatError(
    "wrong_target",
    `Id ${id} is in another tab. Switch to it first with {"op": "tab", "index": ${index}}.`,
  );
}

function foundOf(element: ElementRef, description: Description): Found {
  const [role, name] = [description.listed?.role ?? description.role, description.listed?.name || description.name];
  return {
    ...element,
    ...description,
    label: [role, name && JSON.stringify(name), description.place].filter(Boolean).join(" "),
  };
}

export async function described(element: ElementRef, subject = "The element"): Promise<Found> {
  return foundOf(element, accepted(subject, await element.document.call("describe", element.key)));
}

/** Finds what a step is about, and notes it on the step. */
export async function findTarget(step: Step, target: Target & { element?: ElementRef; op?: string }): Promise<Found> {
  const { id, op = "" } = target;
  const element =
    target.element ??
    (id === undefined
      ? await byName(
          step,
          target,
          FIELD_OPS.find((each) => each === op),
        )
      : elementInTab(step.window, step.tab, id));
  const purpose = op === "upload" ? "files" : /^(fill|type|press|focus|select)$/.test(op) ? "keys" : "mouse";
  const [examined, frame] = await Promise.all([
    element.document.call("examine", element.key, purpose),
    frameOf(step.tab, element.document),
  ]);
  const { description, located } = accepted(target.element || id === undefined ? "The element" : `Id ${id}`, examined);
  noteTarget(step, located && within(frame, located));
  return (step.target = foundOf(element, description));
}

export async function focusedElement({ tab }: Step): Promise<Found | undefined> {
  const focused = await tab.frames.askAll(async (document) => {
    const key = await document.call("focused");
    return key === null ? undefined : described({ document, key });
  }, 500);
  return focused.find(Boolean);
}
