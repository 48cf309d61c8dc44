import { setTimeout as sleep } from "node:timers/promises";
import { WindowseatError, withDeadline } from "@windowseat/protocol";
import { visibleText } from "../snapshot/lines.ts";
import { readPage } from "../snapshot/read-page.ts";
import { look } from "../tabs/looking.ts";
import { urlMatches } from "./addresses.ts";
import type { CommandOf, Step } from "./step.ts";

const EXPECT_PATIENCE_MS = 5000;
const LOOK_EVERY_MS = 80;
const PLAIN_TEXT_MS = 100;

/** Spaces are left out, since markup decides where a reading has them. */
const comparable = (text: string): string => text.normalize("NFKC").toLowerCase().replace(/\s+/g, "");

/** What does not hold yet; undefined once all does. */
async function unmet(
  { window, signal }: Step,
  { text, gone, url }: CommandOf<"wait" | "expect">,
): Promise<string | undefined> {
  const page = await look(
    window,
    signal,
    async (tab) => (text || gone ? readPage(tab, window.ids) : { url: tab.url, lines: [] }),
    Infinity,
  );
  const shown = comparable(page.lines.map(visibleText).join(""));
  if (url && !urlMatches(url, page.url))
    return `the URL is ${page.url.slice(0, 200)}, which does not match ${JSON.stringify(url)}`;
  if (text && !shown.includes(comparable(text))) return `the page does not show ${JSON.stringify(text)}`;
  return gone && shown.includes(comparable(gone)) ? `the page still shows ${JSON.stringify(gone)}` : undefined;
}

/** `wait` takes what is left of the call's time. `expect` is an assertion, and gives up sooner. */
export async function waitUntil(step: Step, command: CommandOf<"wait" | "expect">, deadline: number): Promise<void> {
  const began = Date.now();
  const patienceEnds = Math.min(
    deadline - 2 * LOOK_EVERY_MS,
    command.op === "expect" ? began + EXPECT_PATIENCE_MS : Infinity,
  );
  for (let fault = await unmet(step, command); fault; fault = await unmet(step, command)) {
    if (Date.now() > patienceEnds) {
      const message = `After ${Math.round((Date.now() - began) / 1000)} s ${fault}. See what it shows instead.`;
      throw new WindowseatError(command.op === "expect" ? "expect_failed" : "timeout", message);
    }
    await sleep(LOOK_EVERY_MS, undefined, { signal: step.signal });
  }
  const { text, gone, url } = command;
  const isPlain = async (sought: string): Promise<boolean> =>
    (await step.tab.frames.document()).call("holdsText", sought);
  if (text && (await withDeadline(isPlain(text), PLAIN_TEXT_MS, "").catch(() => false))) step.retrace.by = "text";
  const seen = [
    text && JSON.stringify(text),
    gone && `no ${JSON.stringify(gone)}`,
    url && `the URL ${JSON.stringify(url)}`,
  ];
  step.did = `saw ${seen.filter(Boolean).join(" and ")}`;
}
