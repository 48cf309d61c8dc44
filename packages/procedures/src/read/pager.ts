import { isDeepStrictEqual } from "node:util";
import { errorCodeSchema, LIMITS, type Candidate, type RequestRule } from "@windowseat/protocol";
import { describeTarget, type ReadStep } from "../file/format.ts";
import type { Row } from "../file/lists.ts";
import { sameNamed } from "../match/match.ts";
import { isSame } from "../match/words.ts";
import { toPerson } from "../replay/advice.ts";
import type { Run } from "../replay/run.ts";
import type { Found } from "../replay/search.ts";
import { Stop } from "../replay/stop.ts";
import { awaitData, STEADY_MS, type Look } from "./looking.ts";

const DEFAULT_PAGES = 20;
const ONWARD =
  /^(next( page)?|older( \w+)?|(load|show) more( \w+)?|weiter|nächste( seite)?|suivante?|siguiente)?\s*[›>→»]?$/i;

/** A pager that was repaired may be the wrong control, so its press may only read. */
const ONLY_READS: RequestRule = { lets: ({ request }) => /^(GET|HEAD) /.test(request), opensSockets: false };

const leadsOnward = ({ name, leadsOn }: Candidate): boolean => Boolean(leadsOn) || (name !== "" && ONWARD.test(name));

/** The control that leads on from page `page`, or undefined on the last page. */
async function findNext(run: Run, step: ReadStep, page: number, before: Found | undefined): Promise<Found | undefined> {
  const search = run.searchFor("next");
  if (!search || !step.next) return undefined;
  const { survey, ranked, found } = await search.glance();
  // A pager often stands both above and below its list.
  const [first, ...others] = sameNamed(ranked);
  const isOnePager = others.every(
    ({ candidate }) => candidate.href === first?.candidate.href && candidate.heading === first?.candidate.heading,
  );
  const exact = found?.exact ? found : first && isOnePager ? { ...first, by: "match" as const, survey } : undefined;
  if (exact) return exact.candidate.disabled ? undefined : exact;
  if (before?.exact && !first) return undefined;

  const usable = survey.candidates.filter(({ disabled, shutOut }) => !disabled && !shutOut);
  const onward = usable.filter((control) =>
    before ? isSame(control.name, before.candidate.name) : leadsOnward(control),
  );
  const marked = onward.filter(
    (control) => before || control.leadsOn || control.inPager || control.index === found?.candidate.index,
  );
  const [repair] = new Set(marked.map(({ name, href }) => `${name} ${href}`)).size === 1 ? marked : [];
  if (repair && !step.pinned && !first)
    return {
      candidate: repair,
      confidence: 0.9,
      points: 0,
      exact: false,
      reason: "it leads to the next page",
      by: "match",
      survey,
    };
  // Without this, a pager that was redesigned would pass for the last page.
  const sign =
    first?.candidate ??
    onward[0] ??
    usable.find(({ name, inPager, row }) => name === String(page + 1) && (inPager || !row));
  if (!sign) return undefined;
  const message = `Nothing on page ${page} is surely ${describeTarget(step.next)}, but ${describeTarget(sign)} suggests more pages, so nothing was read. Correct this step's "next".`;
  throw new Stop("no_match", message, ranked);
}

async function press(run: Run, next: Found, isGuarded: boolean): Promise<void> {
  const move = { action: { op: "click" as const }, on: next.candidate.index, rule: isGuarded ? ONLY_READS : undefined };
  const { error } = await run.stage.perform(move);
  if (!error) return;
  const code = errorCodeSchema.parse(error.code);
  throw new Stop(code, `The next page could not be opened. ${toPerson({ ...error, code })}`);
}

const rowsIn = ({ data }: Look): Row[] => (typeof data === "string" ? [] : data);
const keysOf = ([row]: Row[]): string[] => (typeof row === "object" ? Object.keys(row) : []);

/** The rows of `first` and of every page after it. It fails rather than return a part. */
export async function followPager(run: Run, step: ReadStep, first: Look): Promise<Row[]> {
  const { pages: limit = DEFAULT_PAGES } = step;
  let [rows, latest] = [rowsIn(first), rowsIn(first)];
  const seen = new Set([JSON.stringify(latest)]);
  const strict = {
    ...step,
    optional: false,
    columns: step.columns ?? (step.part || keysOf(rows).length === 0 ? undefined : keysOf(rows)),
  };
  let next: Found | undefined;
  for (let page = 1; latest.length > 0; page++) {
    if (rows.length > LIMITS.readRows) break;
    const began = Date.now();
    const before = next;
    next = await findNext(run, step, page, before);
    // A pager may be drawn, or enabled, a moment after its rows.
    next ??= await run.stage.pause(STEADY_MS).then(() => findNext(run, step, page, before));
    if (!next) break;
    if (page >= limit) {
      const message = `The list goes on after ${limit} pages, so nothing was read. Narrow it, or raise this step's "pages" (at most ${LIMITS.readPages}).`;
      throw new Stop("too_large", message);
    }
    await press(run, next, !next.exact);
    const repeated = `After page ${page}, the pager led to no new page, so the list may be incomplete and nothing was read. Check this step's "next".`;
    const look = await awaitData(run, strict, (each) =>
      seen.has(JSON.stringify(each.data)) ? new Stop("expect_failed", repeated) : undefined,
    );
    run.learning.noteTarget(run.progress.position, { key: "next", found: next, cleared: [], ms: Date.now() - began });
    const shown = rowsIn(look);
    // "Load more" keeps the rows that were there, and adds to them.
    const isLonger = isDeepStrictEqual(shown.slice(0, latest.length), latest);
    rows = [...rows, ...(isLonger ? shown.slice(latest.length) : shown)];
    latest = shown;
    seen.add(JSON.stringify(shown));
  }
  return rows;
}
