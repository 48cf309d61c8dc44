import { EventEmitter } from "node:events";
import {
  LIMITS,
  WindowseatError,
  type CdpEnd,
  type Chromium,
  type Definition,
  type Secrets,
} from "@windowseat/protocol";
import { answerWithSecret } from "../guards/http-login.ts";
import { Ids } from "../snapshot/ids.ts";
import { watchDiagnostics } from "./diagnostics.ts";
import { Notices } from "./notices.ts";
import type { SavedStorage } from "./storage.ts";
import type { Tab } from "./tab.ts";
import type { FailedRequest } from "./traffic.ts";

/** Where a window's downloads are kept. */
export interface WindowFiles {
  /** Returns the name under which the file is kept. */
  keep(name: string, bytes: Uint8Array): Promise<string>;
  read(name: string): Promise<Uint8Array>;
}

/** What a window needs of its browser. */
export interface TabSource {
  readonly chromium: Chromium;
  readonly definition: Definition;
  /** The browser's `SignedInSites`, which imports this file. */
  readonly signedInSites: { admitCode(tab: Tab): string[]; add(urls: string[]): Promise<void> };
  /** The developer's programs that are connected over DevTools. */
  readonly clients: Set<CdpEnd>;
  /** Whether a person holds any of its windows. */
  isHeld(): boolean;
  openTab(): Promise<Tab>;
  closeTab(tab: Tab): Promise<void>;
}

/** What brings a window back after its browser has stopped. */
export interface WindowState {
  tabs: string[];
  /** For each tab, in their order. */
  sessionStorage?: SavedStorage[];
  current: number;
  nextId: number;
}

/** `kept` is the download's name, unless it failed. */
export interface DownloadEnd {
  kept?: string;
}

interface WindowEvents {
  /** Another tab is current, or the tabs or their addresses changed. */
  changed: [];
  popup: [Tab];
  downloadEnded: [DownloadEnd];
  /** The page stands still: it waits on a dialog, or it has crashed or closed. */
  halted: [Tab];
  closed: [];
}

/** One thread's tabs in a browser. */
export class BrowserWindow extends EventEmitter<WindowEvents> {
  readonly tabs: Tab[] = [];
  /** Tabs that fetch a file for this window, and that nobody is shown. */
  readonly sideTabs = new Set<Tab>();
  readonly notices = new Notices();
  readonly downloading = new Map<string, string>();
  readonly ids: Ids;
  readonly files: WindowFiles;
  readonly source: TabSource;
  /** Its caller's, as of the latest call. */
  secrets: Secrets = {};
  /** A person holds it. */
  held = false;
  inCall = false;
  downloadBeganAt = 0;
  /** What the last step did not wait out. */
  unsettled: string | undefined;
  restoring = false;
  #current: Tab | undefined;
  #failure: WindowseatError | undefined;

  constructor(source: TabSource, files: WindowFiles, nextId: number) {
    super();
    this.setMaxListeners(0);
    this.source = source;
    this.files = files;
    this.ids = new Ids(nextId);
  }

  get current(): Tab | undefined {
    return this.#current;
  }

  /** The current tab; a blank one if the last has closed. */
  async tab(): Promise<Tab> {
    return this.#current ?? this.openTab();
  }

  /** A dialog stops every tab that shares its process, so any tab's dialog is the window's. */
  get tabWithDialog(): Tab | undefined {
    return this.#current?.dialog ? this.#current : this.tabs.find(({ dialog }) => dialog);
  }

  get state(): WindowState {
    const tabs = this.tabs.map(({ url, loading }) => (url === "about:blank" ? (loading.destination ?? url) : url));
    const sessionStorage = this.tabs.map((tab) => tab.sessionStorage.saved);
    const current = this.#current ? this.tabs.indexOf(this.#current) : 0;
    return { tabs, sessionStorage, current, nextId: this.ids.next };
  }

  /** A navigation failed, or a request was held back. The step that is under way, if one is, fails with this. */
  fail(error: WindowseatError): void {
    this.#failure ??= error;
  }

  takeFailure(): WindowseatError | undefined {
    const failure = this.#failure;
    this.#failure = undefined;
    return failure;
  }

