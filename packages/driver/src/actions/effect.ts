import type { Effect } from "@windowseat/protocol";
import { withDeadline } from "@windowseat/runtime";
import type { BrowserWindow } from "../tabs/window.ts";
import type { Found } from "./step.ts";

const ANSWER_MS = 300;

async function hasLeft({ document, key }: Found): Promise<boolean> {
  return document.gone || Boolean((await document.call("news", key)).targetLeft);
}

export function sentSince({ tabs }: BrowserWindow, time: number): Pick<Effect, "sent" | "requests"> {
  const requests = tabs.flatMap((tab) => tab.requests.since(time));
  return { sent: tabs.flatMap(({ traffic }) => traffic.sentSince(time)), ...(requests.length > 0 && { requests }) };
}

/** What has come of a step. `pressed` is its target, if it clicked one or pressed a key in one, and "page" for any other press. */
export async function effectOf(window: BrowserWindow, since: number, pressed?: Found | "page"): Promise<Effect> {
  const tab = window.current;
  const effect = { url: tab?.url ?? "about:blank", ...sentSince(window, since) };
  if (pressed && effect.sent.length > 0) tab?.requests.noteSecretSent();
  // A page that waits on a dialog or a server answers nothing.
  if (!tab || !pressed || window.tabWithDialog || tab.loading.destination) return effect;
  const isHere = pressed !== "page" && !pressed.document.gone && tab.frames.has(pressed.document.frameId);
  const reading = async (): Promise<Partial<Effect>> => {
    if (isHere) return pressed.document.call("news", pressed.key);
    const [{ news }, targetLeft] = await Promise.all([
      tab.frames.document().then((document) => document.call("news", null)),
      pressed === "page" ? undefined : hasLeft(pressed),
    ]);
    return { news, targetLeft };
  };
  return { ...effect, ...(await withDeadline(reading(), ANSWER_MS, "").catch(() => ({}))) };
}
