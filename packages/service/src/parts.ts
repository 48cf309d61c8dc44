import type { Definition, Input, LanguageModel, OperationName, Output } from "@windowseat/protocol";
import type { Queues } from "@windowseat/runtime";
import type { RunningCalls } from "./calls/running-calls.ts";
import type { TimelineWriter } from "./timeline/writer.ts";
import type { Events } from "./events.ts";
import type { Handoffs } from "./handoffs/handoffs.ts";
import type { Addresses } from "./handoffs/links.ts";
import type { Library } from "./procedures/library.ts";
import type { Runner } from "./procedures/runner.ts";
import type { Store } from "./store/store.ts";
import type { WindowCall, Windows } from "./windows.ts";

export interface GivenParts {
  definition: Definition;
  store: Store;
  /** The definition's `model`, else WINDOWSEAT_MODEL. Nothing is loaded before it is asked. */
  model: LanguageModel | undefined;
  addresses: Addresses;
  events: Events;
  running: RunningCalls;
}

export interface Parts extends GivenParts {
  queues: Queues;
  windows: Windows;
  handoffs: Handoffs;
  timeline: TimelineWriter;
  library: Library;
  runner: Runner;
  logFailure: (error: unknown) => void;
  close(): Promise<void>;
}

/** What the service does for each row of `OPERATIONS`. */
export type Handlers = {
  [Name in OperationName]: (parts: Parts, input: Input<Name>, signal?: AbortSignal) => Promise<Output<Name>>;
};

export interface ActiveCall extends WindowCall {
  parts: Parts;
}
