// Teaches a job from the calls that did it, and judges a replay by the application's records.
import { isDeepStrictEqual } from "node:util";
import type { Job, Values } from "../job.ts";
import { stepsFor, type Upload } from "../steps.ts";
import { awaitJudge, prepared } from "../trial.ts";
import { pointAtList } from "./pointing.ts";
import type { Project, Run } from "./project.ts";

export interface Replay {
  /** The run succeeded, and the records show the job as done. */
  right: boolean;
  /** The run succeeded, and they do not. */
  falseSuccess: boolean;
  /** The records changed, and do not show the job as done. It is known only where `records` is given. */
  wrong: boolean;
  repaired: boolean;
  fault?: string;
}

export function procedureNameOf({ name }: Job): string {
  return name.replace(/\W+/g, "-").slice(0, 64);
}

function uploadsOf(job: Job, values: Values): Upload[] {
  return stepsFor("ours", job.steps(values)).flatMap((step) => (step.op === "upload" ? step.file : []));
}

/** What is in an uploaded file is no parameter. */
export function paramsOf(job: Job, values: Values): Values {
  const contents = uploadsOf(job, values).map((file) => ("text" in file ? file.text : file.base64));
  return Object.fromEntries(Object.entries(values).filter(([, value]) => !contents.includes(value)));
}

export async function teach(project: Project, job: Job): Promise<void> {
  await project.closeWindow();
  const values = await prepared(job, 1, project.app);
  if (job.list) return project.teach(procedureNameOf(job), await pointAtList(project, job.list), {});
  const lesson = await project.perform(job.steps(values), Object.values(values));
  await awaitJudge(job, project.app, values, "");
  await project.teach(procedureNameOf(job), lesson, paramsOf(job, values));
}

function faultOf({ status, stop }: Run, objection: string | undefined): string | undefined {
  if (!stop) return objection && `It succeeded, but: ${objection}`;
  const nearest = stop.candidates.map(({ target }) => target).join("; ");
  const done = objection ? "" : ", with the job done,";
  return `It ended as ${status}${done} at step ${stop.step}. ${stop.message}${nearest && ` Nearest: ${nearest}`}`;
}

/** Runs the job's procedure with the values for `n`. */
export async function replay(project: Project, job: Job, n: number, records?: () => Promise<unknown>): Promise<Replay> {
  const { app } = project;
  const values = await prepared(job, n, app);
  await job.list?.change(app, n);
  const before = await records?.();
  const run = await project.run(procedureNameOf(job), paramsOf(job, values), uploadsOf(job, values));
  const judged = job.list ? job.list.judge(app, run.outputs.items) : awaitJudge(job, app, values, "");
  const objection = await judged.then(
    () => undefined,
    (error: Error) => error.message,
  );
  const [succeeded, isDone] = [run.status === "succeeded", objection === undefined];
  return {
    right: succeeded && isDone,
    falseSuccess: succeeded && !isDone,
    wrong: !isDone && !isDeepStrictEqual(before, await records?.()),
    repaired: run.adaptations.length > 0,
    fault: faultOf(run, objection),
  };
}
