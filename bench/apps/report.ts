import { ratio, sum, table, type Cell } from "../support/figures.ts";
import { tokensOf, VISITS, type Call, type Visit } from "./contenders/meter.ts";
import type { Side } from "./steps.ts";
import { SIGN_IN } from "./trial.ts";

export interface Result {
  application: string;
  side: Side;
  visit: Visit;
  job: string;
  failure?: string;
  calls: Call[];
}

const PRODUCTS: Record<Side, string> = { ours: "Windowseat", peer: "Playwright MCP" };
const TITLES: Record<Visit, string> = { first: "on a first visit", familiar: "with the names known" };
const MEASURES: Record<string, (call: Call) => number> = { calls: () => 1, tokens: tokensOf, s: ({ ms }) => ms / 1000 };

/** A job that fails is often cheap, so costs are compared on the jobs that both sides did. */
function row(name: string, results: Result[]): Cell[] {
  const of = (side: Side, among: Result[]): Result[] => among.filter((result) => result.side === side);
  const jobs = results.filter(({ job }) => job !== SIGN_IN);
  const done = (side: Side): string =>
    `${of(side, jobs).filter(({ failure }) => !failure).length}/${of(side, jobs).length}`;
  const common = results.filter(
    ({ application, job }) =>
      !results.some((other) => other.failure && other.application === application && other.job === job),
  );
  const costs = Object.values(MEASURES).flatMap((measure) => {
    const total = (side: Side): number => sum(of(side, common).flatMap(({ calls }) => calls.map(measure)));
    return [total("ours"), total("peer"), ratio(total("ours"), total("peer"))];
  });
  return [name, done("ours"), done("peer"), ...costs];
}

export function report(results: Result[]): string {
  const head = ["jobs done", "peer", ...Object.keys(MEASURES).flatMap((measure) => [measure, "peer", "ratio"])];
  const tables = VISITS.map((visit) => {
    const own = results.filter((result) => result.visit === visit);
    const rows = [...Map.groupBy(own, ({ application }) => application)].map(([name, group]) => row(name, group));
    return table([TITLES[visit], ...head], [...rows, row("all", own)]);
  });
  const failures = results.flatMap(({ application, side, job, failure }) =>
    failure
      ? `${PRODUCTS[side]} did not do "${job}" in ${application}: ${failure.replace(/\s+/g, " ").slice(0, 300)}`
      : [],
  );
  return [...tables, ...new Set(failures)].join("\n\n");
}
