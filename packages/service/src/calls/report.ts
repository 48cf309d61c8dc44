import { escapeLookalikes, offerSecrets, redact, siteOf, type BrowserWindow, type View } from "@windowseat/driver";
import {
  describeEnding,
  type EndedHandoff,
  type HandoffRequest,
  type ProcedureRun,
  type RecordedStep,
  type StepResult,
  type ToolResult,
  type WindowseatError,
} from "@windowseat/protocol";

const MOST_STEPS_LISTED = 12;

/** What a tool has to say. One place turns it into a result. */
export interface Report {
  error?: WindowseatError;
  /** The call was answered with something else in place of running. */
  wasNotRun?: boolean;
  run?: ProcedureRun;
  handoff?: HandoffRequest;
  steps?: RecordedStep[];
  lines: string[];
  view?: View;
  image?: ToolResult["image"];
}

export function listSteps(steps: RecordedStep[]): string[] {
  const lines = steps.flatMap(({ did, error }, index) =>
    did ? [`${index + 1}. ${did}${error ? ", and then failed" : ""}`] : [],
  );
  const hidden = lines.length - MOST_STEPS_LISTED;
  return hidden > 1 ? [...lines.slice(0, 2), `… ${hidden} more steps …`, ...lines.slice(2 + hidden)] : lines;
}

/** What happened in the window before this call, and that its caller has not been told. */
export interface Untold {
  endedHandoffs: EndedHandoff[];
  /** About calls that were cut off. */
  lines: string[];
}

/** Only a request to the page's own site counts, since analytics and consent services are sent one at almost any press. */
export function hasSubmitted({ effect, url }: RecordedStep): boolean {
  return effect?.sent.some(({ request }) => siteOf(request.replace(/^\S+ /, "")) === siteOf(url)) ?? false;
}

function stepResultsOf(step: RecordedStep): StepResult[] {
  const { op, did, error, target, effect, url } = step;
  if (!did) return [];
  const submitted = hasSubmitted(step);
  const navigated = effect !== undefined && effect.url !== url;
  const { news, targetLeft } = effect ?? {};
  return [{ op, did, failed: error !== undefined, role: target?.role, navigated, submitted, news, targetLeft }];
}

export function resultOf(
  { error, run, handoff, steps = [], lines, view, image }: Report,
  { endedHandoffs, lines: earlier }: Untold,
  window: BrowserWindow,
): ToolResult {
  // What has not been told stays for the call after the handoff, since a graph that pauses never shows this result.
  if (handoff) return { text: lines.join("\n"), isError: false, artifact: handoff };
  const { secrets } = window;
  const { lines: notices, downloads } = window.notices.take();
  const offer = view?.offersSecrets ? offerSecrets(secrets, view.url) : undefined;
  // An error's message may list ids on purpose. In the rest, what looks like one came from the page.
  const told = [...listSteps(steps), ...lines, ...notices].map(escapeLookalikes);
  const before = [...earlier.map(escapeLookalikes), ...endedHandoffs.map(describeEnding)];
  const head = redact(
    secrets,
    [...before, error && `Error (${error.code}): ${error.message}`, ...told, offer].filter(Boolean).join("\n"),
  );
  const page = redact(secrets, view?.text ?? "");
  const text = [head, page].filter(Boolean).join("\n");
  const shown = view && {
    shows: view.shows,
    at: text.length - page.length,
    url: redact(secrets, view.url),
    title: view.title && redact(secrets, view.title),
    hasCanvas: view.hasCanvas,
    hits: view.hits,
  };
  return {
    text,
    isError: error !== undefined,
    ...(error && { code: error.code, message: redact(secrets, error.message), reason: error.reason }),
    ...(run && { run }),
    ...(steps.length > 0 && { steps: steps.flatMap(stepResultsOf) }),
    ...(endedHandoffs.length > 0 && { endedHandoffs }),
    ...(image && { image }),
    ...(shown && { artifact: { type: "browser_view", ...shown, ...(downloads.length > 0 && { downloads }) } }),
  };
}
