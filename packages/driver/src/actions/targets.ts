import { WindowseatError, type Target } from "@windowseat/protocol";
import type { FieldOp } from "../reader-api.ts";
import type { ElementRef } from "../tabs/document.ts";
import type { Tab } from "../tabs/tab.ts";
import type { BrowserWindow } from "../tabs/window.ts";
import { byName } from "./by-name.ts";
import { accepted } from "./refusals.ts";
import { located, noteTarget } from "./retrace.ts";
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

export async function described(element: ElementRef, subject = "The element"): Promise<Found> {
  const description = accepted(subject, await element.document.call("describe", element.key));
  const [role, name] = [description.listed?.role ?? description.role, description.listed?.name || description.name];
  return { ...element, ...description, label: `${role}${name && ` ${JSON.stringify(name)}`}` };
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
