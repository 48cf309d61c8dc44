import { once } from "node:events";
import { createRequire } from "node:module";
import type { CdpEnd, CdpEvents, CdpSession, Chromium, Definition } from "@windowseat/protocol";
import { withDeadline } from "@windowseat/runtime";
import type { BrowserType, Page } from "playwright-core";
import { followCode } from "../guards/evaluate-rule.ts";
import { guardHumanOnly } from "../guards/human-only.ts";
import { SignedInSites } from "../guards/signed-in-sites.ts";
import { watchDownloads } from "./downloads.ts";
import { Tab } from "./tab.ts";
import { BrowserWindow, type TabSource, type WindowFiles } from "./window.ts";

const OPENING_MS = 20_000;

/** With `import`, Node would read and scan Playwright's large files once more, for the names that they export. */
const loadPlaywright = (): { chromium: BrowserType } => createRequire(import.meta.url)("playwright-core");

/** Drives one browser: gives each tab that appears in it to the window that it belongs to. */
export class Driver implements TabSource {
  readonly chromium: Chromium;
  readonly definition: Definition;
  readonly signedInSites: SignedInSites;
  readonly clients = new Set<CdpEnd>();
  readonly #session: CdpSession;
  readonly #windows = new Set<BrowserWindow>();
  readonly #tabs = new Map<string, { tab: Tab; page: PromiseWithResolvers<Page> }>();
  readonly #opening = new Set<Promise<unknown>>();
  readonly #claimed = new WeakSet<Tab>();
  /** The tab that Chromium started with, until a window takes it. */
  #firstTab: Promise<Tab> | undefined;

