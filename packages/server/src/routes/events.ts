import type { RunEvent, Runs, ServiceEvent } from "@windowseat/protocol";
import type { BrowserHost } from "@windowseat/service";
import { Hono } from "hono";
import { streamSSE } from "hono/streaming";
import { only, whenKeyEnds } from "../access.ts";

const HEARTBEAT_MS = 15_000;
/** A reader this far behind is dropped, so that it cannot fill the server's memory. */
const BACKLOG_EVENTS = 10_000;

export function eventRoutes(host: BrowserHost, runs?: Runs): Hono {
  return new Hono().get("/", only("backend", "operator"), (c) => {
    c.header("x-accel-buffering", "no");
    return streamSSE(c, async (stream) => {
      let backlog = 0;
      const write = (lines: string): void => {
        if (++backlog > BACKLOG_EVENTS) stream.abort();
        else void stream.write(`${lines}\n\n`).then(() => backlog--);
      };
      const forward = (event: ServiceEvent | RunEvent): void => write(`data: ${JSON.stringify(event)}`);
      const subscriptions = [host.subscribe(forward), runs?.subscribe(forward)];
      const heartbeat = setInterval(() => write(":"), HEARTBEAT_MS).unref();
      const stopLooking = whenKeyEnds(c, () => stream.abort());
      write(":");
      await new Promise<void>((resolve) => stream.onAbort(resolve));
      clearInterval(heartbeat);
      stopLooking();
      for (const unsubscribe of subscriptions) unsubscribe?.();
    });
  });
}
