import { abortable } from "@windowseat/protocol";
import type { Tab } from "./tab.ts";
import type { BrowserWindow } from "./window.ts";

export const HALTED = Symbol("halted");

/**
 * A page that opens a dialog, or closes, never answers the command that it was given. This gives up on `work` then,
 * and tells it so by its signal.
 */
export async function unlessHalted<T>(
  window: BrowserWindow,
  tab: Tab,
  signal: AbortSignal,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T | typeof HALTED> {
  const halt = new AbortController();
  const isHalted = (): boolean => tab.closed || window.tabWithDialog !== undefined;
  const check = (): void => {
    if (isHalted()) halt.abort(HALTED);
  };
  if (isHalted()) return HALTED;
  window.on("halted", check);
  const running = AbortSignal.any([signal, halt.signal]);
  try {
    return await abortable(work(running), running);
  } catch (error) {
    if (error === HALTED || (isHalted() && !signal.aborted)) return HALTED;
    throw error;
  } finally {
    window.off("halted", check);
  }
}
