import type { EntryOutcome, ThreadOutcome } from "@windowseat/protocol";
import { shortened } from "@windowseat/runtime";
import type { EntryBody, Summary } from "../store/records.ts";

const MOST_SITES = 20;

const THREAD_OUTCOMES: Record<EntryOutcome, ThreadOutcome> = {
  done: "done",
  failed: "failed",
  refused: "failed",
  declined: "failed",
  expired: "failed",
  cut_off: "failed",
  held: "waiting",
  with_person: "waiting",
  running: "running",
};

/** A model looks at the page after a failure, and knocks while a person holds it. Neither changes how things stand. */
function isDecisive({ tool, outcome, code }: EntryBody): boolean {
  if (outcome === "refused") return code !== "in_handoff";
  return outcome !== "done" || (tool !== "browser_snapshot" && tool !== "browser_screenshot");
}

export function summaryAfter(summary: Summary, entry: EntryBody): Summary {
  const sites = [...new Set([...(entry.site ? [entry.site] : []), ...summary.sites])].slice(0, MOST_SITES);
  if (summary.outcome && !isDecisive(entry)) return { ...summary, sites };
  const outcome = THREAD_OUTCOMES[entry.outcome];
  const failedAt = outcome === "failed" ? entry.at : summary.failedAt;
  return { ...summary, sites, outcome, failedAt, did: shortened(entry.steps.at(-1)?.did ?? "", 200) };
}
