import type { ProtocolMapping } from "devtools-protocol/types/protocol-mapping.js";

export type CdpCommands = ProtocolMapping.Commands;
export type CdpEvents = ProtocolMapping.Events;

/** `jail`: bubblewrap around Chromium's own sandbox. `chromium`: that sandbox alone. Both are behind the proxy. */
export type SandboxLevel = "jail" | "chromium";

/** One DevTools session on the browser's pipe. */
export interface CdpSession {
  /** Rejects when Chromium answers with an error, and when the session detaches or the browser ends. */
  send<Method extends keyof CdpCommands>(
    method: Method,
    ...params: CdpCommands[Method]["paramsType"]
  ): Promise<CdpCommands[Method]["returnType"]>;
  /** Returns the function that unsubscribes. Listeners run in the order in which messages arrived. */
  on<Event extends keyof CdpEvents>(event: Event, listener: (...params: CdpEvents[Event]) => void): () => void;
  /** The flat session that `Target.attachedToTarget` announced on this one. */
  child(sessionId: string): CdpSession;
}

/** A browser-level connection of its own, in the shape that Playwright's `connectOverCDP` takes. */
export interface CdpTransport {
  send(message: object): void;
  close(): void;
  onmessage?: (message: object) => void;
  onclose?: (reason?: string) => void;
}

/** One change to an origin's localStorage. No `key` means that it was cleared; no `value`, that the key was removed. */
export interface StorageChange {
  origin: string;
  key?: string;
  value?: string;
}

/** Why the proxy did not connect. The message names the host and, for `blocked`, the option that would allow it. */
export interface EgressFailure {
  code: "blocked" | "navigation_failed";
  message: string;
}

/** Stands for all sites in `signedInSites`, where a browser is older than that record. */
export const EVERY_SITE = "*";

/** What the driver has to remember of a browser's sites. It is stored with the logins, and so lasts as long. */
export interface SiteHistory {
  readonly signedInSites: Set<string>;
  /** Where the model's code has run. */
  readonly evaluatedOrigins: Set<string>;
  save(): Promise<void>;
}

/** What the sandbox hands to the driver. It gets its owner and its logins before any window is opened in it. */
export interface Chromium {
  /** A new browser-level session. */
  openSession(): Promise<CdpSession>;
  openTransport(): Promise<CdpTransport>;
  /** The target of the blank tab that it starts with. */
  readonly firstTabId: string;
  /** Where Chromium may write downloads, at the same path inside and outside the jail. */
  readonly artifactsDir: string;
  /** Writes an extension's files, by name, where Chromium can read and not change them. Returns the folder. */
  placeExtension(files: Record<string, string>): Promise<string>;
  /** Set if the proxy's latest attempt at this URL's host and port, in the last minute, failed. */
  egressFailure(url: string): EgressFailure | undefined;
  /** Chromium flushes localStorage late, so changes are noted here and saved with the cookies. */
  noteStorageChange(change: StorageChange): void;
  readonly siteHistory: SiteHistory;
  /** Aborts when the process has ended. The reason is a `browser_lost` error that says why. */
  readonly ended: AbortSignal;
  /** Ends the process at once. The next call starts it again from what was saved. */
  kill(why: string): void;
}
