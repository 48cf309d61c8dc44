import type { CdpEvents, CdpSession, Effect } from "@windowseat/protocol";
import { requestLine } from "../requests/describe.ts";

interface Request {
  url: string;
  kind: string;
  beganAt: number;
  frameId?: string;
  isDocument?: boolean;
  awaited: boolean;
  /** It was already open when this step began. */
  isFromBefore?: boolean;
  /** When it stops being waited for, once its headers are in. */
  patienceEnds?: number;
  /** Its body is short and as good as here. */
  nearlyDone?: boolean;
}

export interface FailedRequest {
  url: string;
  errorText: string;
  isNavigation: boolean;
}

export interface TrafficListener {
  /** `mayChange` is false for a request that only reads, and for analytics. */
  sent(id: string, request: { method: string; url: string }, mayChange: boolean): void;
  answered(id: string, status: number): void;
}

const AWAITED_TYPES = new Set(["Document", "XHR", "Fetch", "Script", "Stylesheet"]);
const STREAM_PATIENCE_MS = 1000;
/** Chromium reports no end for a body that the page never reads. */
const SHORT_BODY = { bytes: 64 * 1024, patienceMs: 60 };
const POLLING_ROUNDS = 3;
const HELD_OPEN_MS = 2000;
const MOST_KINDS = 500;
const MOST_SENT = 20;
const WRITE_TYPES = new Set(["Document", "XHR", "Fetch"]);

/** A tab's requests: tells those that a step caused from polling and streams, which never end. */
export class Traffic {
  readonly #open = new Map<string, Request>();
  /** For each kind of request, how sure we are that it is a poll. */
  readonly #rounds = new Map<string, number>();
  /** For each kind of request that ended in this step, how much it adds to `#rounds` by starting again. */
  readonly #finishedInStep = new Map<string, number>();
  /** The latest requests that may have changed something on a server. */
  #sent: (Effect["sent"][number] & { requestId: string; at: number })[] = [];
  readonly #mainId: string;
  readonly #onFailure: (failure: FailedRequest) => void;
  #inStep = false;
  /** How many awaited requests have ended, ever. */
  finished = 0;
  listener: TrafficListener | undefined;

  constructor(mainId: string, onFailure: (failure: FailedRequest) => void) {
    this.#mainId = mainId;
    this.#onFailure = onFailure;
  }