  private constructor(chromium: Chromium, definition: Definition, session: CdpSession) {
    this.chromium = chromium;
    this.definition = definition;
    this.#session = session;
    this.signedInSites = new SignedInSites(chromium, definition, this.#windows, this.clients);
  }

  /** Playwright takes about as long to load as Chromium does to start, so the two should overlap. */
  static preload(): void {
    try {
      loadPlaywright();
    } catch {
      // `attach` fails in the same way, and has a caller to tell.
    }
  }

  static async attach(chromium: Chromium, definition: Definition): Promise<Driver> {
    const [transport, session] = await Promise.all([chromium.openTransport(), chromium.openSession()]);
    const driver = new Driver(chromium, definition, session);
    const [context] = (
      await loadPlaywright().chromium.connectOverCDP(transport, { artifactsDir: chromium.artifactsDir })
    ).contexts();
    // Playwright dismisses a dialog that nobody listens for.
    context?.on("dialog", () => {});
    const pair = (page: Page): void => void driver.#pair(page).catch(() => {});
    context?.on("page", pair);
    chromium.ended.addEventListener("abort", () => driver.#windows.forEach((window) => window.emit("closed")));
    session.on("Target.attachedToTarget", (event) => driver.#arrive(event));
    session.on("Target.detachedFromTarget", ({ targetId = "" }) => driver.#leave(targetId));

    const watching = Promise.all([
      guardHumanOnly(session, definition.humanOnly, driver.#windows),
      watchDownloads(session, chromium.artifactsDir, (frameId) =>
        [...driver.#windows].find(({ tabs, sideTabs }) =>
          [...tabs, ...sideTabs].some(({ frames }) => frames.has(frameId)),
        ),
      ),

      session.send("Target.setAutoAttach", {
        autoAttach: true,
        waitForDebuggerOnStart: true,
        flatten: true,
        filter: [{ type: "page" }],
      }),
    ]);
    driver.#firstTab = driver.#claim(watching.then(() => ({ targetId: chromium.firstTabId })));
    driver.#firstTab.catch(() => {});
    await watching;
    context?.pages().forEach(pair);
    return driver;
  }

  isHeld(): boolean {
    return [...this.#windows].some(({ held }) => held);
  }

  openWindow(files: WindowFiles, nextId: number): BrowserWindow {
    const window = new BrowserWindow(this, files, nextId);
    followCode(window);
    this.#windows.add(window);
    return window;
  }

  async closeWindow(window: BrowserWindow): Promise<void> {
    this.#windows.delete(window);
    window.emit("closed");
    await Promise.all(window.tabs.map((tab) => this.closeTab(tab)));
  }

  /** Each tab gets a Chromium window of its own: a plain new tab would land in whichever thread's was last in front. */
  async openTab(): Promise<Tab> {
    const first = this.#firstTab;
    this.#firstTab = undefined;
    const ready = first && (await first.catch(() => undefined));
    if (ready && !ready.crashed && !ready.closed) return ready;
    const blank = { url: "about:blank", newWindow: true, ...this.definition.viewport };
    return this.#claim(this.#session.send("Target.createTarget", blank));
  }

  async #claim(target: Promise<{ targetId: string }>): Promise<Tab> {
    const opening = target.then(({ targetId }) => this.#whenReady(targetId));
    this.#opening.add(opening);
    try {
      return await withDeadline(opening, OPENING_MS, "The browser did not open a tab in time. Call again.");
    } finally {
      this.#opening.delete(opening);
    }
  }

  async #whenReady(targetId: string): Promise<Tab> {
    const tab = this.#tabs.get(targetId)?.tab;
    if (!tab) throw new Error("Chromium opened a tab and did not attach it.");
    this.#claimed.add(tab);
    // A renderer that dies now never answers. The next look at the window replaces its tab.
    await Promise.all([Promise.race([tab.ready, tab.crashed || once(tab, "crashed")]), this.#locate(tab)]);
    return tab;
  }

  async closeTab(tab: Tab): Promise<void> {
    if (tab.closed) return;
    await withDeadline(
      this.#session.send("Target.closeTarget", { targetId: tab.targetId }),
      5000,
      "The tab did not close. Call again.",
    );
    this.#leave(tab.targetId);
  }

  #windowWith(test: (tab: Tab) => boolean): BrowserWindow | undefined {
    return [...this.#windows].find(({ tabs }) => tabs.some(test));
  }

  async #locate(tab: Tab): Promise<void> {
    tab.chromiumWindow = (await this.#session.send("Browser.getWindowForTarget", { targetId: tab.targetId })).windowId;
  }

  #arrive({ sessionId, targetInfo: { targetId, openerId = "" } }: CdpEvents["Target.attachedToTarget"][0]): void {
    const page = Promise.withResolvers<Page>();
    const { chromium, definition } = this;
    const tab = new Tab({
      targetId,
      session: this.#session.child(sessionId),
      page: page.promise,
      chromium,
      definition,
    });
    this.#tabs.set(targetId, { tab, page });
    tab.opener = this.#tabs.get(openerId)?.tab;
    tab.founder = tab.opener?.founder ?? targetId;
    this.signedInSites.watch(tab);
    const placed = this.#place(tab);
    tab.placed = placed.catch(() => {});
    placed.then((isPlaced) => (isPlaced ? undefined : this.#closeIfNobodys(tab))).catch(() => {});
  }

  /** Gives a tab that a page opened to that page's window. Says whether there is such a window. */
  async #place(tab: Tab): Promise<boolean> {
    const byOpener = this.#windowWith((other) => other === tab.opener);
    byOpener?.adoptPopup(tab);
    await this.#locate(tab);
    if (byOpener) return true;
    const byPlace = this.#windowWith((other) => other !== tab && other.chromiumWindow === tab.chromiumWindow);
    byPlace?.adoptPopup(tab);
    return byPlace !== undefined;
  }

  async #closeIfNobodys(tab: Tab): Promise<void> {
    await Promise.allSettled(this.#opening);
    // A tab that is nobody's, such as one that a service worker opened, must not be given to just any thread.
    if (!this.#claimed.has(tab)) await this.closeTab(tab);
  }

  #leave(targetId: string): void {
    this.#tabs.get(targetId)?.tab.markClosed();
    this.#tabs.delete(targetId);
  }

  async #pair(page: Page): Promise<void> {
    const session = await page.context().newCDPSession(page);
    const { targetInfo } = await session.send("Target.getTargetInfo");
    const known = this.#tabs.get(targetInfo.targetId);
    page.on("pageerror", ({ message }) => known?.tab.emit("pageError", message.slice(0, 200)));
    if (this.definition.debugOn)
      page.on("console", (entry) => {
        // Chromium adds an entry for each failed request, and those are listed with more detail.
        if (entry.type() === "error" && !entry.text().startsWith("Failed to load resource"))
          known?.tab.emit("consoleError", entry.text());
      });
    known?.page.resolve(page);
    await session.detach();
  }
}