  /** For a failure that no step caused. */
  noticeFailure(): void {
    const failure = this.takeFailure();
    if (failure) this.notices.add(failure.message);
  }

  switchTo(tab: Tab): void {
    this.#current = tab;
    tab.session.send("Page.bringToFront").catch(() => {});
    this.emit("changed");
  }

  async openTab(): Promise<Tab> {
    if (this.tabs.length >= LIMITS.tabs)
      throw new WindowseatError("too_large", `A window holds at most ${LIMITS.tabs} tabs. Close one first.`);
    const tab = await this.source.openTab();
    this.#add(tab);
    this.switchTo(tab);
    return tab;
  }

  adoptPopup(tab: Tab): void {
    if (this.tabs.length >= LIMITS.tabs) {
      this.notices.add(`The page opened a tab, which was closed: a window holds at most ${LIMITS.tabs}.`);
      return void this.source.closeTab(tab).catch(() => {});
    }
    if (tab.opener) tab.sessionStorage.inherit(tab.opener.sessionStorage);
    tab.traffic.beginStep();
    this.#add(tab);
    const index = this.tabs.length - 1;
    this.notices.add(`The page opened tab ${index}. To work there, use {"op": "tab", "index": ${index}}.`);
    this.emit("popup", tab);
    this.emit("changed");
  }

  /** Puts a fresh tab in the place of one that crashed or hangs, at the same address. */
  async replace(tab: Tab): Promise<Tab> {
    const [fresh, wasCurrent] = [await this.source.openTab(), this.#current === tab];
    await fresh.sessionStorage.restore(fresh.session, tab.sessionStorage.saved);
    this.#add(fresh, this.tabs.indexOf(tab));
    if (wasCurrent) this.switchTo(fresh);
    await this.source.closeTab(tab);
    return fresh;
  }

  #add(tab: Tab, index = this.tabs.length): void {
    this.tabs.splice(index, 0, tab);
    tab.logIn = (challenge) => answerWithSecret(this.secrets, this.source.signedInSites, challenge);
    tab.secrets = () => this.secrets;
    watchDiagnostics(
      tab,
      this.source.definition.debugOn ?? [],
      (line) => this.held || this.notices.addDiagnostic(line),
    );
    tab.on("moved", () => this.emit("changed"));
    tab.on(
      "moved",
      (newDocument) =>
        newDocument &&
        tab.challenged &&
        this.notices.add("The site asks for a user name and password (HTTP authentication). Hand off."),
    );
    tab.on("dialog", () => this.emit("halted", tab));
    tab.on("crashed", () => this.emit("halted", tab));
    tab.on("failedRequest", (failure) => this.#noteFailure(tab, failure));
    tab.on(
      "pageError",
      (message) => tab === this.#current && this.notices.addMinor(`Page error: ${JSON.stringify(message)}`),
    );
    tab.once("closed", () => this.#remove(tab));
  }

  #remove(tab: Tab): void {
    const index = this.tabs.indexOf(tab);
    this.tabs.splice(index, 1);
    if (tab === this.#current) {
      this.#current = undefined;
      const next = tab.opener && !tab.opener.closed ? tab.opener : (this.tabs[index - 1] ?? this.tabs[0]);
      if (next) this.switchTo(next);
      if (next) this.notices.add(`The tab has closed; tab ${this.tabs.indexOf(next)} is current again.`);
    }
    this.emit("halted", tab);
    this.emit("changed");
  }

  #noteFailure(tab: Tab, { url, errorText, isNavigation }: FailedRequest): void {
    const known = this.source.chromium.egressFailure(url);
    if (isNavigation && tab === this.#current) {
      // A status of 400 or more with no body is still the site's answer, and the result shows it.
      if (errorText === "net::ERR_HTTP_RESPONSE_CODE_FAILURE") return;
      const message =
        known?.message ??
        `${url.slice(0, 200)} could not be loaded (${errorText}). Check the address, or try again later.`;
      this.fail(new WindowseatError(known?.code ?? "navigation_failed", message));
    } else if (known?.code === "blocked") this.notices.addMinor(`A request was blocked: ${known.message}`);
  }
}
