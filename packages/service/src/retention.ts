import type { Definition } from "@windowseat/protocol";

const DAY_MS = 24 * 60 * 60 * 1000;
const LONGEST_CLAIM_GAP_MS = 60_000;
const LONGEST_SWEEP_GAP_MS = 60 * 60 * 1000;

/** What was last used before this time is past `retentionDays`. */
export function oldestKept({ retentionDays }: Definition): number {
  return Date.now() - retentionDays * DAY_MS;
}

/** Until when what is written now is kept. */
export function keptUntil({ retentionDays }: Definition): number {
  return Date.now() + retentionDays * DAY_MS;
}

/** A thread that is in use has its time of use written this seldom, which can bring its erasure forward by as much. */
export function claimGapMs({ retentionDays }: Definition): number {
  return Math.min((retentionDays * DAY_MS) / 100, LONGEST_CLAIM_GAP_MS);
}

export function sweepGapMs({ retentionDays }: Definition): number {
  return Math.max(500, Math.min((retentionDays * DAY_MS) / 2, LONGEST_SWEEP_GAP_MS));
}
