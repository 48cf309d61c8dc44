// Finds a text, a list or a table again. No request shows that a read took the wrong one, so this is stricter than for controls.
import { columnKeys, type Region, type RegionQuery } from "@windowseat/protocol";
import type { Target } from "../file/format.ts";
import { hasRow, isInRow, total, type Clue } from "./clues.ts";
import { confidenceOf, DEFAULT_CONFIDENCE, winnerOf, type Scored } from "./match.ts";
import { folded, isSame, similarity } from "./words.ts";

export interface SoughtRegion {
  target: Target;
  /** The columns that a table has to have. */
  columns?: string[];
  /** Whether a parameter is part of its name, which then has to be exact. */
  nameIsGiven?: boolean;
}

interface Page {
  text: string;
  candidates: Region[];
}

export const isRegion = (target: Target): target is Target & RegionQuery => /^(text|list|table)$/.test(target.role);

/** What follows the label in a text that begins with it. "Total" is the label of "Total 12", and not of "Total due". */
export function afterLabel(text: string, label: string): string | undefined {
  if (!label || !isSame(text.slice(0, label.length), label)) return undefined;
  const rest = text.slice(label.length);
  return /^(\s*:\s*\S|\s+[^\p{L}\s]*\s?\S*\d)/u.test(rest) ? rest.replace(/^\s*:?\s*/, "") : undefined;
}

const withoutNumbers = (text = ""): string => text.replace(/\d+/g, "0");

function sharedColumns({ columns = [] }: SoughtRegion, region: Region): number {
  const keys = columnKeys(region.columns ?? []);
  return columns.filter((column) => keys.some((key) => isSame(key, column))).length / Math.max(1, columns.length);
}

function scored(sought: SoughtRegion, region: Region, isNamed: boolean, showsHeading: boolean): Scored {
  const { target } = sought;
  const isMarked = (["id", "testId"] as const).some((key) => target[key] !== undefined && target[key] === region[key]);
  const [path, own] = target.hooks ?? [];
  const isPlaced = target.place === region.place;
  const hasPath = path !== undefined && path === region.hooks?.[0];
  const isUnderHeading = isSame(withoutNumbers(target.heading), withoutNumbers(region.heading));
  const [columns, alike] = [sharedColumns(sought, region), similarity(target.name, region.name)];
  const isBare = !target.name && !target.id && !target.testId && !path && (!sought.columns || columns >= 0.5);
  const objections: [boolean, string][] = [
    [hasRow(target) && !isInRow(target, region), "it is in another row"],
    [!isNamed && Boolean(sought.nameIsGiven), "a parameter names the target, and this has another name"],
    [!isNamed && Boolean(target.beside?.some((name) => isSame(name, region.name))), "it stood beside the target"],
    [
      !isMarked && target.heading !== undefined && !isUnderHeading && (showsHeading || isBare),
      "it is under another heading",
    ],
    [!isMarked && !isNamed && Boolean(target.name) && alike < 0.5 && target.role === "text", "it has another label"],
    [!isMarked && !isNamed && hasPath && !isPlaced && !isUnderHeading, "it is in another place"],
    [!isMarked && !isNamed && hasPath && !isPlaced && target.role === "text", "it is in another place"],
  ];
  const [, objection] = objections.find(([holds]) => holds) ?? [];
  const isKnown = isMarked || hasPath || columns === 1;
  const exact = target.name ? isNamed : isKnown || isBare;
  if (objection) return { candidate: region, confidence: 0, points: -Infinity, exact, reason: objection, objection };

  const clues: (Clue | false)[] = [
    isNamed ? { points: 4, why: "the same name" } : alike >= 0.5 && { points: 2 * alike, why: "a similar name" },
    isMarked && { points: 4, why: "the same id" },
    hasPath
      ? { points: 3, why: "the same markup" }
      : own !== undefined && own === region.hooks?.[1] && isPlaced && { points: 2, why: "the same class" },
    hasPath && isPlaced && target.place !== undefined && { points: 1.5, why: "in the same place" },
    columns >= 0.5 && { points: 4 * columns, why: columns === 1 ? "the same columns" : "some of the same columns" },
    isBare && { points: 3, why: "" },
    isUnderHeading && { points: 1.5, why: "under the same heading" },
  ];
  const held = clues.filter((clue) => clue !== false);
  const reason = held.flatMap(({ why }) => why || []).join(", ");
  return { candidate: region, confidence: confidenceOf(total(held)), points: total(held), exact, reason };
}

/** The regions of a page, the likeliest first. */
export function rankRegions(sought: SoughtRegion, { text, candidates }: Page): Scored[] {
  const { name, heading, hooks } = sought.target;
  const isLabelled = candidates.some((region) => isSame(name, region.name));
  // A person who writes a target takes for a label whatever stands before the text.
  const isNamed = (region: Region): boolean =>
    isLabelled
      ? isSame(name, region.name)
      : afterLabel(region.text ?? "", name) !== undefined || (isSame(name, region.before) && (!hooks || !region.name));
  const showsHeading = text.split("\n").some((line) => isSame(withoutNumbers(folded(line)), withoutNumbers(heading)));
  return candidates
    .map((region) => scored(sought, region, isNamed(region), showsHeading))
    .sort((a, b) => (a.points === b.points ? 0 : b.points - a.points));
}

export const pickRegion = (ranked: Scored[], threshold: number | undefined): Scored | undefined =>
  winnerOf(ranked, threshold ?? DEFAULT_CONFIDENCE);
