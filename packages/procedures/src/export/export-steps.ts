import { setImmediate as letOthersRun } from "node:timers/promises";
import type { RecordedStep } from "@windowseat/protocol";
import { Body } from "./body.ts";
import { Environment } from "./environment.ts";
import { movesOf } from "./moves.ts";
import { testFile, type ExportOptions } from "./test-file.ts";

/** Playwright's limit for one test, and the share of it that a recording may take before the file asks for more. */
const TEST_TIMEOUT_MS = 30_000;
const HEADROOM = 4;
/** A long thread takes a while to write, so other calls get a turn after this many moves. */
const MOVES_AT_ONCE = 200;

/** A thread's steps as a `@playwright/test` file. */
export async function exportSteps(steps: RecordedStep[], options: ExportOptions): Promise<string> {
  const environment = new Environment(options.secrets);
  const body = new Body(environment);
  const moves = movesOf(steps);
  for (const [index, move] of moves.entries()) {
    if (index % MOVES_AT_ONCE === 0) await letOthersRun();
    body.add(move, moves[index + 1]);
  }

  const timeout = Math.ceil((HEADROOM * moves.reduce((sum, { step }) => sum + step.ms, 0)) / 1000) * 1000;
  const lines = [
    ...(timeout > TEST_TIMEOUT_MS ? [`test.setTimeout(${timeout});`] : []),
    ...(steps.some(({ retrace }) => retrace?.closedRoots) ? ["await openShadowRoots(context);"] : []),
    ...body.lines,
  ];
  return testFile({ lines, variables: [...environment.variables] }, options);
}
