import { EventEmitter } from "node:events";
import { isDeepStrictEqual } from "node:util";
import type { CdpEvents, CdpSession, Chromium, Definition, Secrets } from "@windowseat/protocol";
import { withDeadline } from "@windowseat/runtime";
import type { Page } from "playwright-core";
import { bundledScript } from "../assets.ts";
import { describeRequest } from "../requests/describe.ts";
import { LONGEST_BODY } from "../requests/fields.ts";
import { RequestLog } from "../requests/request-log.ts";
import { Frames } from "./frames.ts";
import { intercept, type Challenge, type Gate, type PausedRequest } from "./interception.ts";
import { Loading } from "./loading.ts";
import { SessionStorage, watchStorage } from "./storage.ts";
import { Traffic, type FailedRequest } from "./traffic.ts";

const LARGEST_SCALE = 2;

export type Dialog = CdpEvents["Page.javascriptDialogOpening"][0];
export type FileChooser = CdpEvents["Page.fileChooserOpened"][0];

interface TabEvents {
  /** Its address changed, or it began or ended loading. */
  moved: [newDocument: boolean];
  frameArrived: [];
  dialog: [];
  /** With no listener, it is turned down. */
  challenge: [Challenge];
  fileChooser: [FileChooser];
  failedRequest: [FailedRequest];
  pageError: [message: string];
  consoleError: [text: string];
  crashed: [];
  closed: [];
}

/** What has happened in a tab's current document. */
interface Past {
  evaluated?: boolean;
  /** It took a secret or a person's input. */
  confidential?: boolean;
  /** What a reload would undo. */
  fills: { op: "fill"; role: string; name: string; value: string; literal?: boolean }[];
}

export interface TabOptions {
  targetId: string;
  session: CdpSession;
  page: Promise<Page>;
  chromium: Chromium;
  definition: Definition;
}

/** One tab, and what Chromium has told about it. Playwright's `page` is for the keyboard, the mouse and locators. */
export class Tab extends EventEmitter<TabEvents> {
  readonly targetId: string;
  readonly session: CdpSession;
  readonly frames: Frames;
  readonly loading: Loading;
  readonly traffic: Traffic;
  readonly requests: RequestLog;
  readonly sessionStorage = new SessionStorage();
  readonly ready: Promise<void>;
  readonly openedAt = performance.now();
  past: Past = { fills: [] };
  opener: Tab | undefined;
  gate: Gate | undefined;
  /** Gets each challenge first, and says whether it answers it. */
  logIn: ((challenge: Challenge) => boolean) | undefined;
  /** Those of its window. */
  secrets = (): Secrets => ({});
  /** Resolves once a tab that a page opened has been given to its window, which may then have put a gate on it. */
  placed: Promise<unknown> = Promise.resolve();
  /** The first of the tabs that opened one another, down to this one. */
  founder: string;
  /** Chromium's own window, which is all that ties a Ctrl-clicked tab to its thread. */
  chromiumWindow: number | undefined;
  dialog: Dialog | undefined;
  /** How many of its documents the reader is walking, which on a huge page takes seconds. */
  readings = 0;
  /** Its last navigation met a demand for a login that nobody could answer. */
  challenged = false;
  /** The size at which it is drawn, which is what the mouse moves over. */
  drawn = { width: 0, height: 0 };
  crashed = false;
  closed = false;
  readonly #options: TabOptions;
  #size: object | undefined;

