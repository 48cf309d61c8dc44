import pRetry from "p-retry";
import type { Contender } from "./contenders/contender.ts";
import type { Call, Visit } from "./contenders/meter.ts";
import type { Application, Job, Values } from "./job.ts";
import type { Server } from "./server.ts";

/** An application may still be saving when the last call returns. */
const JUDGE_PATIENCE = { retries: 10, factor: 1, minTimeout: 500 };

export const SIGN_IN = "sign in";

export interface Outcome {
  job: string;
  /** Why the job does not count as done. */
  failure?: string;
  calls: Map<Visit, Call[]>;
}

async function measured(job: string, contender: Contender, work: () => Promise<void>): Promise<Outcome> {
  const failure = await work().then(
    () => undefined,
    (error: Error) => error.message,
  );
  return { job, failure, calls: new Map([...contender.calls].map(([visit, calls]) => [visit, calls.splice(0)])) };
}

export function signIn(application: Application, contender: Contender): Promise<Outcome> {
  return measured(SIGN_IN, contender, () => contender.perform(application.signIn, []));
}

/** Makes what a job needs, and returns its values for `n`. The judge must fail at this point. */
export async function prepared(job: Job, n: number, app: Server): Promise<Values> {
  const values = job.values(n);
  await job.prepare?.(app, values);
  const [before] = await Promise.allSettled([job.judge(app, values, "")]);
  if (before.status === "fulfilled") throw new Error(`The judge of "${job.name}" passes before the job is done.`);
  return values;
}

export function awaitJudge(job: Job, app: Server, values: Values, shown: string): Promise<void> {
  return pRetry(() => job.judge(app, values, shown), JUDGE_PATIENCE);
}

export async function attempt(job: Job, n: number, app: Server, contender: Contender): Promise<Outcome> {
  const values = await prepared(job, n, app);
  return measured(job.name, contender, async () => {
    await contender.perform(job.steps(values), Object.values(values));
    for (const calls of contender.calls.values()) {
      const shown = calls.map(({ result }) => result).join("\n");
      await awaitJudge(job, app, values, shown);
    }
  });
}
