import type { CdpSession } from "@windowseat/protocol";

/** A page may ask to navigate and then not do so: the link was `mailto:`, or a script took it over. */
const REQUEST_PATIENCE_MS = 250;

/** How far a tab's main frame is with its navigation. */
export class Loading {
  url = "about:blank";
  status: number | undefined;
  /** Where the tab is going. Until the answer arrives, Chromium holds back every command to the page. */
  destination: string | undefined;
  parsing = false;
  /** The document is the answer to a form, which a reload would send again. */
  posted = false;
  #postedLoader: string | undefined;
  #loaderId: string | undefined;
  #requestedAt = 0;
  #command: Promise<unknown> | undefined;
  #answer: { loaderId: string; status: number } | undefined;

  constructor(session: CdpSession, mainId: string, onChange: (newDocument: boolean) => void) {
    session.on("Page.frameRequestedNavigation", ({ frameId, disposition }) => {
      if (frameId === mainId && disposition === "currentTab") this.#requestedAt = Date.now();
    });
    session.on("Page.frameStartedNavigating", ({ frameId, url, loaderId, navigationType }) => {
      if (frameId !== mainId || /sameDocument/i.test(navigationType)) return;
      [this.destination, this.#loaderId, this.#requestedAt, this.#command] = [url, loaderId, 0, undefined];
      onChange(false);
    });
    session.on("Network.requestWillBeSent", ({ type, frameId, loaderId, request }) => {
      if (type === "Document" && frameId === mainId)
        this.#postedLoader = request.method === "GET" ? undefined : loaderId;
    });
    session.on("Network.responseReceived", ({ type, frameId, loaderId, response }) => {
      if (type === "Document" && frameId === mainId) this.#answer = { loaderId, status: response.status };
    });
    session.on("Network.loadingFailed", ({ requestId, canceled }) => {
      if (requestId === this.#loaderId && canceled) this.destination = undefined;
    });
    session.on("Page.javascriptDialogClosed", ({ result }) => {
      if (!result) this.destination = undefined;
    });
    session.on("Page.frameNavigated", ({ frame }) => {
      if (frame.id !== mainId) return;
      this.url = frame.unreachableUrl ?? frame.url + (frame.urlFragment ?? "");
      this.posted = this.#postedLoader === frame.loaderId;
      this.status = this.#answer?.loaderId === frame.loaderId ? this.#answer.status : undefined;
      [this.destination, this.parsing, this.#requestedAt] = [undefined, true, 0];
      onChange(true);
    });
    session.on("Page.navigatedWithinDocument", ({ frameId, url }) => {
      if (frameId !== mainId) return;
      [this.url, this.#requestedAt] = [url, 0];
      onChange(false);
    });
    session.on("Page.domContentEventFired", () => {
      this.parsing = false;
      onChange(false);
    });
    session.on("Page.frameStoppedLoading", ({ frameId }) => {
      if (frameId !== mainId) return;
      [this.destination, this.parsing] = [undefined, false];
      onChange(false);
    });
  }

  /** Counts the tab as leaving from the moment of a command, before Chromium reports its start. */
  expectNavigation(command: Promise<unknown>): void {
    this.#command = command;
    void command.finally(() => {
      if (this.#command === command) this.#command = undefined;
    });
  }

  get leaving(): boolean {
    return (
      this.#command !== undefined ||
      this.destination !== undefined ||
      Date.now() - this.#requestedAt < REQUEST_PATIENCE_MS
    );
  }
}
