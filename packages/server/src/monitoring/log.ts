import { unescape } from "node:querystring";
import type { Settings } from "@windowseat/protocol";
import { divertFailures, watchActivity } from "@windowseat/runtime";
import { pino } from "pino";
import { failureFields } from "./failure-fields.ts";

/** Past this, lines are dropped: a reader that has stalled must neither stop calls nor fill the memory. */
const BACKLOG_BYTES = 8 * 1024 ** 2;

/** A store's address has a password before its host, or in its query. */
function passwordsIn(url = ""): string[] {
  const [, beforeHost = ""] = /^[^/]*\/\/[^:@/]*:(.*)@/.exec(url) ?? [];
  const inQuery = [...url.matchAll(/[?&]\w*password=([^&]*)/gi)].map(([, value = ""]) => value);
  return [beforeHost, ...inQuery].flatMap((password) => [password, unescape(password)]);
}

export function secretsOf({ apiKey = "", secretKey = "", redisUrl, postgresUrl }: Settings): string[] {
  return [apiKey, secretKey, ...passwordsIn(redisUrl), ...passwordsIn(postgresUrl)].filter(Boolean);
}

/** From now on, what this process does and what fails in it goes to standard error, as lines of JSON. */
export function startLog(settings: Settings): void {
  const { stderr } = process;
  stderr.on("error", () => {});
  const log = pino(
    {
      level: settings.logLevel,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
    },
    { write: (line) => stderr.writableLength < BACKLOG_BYTES && stderr.write(line) },
  );
  const secrets = secretsOf(settings);
  divertFailures((what, error) => log.error(failureFields(error, secrets), what));
  watchActivity((activity) => {
    if (activity.type === "call") {
      const { thread, callId, tool, ms, code = "ok" } = activity;
      return log[code === "internal" ? "error" : "info"]({ thread, callId, tool, ms: Math.round(ms), code }, "call");
    }
    const { type, ...fields } = activity;
    const isUnplanned = activity.type === "browser" && ["memory", "crash", "lease_lost"].includes(activity.cause ?? "");
    if (type === "lease_lost" || isUnplanned) return log.warn(fields, type);
    log[type === "blocked" || type === "forwarded" ? "debug" : "info"](fields, type);
  });
}
