import type { Action } from "@windowseat/protocol";
import type { Description, Point } from "../reader-api.ts";
import type { ElementRef } from "../tabs/document.ts";
import type { Tab } from "../tabs/tab.ts";
import type { BrowserWindow } from "../tabs/window.ts";

/** What only a script can ask for: elements that its locators found, and the raw mouse and keyboard. */
export type Command =
  | (Action & { element?: ElementRef; toElement?: ElementRef })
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
  signal: AbortSignal;
  target?: Found;
  /** What the step did, in the past tense. It is set just before the input is sent, which may never be answered. */
  did?: string;
}