  constructor(options: TabOptions) {
    super();
    const { targetId, session } = options;
    this.#options = options;
    this.targetId = targetId;
    this.session = session;
    this.founder = targetId;
    this.frames = new Frames(targetId, session);
    this.loading = new Loading(session, targetId, (newDocument) => {
      if (newDocument) this.past = { fills: [] };
      if (newDocument && this.loading.status !== 401) this.challenged = false;
      this.emit("moved", newDocument);
    });
    this.traffic = new Traffic(targetId, (failure) => this.emit("failedRequest", failure));
    this.requests = new RequestLog(targetId);
    session.on("Page.javascriptDialogOpening", (dialog) => {
      this.dialog = dialog;
      this.emit("dialog");
    });
    session.on("Page.javascriptDialogClosed", () => (this.dialog = undefined));
    session.on("Inspector.targetCrashed", () => {
      this.crashed = true;
      this.emit("crashed");
    });
    this.ready = Promise.all([this.resize(options.definition.viewport), this.#watch(session, targetId)]).then(
      () => {},
      () => {},
    );
  }

  /** Sets up one process of the tab, which waits for this before it runs any script. */
  async #watch(session: CdpSession, frameId: string, parentId?: string): Promise<void> {
    this.frames.watch(session, frameId, parentId);
    this.traffic.watch(session);
    this.requests.watch(session);
    watchStorage(session, (change, isLocal) =>
      isLocal ? this.#options.chromium.noteStorageChange(change) : this.sessionStorage.note(change),
    );
    session.on("Page.frameNavigated", () => this.emit("frameArrived"));
    session.on("Page.fileChooserOpened", (chooser) => this.emit("fileChooser", chooser));
    session.on("Target.attachedToTarget", ({ sessionId, targetInfo }) => {
      this.#watch(session.child(sessionId), targetInfo.targetId, targetInfo.parentFrameId).catch(() => {});
    });
    const { locale } = this.#options.definition;
    await Promise.allSettled([
      session.send("Page.enable", {}),
      session.send("Page.addScriptToEvaluateOnNewDocument", { source: bundledScript("probes") }),
      session.send("Page.setInterceptFileChooserDialog", { enabled: true }),
      session.send("Network.enable", {
        maxTotalBufferSize: 0,
        maxResourceBufferSize: 0,
        maxPostDataSize: LONGEST_BODY,
      }),
      session.send("DOMStorage.enable"),
      intercept(
        session,
        (paused) => this.#lets(paused),
        (challenge) => {
          if (this.logIn?.(challenge)) return;
          this.challenged = !this.emit("challenge", challenge);
          if (this.challenged) challenge.answer();
        },
      ),
      locale && session.send("Emulation.setLocaleOverride", { locale }),
      session.send("Target.setAutoAttach", {
        autoAttach: true,
        waitForDebuggerOnStart: true,
        flatten: true,
        filter: [{ type: "iframe" }],
      }),
      session.send("Runtime.runIfWaitingForDebugger"),
    ]);
  }

  async #lets({ request, resourceType, frameId }: PausedRequest): Promise<boolean> {
    await this.placed;
    return this.gate?.(describeRequest(request, resourceType, frameId === this.targetId)) ?? true;
  }

  get url(): string {
    return this.loading.url;
  }

  /** From the browser, which answers even while the page does not. */
  async title(): Promise<string> {
    const info = await this.session.send("Target.getTargetInfo", {}).catch(() => undefined);
    return info?.targetInfo.title ?? "";
  }

  page(): Promise<Page> {
    return withDeadline(this.#options.page, 10_000, "The tab has not begun to load. Wait, or close it.");
  }

  async resize({ width, height, pixelRatio = 1 }: Definition["viewport"] & { pixelRatio?: number }): Promise<void> {
    if (isDeepStrictEqual(this.#size, { width, height, pixelRatio })) return;
    this.#size = { width, height, pixelRatio };
    // A screencast ignores the pixel ratio. It is sharp on a dense screen only if the page is drawn larger.
    const scale = Math.min(Math.max(1, pixelRatio), LARGEST_SCALE);
    this.drawn = { width: Math.round(width * scale), height: Math.round(height * scale) };
    const metrics = {
      width,
      height,
      deviceScaleFactor: pixelRatio,
      scale,
      mobile: false,
      dontSetVisibleSize: scale > 1,
    };
    await Promise.all([
      this.session.send("Emulation.setDeviceMetricsOverride", metrics),
      this.session.send("Emulation.setScrollbarsHidden", { hidden: scale > 1 }),
      scale > 1 && this.session.send("Emulation.setVisibleSize", this.drawn),
    ]);
  }

  markClosed(): void {
    if (this.closed) return;
    this.closed = true;
    this.dialog = undefined;
    this.frames.close();
    this.emit("closed");
  }
}
