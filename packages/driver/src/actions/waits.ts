import { WindowseatError } from "@windowseat/protocol";
import { NotYet, withDeadline } from "@windowseat/runtime";
import { valuesIn, visibleText } from "../snapshot/lines.ts";
import { readPage } from "../snapshot/read-page.ts";
import { look } from "../tabs/looking.ts";
import { asTyped } from "../typography.ts";
import { urlMatches } from "./addresses.ts";
import type { CommandOf, Step } from "./step.ts";

const EXPECT_PATIENCE_MS = 5000;
const LOOK_EVERY_MS = 80;
const PLAIN_TEXT_MS = 100;

/** Spaces are left out, since markup decides where a reading has them. So are bars, which a reading puts between cells. */
const comparable = (text: string): string => asTyped(text).replace(/[ |]+/g, "");

/** What does not hold yet; undefined once all does. */
async function unmet(
  { window, context }: Step,
  { text, gone, url }: CommandOf<"wait" | "expect">,
): Promise<string | undefined> {
  const page = await look(
    window,
    context,
    async (tab) => (text || gone ? readPage(tab, window.ids) : { url: tab.url, lines: [] }),
    Infinity,
  );
  const shown = comparable(page.lines.map(visibleText).join(""));
  if (url && !urlMatches(url, page.url))
    return `the URL is ${page.url.slice(0, 200)}, which does not match ${JSON.stringify(url)}`;
  if (text && !shown.includes(comparable(text))) {
    const isInField = page.lines.flatMap(valuesIn).some((value) => comparable(value).includes(comparable(text)));
    return `the page does not show ${JSON.stringify(text)}${isInField ? ", except in a field, which does not count" : ""}`;
  }
  return gone && shown.includes(comparable(gone)) ? `the page still shows ${JSON.stringify(gone)}` : undefined;
}

/** `wait` takes what is left of the call's time. `expect` is an assertion, and gives up sooner. */
export async function waitUntil(step: Step, command: CommandOf<"wait" | "expect">): Promise<void> {
  const { op, text, gone, url, patienceMs = op === "expect" ? EXPECT_PATIENCE_MS : Infinity } = command;
  const began = performance.now();
  const forMs = Math.min(step.context.remainingMs - 2 * LOOK_EVERY_MS, patienceMs);
  const wanted = [
    text && JSON.stringify(text),
    gone && `no ${JSON.stringify(gone)}`,
    url && `the URL ${JSON.stringify(url)}`,
  ]
    .filter(Boolean)
    .join(" and ");
  await step.context.poll({ forMs, everyMs: LOOK_EVERY_MS }, async () => {
    const fault = await unmet(step, command);
    if (!fault) return undefined;
    return new NotYet(wanted, () => {
      const message = `After ${Math.round((performance.now() - began) / 1000)} s ${fault}.`;
      throw new WindowseatError(op === "expect" ? "expect_failed" : "timeout", message, {
        advice: "See what it shows instead.",
      });
    });
  });
  const isPlain = async (sought: string): Promise<boolean> =>
    (await step.tab.frames.document()).call("holdsText", sought);
  if (text && (await withDeadline(isPlain(text), PLAIN_TEXT_MS, "").catch(() => false))) step.retrace.by = "text";
  step.did = `saw ${wanted}`;
}
