// Each kind of entry in a timeline, in plain words.
import type {
  EntryOutcome,
  Handoff,
  Input,
  RecordedStep,
  TimelineEntry,
  ToolName,
  ToolResult,
} from "@windowseat/protocol";
import { shortened } from "@windowseat/runtime";
import type { Report } from "../calls/report.ts";
import type { EntryBody, Summary } from "../store/records.ts";

const LONGEST_SHOWN = 200_000;

const DID: Record<ToolName, string> = {
  browser_snapshot: "read the page",
  browser_screenshot: "took a screenshot",
  browser_run: "ran a script",
  browser_handoff: "handed the browser to a person",
};

const ENDINGS: Record<Exclude<Handoff["state"], "open">, [EntryOutcome, string]> = {
  handed_back: ["done", "the person handed the browser back"],
  declined: ["declined", "the person declined the handoff"],
  expired: ["expired", "the handoff expired"],
};

const JOB_ENDS: Record<Input<"noteOutcome">["status"], [EntryOutcome, string]> = {
  succeeded: ["done", "the job succeeded"],
  escalated: ["held", "the job was left to a person"],
  failed: ["failed", "the job failed"],
};

export interface FinishedCall {
  tool: ToolName;
  beganAt: number;
  report: Report;
  result: ToolResult;
  /** The address of the page that it ended on. */
  url: string;
}

function inPlainWords({ op, did, target, error, ms }: RecordedStep): TimelineEntry["steps"][number] {
  return {
    did: did ?? `tried to ${op}${target ? ` ${target.role} ${JSON.stringify(target.name)}` : ""}`,
    error: error?.message,
    ms,
  };
}

function outcomeOf({ report, result: { isError, code, reason } }: FinishedCall): EntryOutcome {
  if (report.wasNotRun) return "refused";
  if (report.handoff) return "with_person";
  if (reason === "human_only" || code === "in_handoff" || report.run?.status === "needs_person") return "held";
  return isError ? "failed" : "done";
}

export function callEntry(call: FinishedCall): EntryBody {
  const { tool, beganAt, report, result, url } = call;
  const { text, isError, code, message } = result;
  const ms = Date.now() - beganAt;
  const did = report.wasNotRun
    ? `${tool} was not run`
    : report.run
      ? `ran the procedure ${report.run.name}`
      : DID[tool];
  const steps = report.steps?.length ? report.steps.map(inPlainWords) : [{ did, error: message, ms }];
  // Whoever reads the timeline must not find a key to the window in it.
  const shown = shortened(report.handoff ? text.replaceAll(report.handoff.link, "(the link)") : text, LONGEST_SHOWN);
  const site = URL.parse(url)?.host || undefined;
  return { tool, at: new Date(beganAt).toISOString(), ms, outcome: outcomeOf(call), steps, site, shown, isError, code };
}

export function momentEntry(tool: string, outcome: EntryOutcome, did: string): EntryBody {
  return { tool, at: new Date().toISOString(), ms: 0, outcome, steps: [{ did, ms: 0 }], shown: "", isError: false };
}

export function refusalEntry(given: string, { text, code, message }: ToolResult): EntryBody {
  const tool = shortened(given, 100);
  const steps = [{ did: `${tool} was not run`, error: message, ms: 0 }];
  return { ...momentEntry(tool, "refused", ""), steps, shown: text, isError: true, code };
}

export function unfinishedEntry(
  { tool, at }: NonNullable<Summary["unfinished"]>,
  outcome: "running" | "cut_off",
  recorded: RecordedStep[],
): EntryBody {
  const error = "The server stopped during this call. A step after those listed may have taken effect.";
  const last =
    outcome === "running" ? { did: `${tool} is running`, ms: 0 } : { did: `${tool} was cut off`, error, ms: 0 };
  const steps = [...recorded.map(inPlainWords), last];
  return { ...momentEntry(tool, outcome, ""), at, steps, isError: outcome === "cut_off" };
}

const withKey = (did: string, key: string | undefined): string => (key === undefined ? did : `${did} (key: ${key})`);

export const takeOverEntry = (key: string | undefined): EntryBody =>
  momentEntry("take_over", "with_person", withKey("a person took the browser over", key));

export const erasureEntry = (key: string | undefined): EntryBody =>
  momentEntry("erase", "done", withKey("the browser was erased", key));

export const handoffEndEntry = (state: keyof typeof ENDINGS): EntryBody =>
  momentEntry("handoff_end", ...ENDINGS[state]);

export function jobEndEntry({ status, summary }: Input<"noteOutcome">): EntryBody {
  const [outcome, did] = JOB_ENDS[status];
  return { ...momentEntry("job_end", outcome, `${did}: ${summary}`), isError: status === "failed" };
}
