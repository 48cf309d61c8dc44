import type { LiveInput, LiveView, Viewer } from "@windowseat/protocol";
import type { Tab } from "../tabs/tab.ts";
import type { BrowserWindow } from "../tabs/window.ts";
import { sendInput } from "./input.ts";

const QUALITY = 75;

/** Shows a window's current tab to a person, and passes their mouse and keyboard on to it. */
export function openLiveView(window: BrowserWindow, viewer: Viewer): LiveView {
  let shown: { tab: Tab; stop(): void } | undefined;
  let [waiting, unsent]: [boolean, Uint8Array | undefined] = [false, undefined];

  function offer(frame: Uint8Array | undefined): void {
    unsent = waiting ? frame : undefined;
    if (waiting || !frame) return;
    waiting = true;
    viewer.frame(frame);
  }

  function follow(): void {
    const tab = window.current;
    void tab?.title().then((title) => viewer.event({ type: "page", url: tab.url, title }));
    if (!tab || tab === shown?.tab) return;
    shown?.stop();
    const { session } = tab;
    const unsubscribe = session.on("Page.screencastFrame", ({ data, sessionId }) => {
      session.send("Page.screencastFrameAck", { sessionId }).catch(() => {});
      offer(Buffer.from(data, "base64"));
    });
    session.send("Page.startScreencast", { format: "jpeg", quality: QUALITY }).catch(() => {});
    // A page that stands still sends no frame.
    session.send("Page.captureScreenshot", { format: "jpeg", quality: QUALITY }).then(
      ({ data }) => offer(Buffer.from(data, "base64")),
      () => {},
    );
    shown = { tab, stop: unsubscribe };
  }

  const showPopup = (tab: Tab): void => window.switchTo(tab);
  window.on("changed", follow).on("popup", showPopup);
  follow();
  return {
    input(input: LiveInput): void {
      if (input.type === "ack") {
        waiting = false;
        offer(unsent);
      } else if (shown) sendInput(shown.tab, input, window.source.definition.viewport).catch(() => {});
    },
    close(): void {
      window.off("changed", follow).off("popup", showPopup);
      shown?.stop();
      shown?.tab.session.send("Page.stopScreencast").catch(() => {});
      shown = undefined;
    },
  };
}
