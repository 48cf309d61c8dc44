import type { RunResult } from "./run-task.ts";

export interface Thresholds {
  /** Both are percentages of all runs. */
  success: number;
  escalations: number;
  /** For each task's mean. */
  seconds: number;
}

export const DEFAULT_THRESHOLDS: Thresholds = { success: 85, escalations: 15, seconds: 30 };

export interface Figures {
  runs: number;
  succeeded: number;
  escalated: number;
  /** From 0 to 1. A scripted model has none. */
  successRate?: number;
  escalationRate?: number;
  meanSteps: number;
  meanSeconds: number;
  meanTokens: number;
  tokensEstimated: boolean;
}

export interface Report {
  version: 1;
  model: string;
  scripted: boolean;
  /** The model that judged, where no check did. */
  modelJudgedBy?: string;
  thresholds: Thresholds;
  passed: boolean;
  missed: string[];
  total: Figures;
  tasks: (Figures & { id: string; results: RunResult[] })[];
}

function figuresOf(results: RunResult[], scripted: boolean): Figures {
  const ran = results.filter(({ status }) => status !== "not_run");
  const countOf = (wanted: RunResult["status"]): number => results.filter(({ status }) => status === wanted).length;
  const meanOf = (field: "steps" | "seconds" | "tokens"): number =>
    Number((ran.reduce((sum, result) => sum + result[field], 0) / (ran.length || 1)).toFixed(3));
  const [runs, succeeded, escalated] = [results.length, countOf("succeeded"), countOf("escalated")];
  return {
    runs,
    succeeded,
    escalated,
    ...(!scripted && runs > 0 && { successRate: succeeded / runs, escalationRate: escalated / runs }),
    meanSteps: meanOf("steps"),
    meanSeconds: meanOf("seconds"),
    meanTokens: meanOf("tokens"),
    tokensEstimated: results.some(({ tokensEstimated }) => tokensEstimated),
  };
}

/** In runs, which a scripted model may be given too. 100% asks for all, 0% of escalations for none, and the other ends for nothing. */
function missedBy({ runs, succeeded, escalated }: Figures, { success, escalations }: Thresholds): string[] {
  const least = success === 0 ? 0 : Math.min(runs, Math.floor((runs * success) / 100) + 1);
  const most = escalations === 100 ? runs : Math.max(0, Math.ceil((runs * escalations) / 100) - 1);
  return [
    ...(succeeded < least ? [`The checks held in ${succeeded} of ${runs} runs, and must in ${least}.`] : []),
    ...(escalated > most ? [`${escalated} of ${runs} runs were escalated, and at most ${most} may be.`] : []),
  ];
}

export function reportOf(
  done: { id: string; results: RunResult[] }[],
  { wasStopped, ...about }: Pick<Report, "model" | "modelJudgedBy" | "thresholds"> & { wasStopped: boolean },
): Report {
  const { model, thresholds } = about;
  const scripted = /\b(scripted|stand[- ]?in)\b/i.test(model);
  const tasks = done.map(({ id, results }) => ({ id, ...figuresOf(results, scripted), results }));
  const all = done.flatMap(({ results }) => results);
  const total = figuresOf(all, scripted);
  const missed = [
    ...(wasStopped ? ["It was stopped before all runs were done."] : []),
    ...missedBy(total, thresholds),
    ...tasks
      .filter(({ meanSeconds }) => meanSeconds >= thresholds.seconds)
      .map(
        ({ id, meanSeconds }) =>
          `${id} took ${meanSeconds.toFixed(1)} s a run, and must take under ${thresholds.seconds} s.`,
      ),
  ];
  return { version: 1, ...about, scripted, passed: missed.length === 0, missed, total, tasks };
}
