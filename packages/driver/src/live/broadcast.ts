import type { LiveEvent, LiveView, Viewer } from "@windowseat/protocol";
import type { Tab } from "../tabs/tab.ts";
import type { BrowserWindow } from "../tabs/window.ts";
import { Pacer } from "./pacing.ts";

const QUALITY = 75;

/** A window's current tab, filmed for as long as anyone watches. */
class Broadcast {
  readonly #window: BrowserWindow;
  readonly #viewers = new Map<Viewer, Pacer<Uint8Array>>();
  #filmed: { tab: Tab; stop(): void } | undefined;
  #lastFrame: Uint8Array | undefined;
  #pageChanges = 0;

  constructor(window: BrowserWindow) {
    this.#window = window;
    window.on("changed", () => this.#follow());
    const end = (): void => [...this.#viewers.keys()].forEach((viewer) => viewer.close());
    window.once("closed", end);
  }

  add(viewer: Viewer): LiveView {
    const pacer = new Pacer<Uint8Array>((frame) => viewer.frame(frame));
    this.#viewers.set(viewer, pacer);
    // A page that stands still sends no frame.
    if (this.#lastFrame) pacer.offer(this.#lastFrame);
    this.#follow();
    return {
      input: (input) => input.type === "ack" && pacer.acknowledge(),
      close: () => this.#viewers.delete(viewer) && this.#follow(),
    };
  }

  #follow(): void {
    const tab = this.#viewers.size > 0 ? this.#window.current : undefined;
    if (tab) void this.#tellPage(tab);
    if (tab === this.#filmed?.tab) return;
    this.#filmed?.stop();
    this.#lastFrame = undefined;
    this.#filmed = tab && { tab, stop: this.#film(tab) };
  }

  #film(tab: Tab): () => void {
    const { session } = tab;
    const show = (data: string): void => {
      const frame = (this.#lastFrame = Buffer.from(data, "base64"));
      for (const pacer of this.#viewers.values()) pacer.offer(frame);
    };
    const unsubscribe = session.on("Page.screencastFrame", ({ data, sessionId }) => {
      session.send("Page.screencastFrameAck", { sessionId }).catch(() => {});
      show(data);
    });
    // A tab that is between two pages refuses to start, so each new page asks again.
    const start = (): void =>
      void session.send("Page.startScreencast", { format: "jpeg", quality: QUALITY }).catch(() => {});
    const restart = (newDocument: boolean): void => {
      if (newDocument) start();
    };
    tab.on("moved", restart);
    start();
    return () => {
      unsubscribe();
      tab.off("moved", restart);
      session.send("Page.stopScreencast").catch(() => {});
    };
  }

  async #tellPage(tab: Tab): Promise<void> {
    const change = ++this.#pageChanges;
    const { tabs } = this.#window;
    const [current, titles] = [tabs.indexOf(tab), await Promise.all(tabs.map((each) => each.title()))];
    if (change !== this.#pageChanges) return;
    const { url, loading } = tab;
    const event: LiveEvent = {
      type: "page",
      url,
      title: titles[current] ?? "",
      loading: loading.destination !== undefined || loading.parsing,
      tabs: titles,
      current,
    };
    for (const viewer of this.#viewers.keys()) viewer.event(event);
  }
}

const broadcasts = new WeakMap<BrowserWindow, Broadcast>();

/** Shows a window to a viewer, who cannot touch it. */
export function watch(window: BrowserWindow, viewer: Viewer): LiveView {
  const broadcast = broadcasts.get(window) ?? new Broadcast(window);
  broadcasts.set(window, broadcast);
  return broadcast.add(viewer);
}
