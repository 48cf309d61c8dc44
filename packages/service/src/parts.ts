import {
  asWindowseatError,
  LIMITS,
  type Definition,
  type LanguageModel,
  type ServiceEvent,
  type Settings,
} from "@windowseat/protocol";
import { Calls } from "./calls/calls.ts";
import { Cancellations } from "./calls/cancellation.ts";
import { Chronicle } from "./calls/chronicle.ts";
import { Turns } from "./calls/turns.ts";
import { enforceRetention, type Erasable } from "./erasing.ts";
import { Handoffs } from "./handoffs/handoffs.ts";
import { Hold } from "./handoffs/hold.ts";
import type { Addresses } from "./handoffs/links.ts";
import { keeperOfSteps } from "./handoffs/recording.ts";
import { Library } from "./procedures/library.ts";
import { Runner } from "./procedures/runner.ts";
import { openStore } from "./store/store.ts";
import { Windows } from "./windows.ts";

/** Another process on the same data folder tells of a new handoff only through the store. */
const DISCOVER_EVERY_MS = 1000;

export interface Parts extends Erasable {
  addresses: Addresses;
  calls: Calls;
  cancellations: Cancellations;
  chronicle: Chronicle;
  /** The definition's `model`, else WINDOWSEAT_MODEL. Nothing is loaded before it is asked. */
  model: LanguageModel | undefined;
  library: Library;
  turns: Turns;
  /** Waits for a sweep of what is past `retentionDays`, if one is under way. */
  swept(): Promise<void>;
  close(): Promise<void>;
}

interface PartsOptions {
  definition: Definition;
  settings: Settings;
  model: LanguageModel | undefined;
  addresses: Addresses;
  closing: AbortSignal;
  publish: (event: ServiceEvent) => void;
}

/** Failures that no caller waits for. They go to standard error, since standard output may be an MCP connection. */
export function report(error: unknown): void {
  const { code, message } = asWindowseatError(error);
  console.error(`windowseat (${code}): ${message}`);
}

/** Opens the data folder, wires the service together, and takes up what the last process left. */
export function openParts({ definition, settings, model, addresses, closing, publish }: PartsOptions): Parts {
  const store = openStore(definition, settings);
  const turns = new Turns();
  const cancellations = new Cancellations(closing);
  const chronicle = new Chronicle(store, publish, report);
  const windows = new Windows({
    definition,
    settings,
    store,
    publish,
    report,
    isOwnAddress: (to) => addresses.isOwn(to),
  });
  const handoffs = new Handoffs({
    store,
    turns,
    addresses,
    publish,
    report,
    lastsSeconds: settings.handoffSeconds ?? LIMITS.handoffSeconds,
    async hold(thread, demonstration) {
      const lease = await windows.acquire(thread, { background: true });
      return Hold.take(lease, demonstration ? keeperOfSteps(store, thread, demonstration, lease, report) : undefined);
    },
  });
  const library = new Library(settings.proceduresDir);
  const runner = new Runner({ store, library, model, publish, report });
  const calls = new Calls({ runner, store, windows, handoffs, turns, cancellations, chronicle, model });

  windows.pool.recover().catch(report);
  const retention = enforceRetention({ store, windows, handoffs, publish }, definition.retentionDays, report);
  const discovery = setInterval(discover, DISCOVER_EVERY_MS).unref();
  function discover(): void {
    try {
      for (const handoff of handoffs.resume()) publish({ type: "handoff", handoff });
    } catch (error) {
      // What cannot be read now, under a wrong key, cannot be read a second later either.
      clearInterval(discovery);
      report(error);
    }
  }
  discover();

  async function close(): Promise<void> {
    clearInterval(discovery);
    await retention.stop();
    await turns.drained();
    await chronicle.written();
    handoffs.close();
    await windows.pool.close().finally(() => store.close());
  }

  return {
    store,
    turns,
    windows,
    handoffs,
    addresses,
    calls,
    cancellations,
    chronicle,
    library,
    model,
    publish,
    swept: () => retention.swept(),
    close,
  };
}
