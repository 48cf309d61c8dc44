import { isDeepStrictEqual } from "node:util";
import {
  parseDefinition,
  parseOrThrow,
  policyOf,
  readSettings,
  type BrowserService,
  type Definition,
} from "@windowseat/protocol";
import type { HostHelpers } from "@windowseat/service";
import { z } from "zod";
import { recordDeclaration } from "./declaration-record.ts";
import { openService } from "./open-service.ts";

/** A browser's checked options, and the service behind it, which is opened at first use. */
export interface DeclaredBrowser {
  readonly definition: Definition;
  readonly service: () => BrowserService;
  /** Whether that service is a server's. A pool in the program's own process starts nothing ahead of need. */
  readonly hasServer: () => boolean;
  readonly close: () => Promise<void>;
}

const optionsSchema = z.looseObject({
  userId: z
    .custom((given) => typeof given === "function", "expected a function, such as (config) => config.context?.userId")
    .optional(),
});

let watcher: ((definition: Definition) => void) | undefined;
let shared: { definition: Definition; host: BrowserService } | undefined;

/** Tells a command what the project's files declare as they load. */
export function watchDeclarations(listener: (definition: Definition) => void): void {
  watcher = listener;
}

/** From now on, browsers that were declared as `definition` use the server's host, which they never close. */
export function shareHost(definition: Definition, host: BrowserService): void {
  shared = { definition, host };
}

export function declareBrowser(options: unknown = {}, helpers: HostHelpers = {}): DeclaredBrowser {
  const { userId: _, ...policy } = parseOrThrow(optionsSchema, options, {
    code: "bad_option",
    subject: "defineBrowser",
  });
  const definition = parseDefinition(policy);
  watcher?.(definition);

  let own: BrowserService | undefined;
  let closing: Promise<void> | undefined;
  const sharedHost = (): BrowserService | undefined =>
    shared && isDeepStrictEqual(policyOf(shared.definition), policyOf(definition)) ? shared.host : undefined;
  return {
    definition,
    hasServer: () => Boolean(sharedHost() ?? readSettings(process.env).url),
    service() {
      const host = sharedHost();
      if (host) return host;
      if (own) return own;
      const settings = readSettings(process.env);
      try {
        if (!settings.url) recordDeclaration(settings, definition);
      } catch {
        // A folder that cannot be written fails the first call, whose error names the remedy.
      }
      return (own = openService(definition, settings, helpers));
    },
    async close() {
      closing = own?.close() ?? closing;
      own = undefined;
      await closing;
    },
  };
}
