import { asWindowseatError, LIMITS, type Settings } from "@windowseat/protocol";
import { Queues, reportFailure } from "@windowseat/runtime";
import { TimelineWriter } from "./timeline/writer.ts";
import { enforceRetention } from "./erasing.ts";
import { Handoffs } from "./handoffs/handoffs.ts";
import { Hold } from "./handoffs/hold.ts";
import { keeperOfSteps } from "./handoffs/recording.ts";
import type { GivenParts, Parts } from "./parts.ts";
import { Library } from "./procedures/library.ts";
import { Runner } from "./procedures/runner.ts";
import { secretsOf } from "./secrets.ts";
import { handoffEndEntry } from "./timeline/entries.ts";
import { Windows } from "./windows.ts";

/** An event from another process can be lost, so the store is read this often too. */
const REFRESH_EVERY_MS = 5000;

export function logFailure(error: unknown): void {
  const { code, message } = asWindowseatError(error);
  reportFailure("work in the background failed", error, `windowseat (${code}): ${message}`);
}

/** Keeps this process's handoffs up to date with the other processes on the store. */
function followOthers({ store, handoffs, events }: Parts): NodeJS.Timeout {
  // Calls and readiness already tell that the store is away, and any other failure is worth telling only once.
  const told = new Set(["store_unavailable"]);
  const refresh = (): void =>
    void handoffs.refresh().catch((error: unknown) => {
      const { code } = asWindowseatError(error);
      if (!told.has(code)) logFailure(error);
      told.add(code);
    });
  store.onBroadcast((event) => {
    if (!event) refresh();
    else if (event.type === "handoff") handoffs.hear(event.handoff);
    else events.tellHere(event);
  });
  events.broadcast = (event) => store.broadcast(event);
  refresh();
  return setInterval(refresh, REFRESH_EVERY_MS).unref();
}

/** Wires the service together, and takes up what the last process left. */
export function openParts(given: GivenParts, settings: Settings): Parts {
  const { definition, store } = given;
  const shared = { ...given, settings, queues: new Queues(), logFailure };
  const windows = new Windows(shared);
  const library = new Library(settings.proceduresDir);
  const timeline = new TimelineWriter(shared);
  const parts: Parts = {
    ...shared,
    windows,
    library,
    timeline,
    runner: new Runner({ ...shared, library }),
    handoffs: new Handoffs({
      ...shared,
      lastsSeconds: settings.handoffSeconds ?? LIMITS.handoffSeconds,
      onEnded: (thread, state) => timeline.note(thread, handoffEndEntry(state)),
      async hold({ id, thread, recording, requests = [] }, onRequests) {
        const keep = recording
          ? await keeperOfSteps(store, thread, id, await secretsOf(definition, thread), logFailure)
          : undefined;
        return Hold.take(await windows.acquire(thread), { keep, requests, onRequests });
      },
    }),
    async close() {
      clearInterval(following);
      await stopRetention();
      await parts.queues.idle();
      await parts.timeline.written();
      parts.handoffs.close();
      await windows.pool.close().finally(async () => store.close());
    },
  };
  windows.pool.recover().catch(logFailure);
  const stopRetention = enforceRetention(parts);
  const following = followOthers(parts);
  return parts;
}
