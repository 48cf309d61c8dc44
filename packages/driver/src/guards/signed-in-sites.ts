// Code in a page can read its site's cookies and storage, and so carry a login away. The model's code therefore does
// not run on a site where a person or a secret may have signed in, and what it left there earlier is removed first.
import { EVERY_SITE, isListed, WindowseatError, type Chromium, type Definition } from "@windowseat/protocol";
import type { Tab } from "../tabs/tab.ts";
import type { BrowserWindow } from "../tabs/window.ts";
import { clearOfCode, familyOf } from "./evaluate-rule.ts";
import { originOf, siteOf } from "./site.ts";

/** What can keep code for a later visit. */
const CODE_STORES = ["service_workers", "cache_storage"];

/** One browser's signed-in sites. They are saved with its logins. */
export class SignedInSites {
  readonly #chromium: Chromium;
  readonly #definition: Definition;
  readonly #windows: Set<BrowserWindow>;
  readonly #clients: ReadonlySet<unknown>;
  readonly #adding = new Map<string, Promise<void>>();

  constructor(chromium: Chromium, definition: Definition, windows: Set<BrowserWindow>, clients: ReadonlySet<unknown>) {
    this.#clients = clients;
    this.#chromium = chromium;
    this.#definition = definition;
    this.#windows = windows;
  }

  /** The origins in a tab on which the model's code may run. They are noted, for when one of them is signed in to. */
  admitCode(tab: Tab): string[] {
    const isOpen = (origin: string): boolean => !this.#has(origin) || this.#isListed(origin);
    const open = isOpen(originOf(tab.url)) ? tab.frames.urls().map(originOf).filter(isOpen) : [];
    for (const origin of open) this.#chromium.siteHistory.evaluatedOrigins.add(origin);
    return open;
  }

  /** Resolves once the sites of these addresses are saved as signed in, and are free of the model's code. */
  async add(urls: string[]): Promise<void> {
    const sites = new Set(urls.flatMap((url) => siteOf(url) ?? []));
    await Promise.all([...sites].map((site) => this.#addOnce(site)));
  }

  /**
   * A login often ends on another site than the one that took the password. So a site also counts if a person is shown
   * it or a developer's program opens it, if a signed-in site sends a tab there, or if it shows one in a frame or a popup.
   */
  watch(tab: Tab): void {
    const add = (urls: string[]): void => void this.add(urls).catch(() => {});
    tab.on("frameArrived", () => {
      const window = [...this.#windows].find(({ tabs }) => tabs.includes(tab));
      if (window?.held || this.#clients.size > 0) add(tab.frames.urls());
      else if (tab.frames.urls().some((url) => this.#has(url))) add([tab.url, tab.opener?.url ?? ""]);
    });
    tab.session.on("Network.requestWillBeSent", ({ type, frameId, request, redirectResponse }) => {
      if (type === "Document" && frameId === tab.targetId && this.#has(redirectResponse?.url ?? "")) add([request.url]);
    });
    // Only a page asks for a navigation in this way. An address that the agent opens does not.
    tab.session.on("Page.frameRequestedNavigation", ({ frameId, url }) => {
      if (frameId === tab.targetId && this.#has(tab.url)) add([url]);
    });
  }

  #has(url: string): boolean {
    const [site, { signedInSites }] = [siteOf(url), this.#chromium.siteHistory];
    return site !== undefined && (signedInSites.has(site) || signedInSites.has(EVERY_SITE));
  }

  #isListed(origin: string): boolean {
    return isListed(this.#definition.evaluateOn, origin);
  }

  #addOnce(site: string): Promise<void> {
    let adding = this.#adding.get(site);
    if (adding) return adding;
    adding = this.#add(site);
    this.#adding.set(site, adding);
    adding.catch(() => this.#adding.delete(site));
    return adding;
  }

  async #add(site: string): Promise<void> {
    const { siteHistory } = this.#chromium;
    siteHistory.signedInSites.add(site);
    const origins = [...siteHistory.evaluatedOrigins].filter(
      (origin) => siteOf(origin) === site && !this.#isListed(origin),
    );
    if (origins.length > 0) await this.#removeCode(origins);
    for (const origin of origins) siteHistory.evaluatedOrigins.delete(origin);
    await siteHistory.save();
  }

  /** From every window of the browser, since they all share one storage. */
  async #removeCode(origins: string[]): Promise<void> {
    const hadStoredCode = await this.#emptyCodeStores(origins);
    for (const window of this.#windows) {
      for (const tab of window.tabs.slice()) {
        // An empty popup has its opener's origin, which its address does not tell.
        const mayReach = (member: Tab): boolean =>
          (member.opener !== undefined && originOf(member.url) === "null") ||
          member.frames.urls().some((url) => origins.includes(originOf(url)));
        if (tab.closed || !familyOf(window, tab).some(mayReach)) continue;
        tab.past.evaluated ||= hadStoredCode;
        await clearOfCode(window, tab).catch(() => window.source.closeTab(tab));
      }
    }
    // Code that still ran during the first pass may have stored more.
    await this.#emptyCodeStores(origins);
  }

  /** Says whether they held anything. */
  async #emptyCodeStores(origins: string[]): Promise<boolean> {
    // These commands need a page's session, which says whose storage is meant.
    const session = [...this.#windows].flatMap(({ tabs }) => tabs).find(({ crashed }) => !crashed)?.session;
    if (!session) throw new WindowseatError("page_lost", "The tab has closed. Open the page again.");
    const emptying = origins.map(async (origin) => {
      const { usageBreakdown } = await session.send("Storage.getUsageAndQuota", { origin });
      await session.send("Storage.clearDataForOrigin", { origin, storageTypes: CODE_STORES.join(",") });
      return usageBreakdown.some(({ storageType, usage }) => usage > 0 && CODE_STORES.includes(storageType));
    });
    return (await Promise.all(emptying)).includes(true);
  }
}
