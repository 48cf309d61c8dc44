import { table, type Cell } from "../../support/figures.ts";
import type { Replay } from "./replay.ts";

export interface Result extends Replay {
  application: string;
  job: string;
  /** It ran on another release than it was taught on. */
  isAcross: boolean;
}

type Column = [title: string, counts: (result: Result) => boolean];

const COLUMNS: Column[] = [
  ["runs", () => true],
  ["right", ({ right }) => right],
  ["of those, repaired", ({ right, repaired }) => right && repaired],
  ["false successes", ({ falseSuccess }) => falseSuccess],
];

export function faultLine({ application, job, fault, wrong }: Result): string | undefined {
  const changed = wrong ? "It changed the records. " : "";
  return fault && `- ${application}, ${job}: ${changed}${fault.replace(/\s+/g, " ").slice(0, 600)}`;
}

function section(title: string, columns: Column[], results: Result[]): string[] {
  if (results.length === 0) return [];
  const row = ([name, own]: [string, Result[]]): Cell[] => [
    name,
    ...columns.map(([, counts]) => own.filter(counts).length),
  ];
  const rows = [...Map.groupBy(results, ({ application }) => application)].map(row);
  const faults = new Set(results.flatMap((result) => faultLine(result) ?? []));
  return [table([title, ...columns.map(([name]) => name)], [...rows, row(["all", results])]), [...faults].join("\n")];
}

export function report(results: Result[]): string {
  const { false: same = [], true: across = [] } = Object.groupBy(results, ({ isAcross }) => String(isAcross));
  return [
    ...section("on the release that was taught", COLUMNS, same),
    ...section("on an earlier release", [...COLUMNS, ["wrong actions", ({ wrong }) => wrong]], across),
  ]
    .filter(Boolean)
    .join("\n\n");
}
