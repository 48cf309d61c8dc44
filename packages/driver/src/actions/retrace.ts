// Notes what an exported test needs to take a step again. None of it may make the step fail.
import type { Retrace } from "@windowseat/protocol";
import type { Located, Purpose } from "../reader-api.ts";
import type { ElementRef, PageDocument } from "../tabs/document.ts";
import type { Tab } from "../tabs/tab.ts";
import type { BrowserWindow } from "../tabs/window.ts";
import { isRefusal } from "./refusals.ts";
import type { Step } from "./step.ts";

const shortId = ({ targetId }: Tab): string => targetId.slice(0, 8);

export function tabsOf({ tabs, current }: BrowserWindow, began: Tab): Retrace["tabs"] {
  return { began: shortId(began), ended: current && shortId(current), open: tabs.map(shortId) };
}

/** A Playwright locator for the element, from the page down through its frames. */
export async function located(
  tab: Tab,
  { document, key }: ElementRef,
  purpose: Purpose = "mouse",
): Promise<Located | undefined> {
  const [inner, frame] = await Promise.all([
    document.call("locate", key, purpose).catch(() => undefined),
    frameOf(tab, document),
  ]);
  return inner && !isRefusal(inner) ? within(frame, inner) : undefined;
}

/** The part of a locator that leads into a document. */
export async function frameOf(tab: Tab, document: PageDocument): Promise<Located | undefined> {
  const owner = await tab.frames.ownerOf(document).catch(() => null);
  if (owner === undefined) return { chain: [], closedRoots: false, unfocusedText: false };
  const found = owner && (await located(tab, owner));
  return found ? { ...found, chain: [...found.chain, ["contentFrame"]] } : undefined;
}

export function within(frame: Located | undefined, inner: Located): Located | undefined {
  return (
    frame && { ...inner, chain: [...frame.chain, ...inner.chain], closedRoots: inner.closedRoots || frame.closedRoots }
  );
}

export function noteTarget({ retrace }: Step, found: Located | undefined): void {
  retrace.target = found?.chain;
  retrace.by = found?.unfocusedText ? "append" : undefined;
  retrace.closedRoots ||= found?.closedRoots || undefined;
}

export async function noteOther({ tab, retrace }: Step, element: ElementRef): Promise<void> {
  const found = await located(tab, element);
  if (found) (retrace.others ??= []).push(found.chain);
}

export async function noteScrolled({ tab, retrace }: Step): Promise<void> {
  retrace.scrolled = await (await tab.frames.document()).call("scrollPosition");
}
