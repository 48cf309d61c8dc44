import type { BrowserService, Definition } from "@windowseat/protocol";
import type { UserOf } from "./tools/caller.ts";

/** A declared browser, as the tools and the middleware see it. */
export interface BrowserBinding {
  /** Asked at each call, so that declaring a browser starts nothing. It may throw a `WindowseatError`. */
  service(): BrowserService;
  /** Only a server starts browsers ahead of need. */
  hasServer?(): boolean;
  definition: Pick<Definition, "name" | "scope" | "timeZone">;
  userId?: UserOf;
}
