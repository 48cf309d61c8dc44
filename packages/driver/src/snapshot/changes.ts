import { shortened } from "@windowseat/runtime";
import { diffArrays } from "diff";
import { anonymous, BEHIND_DIALOG, controlsOf, isComplaint, isFieldLine, type Control } from "./lines.ts";
import type { PageReading } from "./read-page.ts";

/** Past this many changed lines, the page itself is the shorter thing to show. */
const MOST_EDITS = 400;
const MOST_GONE = 4;
const LONGEST_GONE = 100;

const keyOf = ({ serial, key }: Control): string => `${serial}:${key}`;

function gone(lines: string[]): string[] {
  const count = lines.length > MOST_GONE + 1 ? MOST_GONE : lines.length;
  const named = lines
    .slice(0, count)
    .map(anonymous)
    .map((line) => `- ${shortened(line, LONGEST_GONE)}`);
  return lines.length > count ? [...named, `- and ${lines.length - count} more lines`] : named;
}

function withoutEmptyHeading(changes: string[]): string[] {
  return [`+ ${BEHIND_DIALOG}`, `  ${BEHIND_DIALOG}`].includes(changes.at(-1) ?? "") ? changes.slice(0, -1) : changes;
}

/** What turns `before` into `after`: "+" for a new or changed line, "-" for one that went. Undefined if nearly all did. */
export function changedLines(before: string[], after: string[]): string[] | undefined {
  const runs = diffArrays(before, after, { maxEditLength: MOST_EDITS });
  if (!runs) return undefined;
  const kept = runs.filter(({ added, removed }) => !added && !removed).reduce((sum, { count }) => sum + count, 0);
  if (kept < Math.min(before.length, after.length) / 3 && Math.max(before.length, after.length) > 3) return undefined;
  const newControls = runs.flatMap((run) => (run.added ? run.value.flatMap(controlsOf) : []));
  const stillThere = new Set(newControls.map(keyOf));
  const removedLines = new Set(runs.flatMap(({ removed, value }) => (removed ? value : [])));
  const described = new Set(newControls.map(({ description }) => description));
  const hadOwnControl = (line: string): boolean =>
    controlsOf(line).some(({ name, description }) => name && !described.has(description));
  const changes = runs.flatMap((run, index) => {
    const [previous, next] = [runs[index - 1], runs[index + 1]];
    if (run.removed) {
      const left = run.value.filter((line) => !controlsOf(line).some((control) => stillThere.has(keyOf(control))));
      // Lines that were replaced go unsaid, unless a control went with them.
      return gone(next?.added && next.count >= run.count ? left.filter(hadOwnControl) : left);
    }
    // Without this line, a change behind a dialog would read as part of the dialog.
    if (!run.added) return run.value.includes(BEHIND_DIALOG) ? [`  ${BEHIND_DIALOG}`] : [];
    // A message that appears under a field is about that field, which itself may not have changed.
    const above = previous && !previous.removed ? previous.value.at(-1) : undefined;
    const isMessage = above && isFieldLine(above) && run.value.flatMap(controlsOf).length === 0;
    // And a line that has only moved says nothing without its new place.
    const moved = run.value.every((line) => removedLines.has(line));
    const context = above && (isMessage || moved) ? [`  ${above}`] : [];
    if (moved) return [...context, ...run.value.map((line) => `+ ${line} (moved here)`)];
    return [...context, ...run.value.map((line) => `+ ${line}`)];
  });
  return withoutEmptyHeading(changes);
}

type Layers = Pick<PageReading, "lines" | "modalLines">;

/** All dialogs have the same tags, so a comparison of lines would mix up one that opens or closes with the one under it. */
export function changesBetween(before: Layers, after: Layers): string[] | undefined {
  const dialogsIn = ({ lines }: Layers): number => lines.filter((line) => line.startsWith("<dialog")).length;
  const opened = before.modalLines > 0 && after.modalLines > 0 ? dialogsIn(after) - dialogsIn(before) : 0;
  const front = ({ lines, modalLines }: Layers): string[] => lines.slice(0, modalLines);
  const behind = ({ lines, modalLines }: Layers): string[] => lines.slice(modalLines + 1);
  const [upper, lower] = opened > 0 ? [after, before] : [before, after];
  const keysIn = (lines: string[]): string[] => lines.flatMap(controlsOf).map(keyOf);
  const covered = new Set(opened === 0 ? [] : keysIn(behind(upper)));
  const isStacked = keysIn(front(lower)).some((key) => covered.has(key));
  if (!isStacked) return opened > 0 ? undefined : changedLines(before.lines, after.lines);
  const flat = [...front(lower), ...behind(lower)];
  const rest = opened > 0 ? changedLines(flat, behind(upper)) : changedLines(behind(upper), flat);
  const own = opened > 0 ? after.lines.slice(0, after.modalLines + 1).map((line) => `+ ${line}`) : gone(front(before));
  return rest && withoutEmptyHeading([...own, ...rest]);
}

/**
 * After a page has come back nearly as it was, as a rejected form does: the lines that complain or are new,
 * then those with the controls that were used before, whose old ids are void.
 */
export function linesOfNote(before: string[], after: string[], used: ReadonlySet<string>): number[] {
  const old = new Set(before.map(anonymous));
  const indexes = [...after.keys()];
  const fresh = indexes.filter((index) => !old.has(anonymous(after[index] ?? "")));
  const complaints = indexes.filter((index) => isComplaint(after[index] ?? ""));
  if (fresh.length > Math.min(after.length / 4, 40)) return complaints;
  const inUse = indexes.filter((index) =>
    controlsOf(after[index] ?? "").some(({ role, name }) => role !== "link" && used.has(name)),
  );
  return [...new Set([...complaints, ...fresh, ...inUse.slice(0, 40)])];
}
