import type { PageAction, Retrace } from "@windowseat/protocol";
import type { CallContext } from "@windowseat/runtime";
import type { Description, Point } from "../reader-api.ts";
import type { ElementRef } from "../tabs/document.ts";
import type { Tab } from "../tabs/tab.ts";
import type { BrowserWindow } from "../tabs/window.ts";

/** What only a script or a procedure can ask for: elements that it found, text that names no secret, a shorter wait, and raw input. */
export type Command =
  | (PageAction & { element?: ElementRef; toElement?: ElementRef; literal?: boolean; patienceMs?: number })
  | { op: "focus"; element: ElementRef }
  | { op: "key"; action: "down" | "up" | "insertText"; key: string }
  | ({ op: "mouse"; action: "move" | "down" | "up" | "wheel"; steps?: number } & Partial<Point>);

export type CommandOf<Op extends Command["op"]> = Command & { op: Op };

/** An element that a step is about. */
export interface Found extends ElementRef, Description {
  /** As results name it: `button "Save"`. */
  label: string;
}

/** One step under way. */
export interface Step {
  window: BrowserWindow;
  tab: Tab;
  context: CallContext;
  target?: Found;
  /** Where a drag ends. */
  to?: Found;
  /** What the step did, in the past tense. It is set just before the input is sent, which may never be answered. */
  did?: string;
  retrace: Retrace;
}
