import type { Figures, Report } from "./report.ts";

/** A model or a page wrote some of this, and a terminal or a CI log would obey its control characters and line starts. */
export const oneLine = (text: string): string => text.replace(/[\p{Cc}\s]+/gu, " ");

function rowOf(name: string, figures: Figures): string[] {
  const share = (count: number, rate: number | undefined): string =>
    `${count}/${figures.runs}${rate === undefined ? "" : ` (${Math.round(rate * 100)}%)`}`;
  return [
    oneLine(name),
    share(figures.succeeded, figures.successRate),
    share(figures.escalated, figures.escalationRate),
    figures.meanSteps.toFixed(1),
    figures.meanSeconds.toFixed(1),
    `${figures.tokensEstimated ? "~" : ""}${Math.round(figures.meanTokens)}`,
  ];
}

export function tableOf({ model, scripted, modelJudgedBy, tasks, total, missed }: Report): string {
  const success = scripted ? "checks held" : "success";
  const head = [
    "task",
    modelJudgedBy ? `${success} (model-judged)` : success,
    "escalated",
    "steps",
    "seconds",
    "tokens",
  ];
  const rows = [head, ...tasks.map((task) => rowOf(task.id, task)), rowOf("all", total)];
  const widths = head.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const aligned = (cell: string, column: number): string => cell[column ? "padStart" : "padEnd"](widths[column] ?? 0);
  return [
    `Model: ${model}`,
    ...(scripted ? ["The model is scripted: these counts test the site and the tools, and are no success rate."] : []),
    ...(modelJudgedBy ? [`Model-judged by ${modelJudgedBy}, with no check of the sites' records.`] : []),
    "",
    ...rows.map((row) => row.map(aligned).join("  ")),
    "",
    `Steps, seconds and tokens are means of a run.${total.tokensEstimated ? " ~ is an estimate: the model gave no count." : ""}`,
    ...(missed.length > 0 ? missed.map((each) => `Missed: ${oneLine(each)}`) : ["Every threshold is met."]),
  ].join("\n");
}
