import type { Trial, TryTask } from "@windowseat/agent";
import { messageOf, type Caller } from "@windowseat/protocol";
import { firstFault, type Scene } from "./probes.ts";
import type { Task } from "./suite.ts";

const HELD_BEFORE =
  "The check held before the agent ran, so it proves nothing. Reset the site in setup, or set holdsBefore: true.";

export interface Bench {
  tryTask: TryTask;
  /** Says why a task that has no check does not pass. */
  judge(task: Task, caller: Caller, trial: Trial): Promise<string | undefined>;
  stopped: AbortSignal;
}

export interface RunResult extends Pick<Trial, "why" | "answer" | "steps" | "seconds" | "tokens" | "tokensEstimated"> {
  thread: string;
  /** `not_run` counts against success, and is left out of the means. */
  status: "succeeded" | "escalated" | "failed" | "not_run";
}

async function prepare({ setup = [], check, holdsBefore }: Task, scene: Scene): Promise<string | undefined> {
  const fault = await firstFault(setup, scene);
  if (fault) return `The setup failed. ${fault}`;
  if (!check || holdsBefore || check.some(({ answer }) => answer)) return undefined;
  return (await firstFault(check, scene)) ? undefined : HELD_BEFORE;
}

export async function runTask(bench: Bench, task: Task, timeoutSeconds: number): Promise<RunResult> {
  const caller = { threadId: `eval:${task.id}:${crypto.randomUUID().slice(0, 13)}`, userId: task.user };
  const [thread, scene] = [caller.threadId, { task: task.id, caller, answer: "" }];
  const unfit = await prepare(task, scene);
  if (unfit)
    return {
      thread,
      status: "not_run",
      why: unfit,
      answer: "",
      steps: 0,
      seconds: 0,
      tokens: 0,
      tokensEstimated: false,
    };

  const late = new AbortController();
  const timer = setTimeout(() => late.abort(`It was stopped after ${timeoutSeconds} s.`), timeoutSeconds * 1000);
  const signal = AbortSignal.any([late.signal, bench.stopped]);
  const trial = await bench.tryTask(caller, task.message, signal).finally(() => clearTimeout(timer));
  const { ended, did: _, ...measured } = trial;
  if (ended !== "answered") return { thread, status: ended, ...measured };

  const why = task.check
    ? await firstFault(task.check, { ...scene, answer: trial.answer })
    : await bench.judge(task, caller, trial).catch((error: unknown) => `The judge failed: ${messageOf(error)}`);
  return { thread, status: why ? "failed" : "succeeded", ...measured, why };
}
