import { escapeLookalikes, offerSecrets, redact, type BrowserWindow, type View } from "@windowseat/driver";
import type { ErrorCode, RecordedStep, ToolResult } from "@windowseat/protocol";

const MOST_STEPS_LISTED = 12;

/** What a tool has to say. One place turns it into a result. */
export interface Report {
  error?: { code: ErrorCode; message: string };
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

/** `ending` is how the last handoff ended, if the model has not been told yet. */
export function resultOf(
  { error, lines, view, image }: Report,
  ending: string | undefined,
  window: BrowserWindow,
): ToolResult {
  const { secrets } = window.source.definition;
  const { lines: notices, downloads } = window.notices.take();
  const offer = view?.shows === "page" ? offerSecrets(secrets, view.url) : undefined;
  // An error's message may list ids on purpose. In the rest, what looks like one came from the page.
  const told = [...lines, ...notices].map(escapeLookalikes);
  const head = redact(
    secrets,
    [ending, error && `Error (${error.code}): ${error.message}`, ...told, offer].filter(Boolean).join("\n"),
  );
  const page = redact(secrets, view?.text ?? "");
  const text = [head, page].filter(Boolean).join("\n");
  const shown = view && { shows: view.shows, at: text.length - page.length, url: redact(secrets, view.url) };
  return {
    text,
    isError: error !== undefined,
    ...(error && { code: error.code }),
    ...(image && { image }),
    ...(shown && { artifact: { type: "browser_view", ...shown, ...(downloads.length > 0 && { downloads }) } }),
  };
}