  watch(session: CdpSession): void {
    session.on("Network.requestWillBeSent", (event) => this.#begin(event));
    session.on("Network.responseReceived", ({ requestId, response }) => {
      this.#answered(requestId, response.status);
      const request = this.#open.get(requestId);
      if (!request) return;
      const length = Object.entries(response.headers).find(([name]) => name.toLowerCase() === "content-length")?.[1];
      request.nearlyDone = response.status === 204 || Number(length) < SHORT_BODY.bytes;
      request.patienceEnds = Date.now() + (request.nearlyDone ? SHORT_BODY.patienceMs : STREAM_PATIENCE_MS);
    });
    session.on("Network.loadingFinished", ({ requestId }) => this.#end(requestId, "answered"));
    session.on("Network.loadingFailed", ({ requestId, errorText, canceled, type }) => {
      const request = this.#open.get(requestId);
      this.#end(requestId, "failed");
      if (!request || canceled) return;
      this.#onFailure({
        url: request.url,
        errorText,
        isNavigation: type === "Document" && request.frameId === this.#mainId,
      });
    });
    session.on("Network.webSocketCreated", ({ requestId, url }) =>
      this.#open.set(requestId, { url, kind: url, beganAt: Date.now(), awaited: false }),
    );
    session.on("Network.webSocketFrameSent", ({ requestId }) => {
      const url = this.#open.get(requestId)?.url;
      if (url) this.listener?.sent(requestId, { method: "WebSocket", url }, true);
    });
    session.on("Network.webSocketFrameError", ({ requestId, errorMessage }) => {
      const url = this.#open.get(requestId)?.url;
      if (url) this.#onFailure({ url, errorText: errorMessage, isNavigation: false });
    });
    session.on("Network.webSocketClosed", ({ requestId }) => this.#open.delete(requestId));
    session.on("Page.frameNavigated", ({ frame }) => {
      if (frame.id === this.#mainId) this.#rounds.clear();
      this.#drop((request, id) => id !== frame.loaderId && (frame.id === this.#mainId || request.frameId === frame.id));
    });
    session.on("Page.frameDetached", ({ frameId, reason }) =>
      this.#drop((request) => reason === "remove" && request.frameId === frameId),
    );
  }

  #answered(requestId: string, status: number): void {
    const sent = this.#sent.findLast((each) => each.requestId === requestId);
    if (sent) sent.status ??= status;
    this.listener?.answered(requestId, status);
  }

  /** The requests other than GET that began at or after this time, polls aside. */
  sentSince(time: number): Effect["sent"] {
    return this.#sent.filter(({ at }) => at >= time).map(({ request, status }) => ({ request, status }));
  }

  #begin(event: CdpEvents["Network.requestWillBeSent"][0]): void {
    const { requestId, request, type = "Other", frameId, loaderId, redirectResponse } = event;
    if (redirectResponse) this.#answered(requestId, redirectResponse.status);
    const kind = `${request.method} ${request.url.slice(0, 300)} ${request.postData?.slice(0, 300)}`.replace(
      /\d+/g,
      "",
    );
    if (this.#rounds.size > MOST_KINDS) this.#rounds.clear();
    // A poll starts with no step to cause it, or again and again as soon as it has ended.
    const rounds = this.#inStep ? this.#finishedInStep.get(kind) : POLLING_ROUNDS / 2;
    this.#finishedInStep.delete(kind);
    if (rounds) this.#rounds.set(kind, (this.#rounds.get(kind) ?? 0) + rounds);
    const polls = type !== "Document" && (this.#rounds.get(kind) ?? 0) >= POLLING_ROUNDS;
    // A worker's script has no loader, and its end is reported to the worker alone.
    const awaited =
      this.#inStep && !polls && AWAITED_TYPES.has(type) && loaderId !== "" && request.url.startsWith("http");
    // A beacon to another host is analytics.
    const isOwnBeacon = type === "Ping" && URL.parse(request.url)?.host === URL.parse(event.documentURL)?.host;
    const mayChange = (WRITE_TYPES.has(type) || isOwnBeacon) && !/^(GET|HEAD|OPTIONS)$/.test(request.method);
    this.listener?.sent(requestId, request, mayChange);
    if (!polls && mayChange) {
      const sent = { request: requestLine(request), requestId };
      this.#sent = [...this.#sent.slice(-MOST_SENT), { ...sent, at: Date.now() }];
    }
    const isDocument = type === "Document";
    this.#open.set(requestId, { url: request.url, kind, beganAt: Date.now(), frameId, isDocument, awaited });
  }

  #end(requestId: string, how: "answered" | "failed"): void {
    const request = this.#open.get(requestId);
    // A server holds a long poll open until there is news, which a step often brings.
    const wasHeldOpen = how === "answered" && request?.isFromBefore && Date.now() - request.beganAt > HELD_OPEN_MS;
    if (request && this.#inStep) this.#finishedInStep.set(request.kind, wasHeldOpen ? POLLING_ROUNDS : 1);
    if (request?.awaited) this.finished++;
    this.#open.delete(requestId);
  }

  #drop(test: (request: Request, id: string) => boolean): void {
    for (const [id, request] of this.#open) if (test(request, id)) this.#open.delete(id);
  }

  beginStep(): void {
    this.#inStep = true;
    this.#finishedInStep.clear();
    for (const request of this.#open.values()) Object.assign(request, { awaited: false, isFromBefore: true });
  }

  endStep(): void {
    this.#inStep = false;
  }

  /** Whether a request of the last step is still worth waiting for. */
  get busy(): boolean {
    return [...this.#open.values()].some(
      ({ awaited, patienceEnds = Infinity }) => awaited && Date.now() < patienceEnds,
    );
  }

  /** Whether the main frame's request has gone out, and has no answer yet. */
  get awaitsDocument(): boolean {
    return [...this.#open.values()].some(
      ({ isDocument, frameId, patienceEnds }) => isDocument && frameId === this.#mainId && !patienceEnds,
    );
  }

  /** The URL of a request of the last step that has not ended. */
  get unfinished(): string | undefined {
    return [...this.#open.values()].find(({ awaited, nearlyDone }) => awaited && !nearlyDone)?.url;
  }
}
