import { escapeLookalikes, type View } from "@windowseat/driver";
import type { ErrorCode, ToolResult } from "@windowseat/protocol";
import type { Step } from "../store/steps.ts";

const MOST_STEPS_LISTED = 12;

/** What a tool has to say. One place turns it into a result. */
export interface Report {
  error?: { code: ErrorCode; message: string };
  lines: string[];
  view?: View;
  image?: ToolResult["image"];
}

export function listSteps(steps: Step[]): string[] {
  const lines = steps.flatMap(({ did, error }, index) =>
    did ? [`${index + 1}. ${did}${error ? ", and then failed" : ""}`] : [],
  );
  const hidden = lines.length - MOST_STEPS_LISTED;
  return hidden > 1 ? [...lines.slice(0, 2), `… ${hidden} more steps …`, ...lines.slice(2 + hidden)] : lines;
}

export function resultOf(
  { error, lines, view, image }: Report,
  ending: string | undefined,
  notices: { lines: string[]; downloads: string[] },
): ToolResult {
  // An error's message may list ids on purpose. In the rest, what looks like one came from the page.
  const told = [...lines, ...notices.lines].map(escapeLookalikes);
  const head = [ending, error && `Error (${error.code}): ${error.message}`, ...told].filter(Boolean).join("\n");
  const text = [head, view?.text].filter(Boolean).join("\n");
  const downloads = notices.downloads.length > 0 ? notices.downloads : undefined;
  return {
    text,
    isError: error !== undefined,
    ...(error && { code: error.code }),
    ...(image && { image }),
    ...(view && {
      artifact: {
        type: "browser_view",
        shows: view.shows,
        at: text.length - view.text.length,
        url: view.url,
        ...(downloads && { downloads }),
      },
    }),
  };
}
