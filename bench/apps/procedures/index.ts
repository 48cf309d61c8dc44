// Every job as a procedure: taught once, replayed with other values, and replayed on an earlier release.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { TOOLS } from "../../support/fetched.ts";
import type { Application, Job } from "../job.ts";
import { Project } from "./project.ts";
import { procedureNameOf, replay, teach, type Replay } from "./replay.ts";
import { faultLine, report, type Result } from "./report.ts";

const TAUGHT = join(TOOLS, "apps/procedures");

export interface Plan {
  job?: string[];
  /** How often each procedure runs on the release that it was taught on. */
  replays: number;
  acrossReleases: boolean;
}

/** A procedure's file as it was taught, without its origin, or why there is none. */
type Taught = { job: Job } & ({ parts: string[] } | { fault: string });

const untaught = (fault: string): Replay => ({
  right: false,
  falseSuccess: false,
  wrong: false,
  repaired: false,
  fault,
});

function noted(result: Result): Result {
  console.error(faultLine(result) ?? `- ${result.application}, ${result.job}: right`);
  return result;
}

async function onSameRelease(application: Application, jobs: Job[], plan: Plan, results: Result[]): Promise<Taught[]> {
  await using app = await application.start();
  await using project = await Project.open(app);
  await project.perform(application.signIn);
  const taught: Taught[] = [];
  for (const job of jobs) {
    const name = procedureNameOf(job);
    const lesson = await teach(project, job).then(
      async () => ({ parts: (await readFile(project.fileOf(name), "utf8")).split(app.url) }),
      (error: Error) => ({ fault: `It could not be taught. ${error.message}` }),
    );
    taught.push({ job, ...lesson });
    if ("parts" in lesson)
      await writeFile(join(TAUGHT, `${application.name}-${name}.yaml`), lesson.parts.join(app.url));
    for (let n = 2; n < 2 + plan.replays; n++) {
      const outcome = "fault" in lesson ? untaught(lesson.fault) : await replay(project, job, n);
      results.push(noted({ application: application.name, job: job.name, isAcross: false, ...outcome }));
    }
  }
  return taught;
}

/** Only the origin in each file is changed, since the other release listens on another port. */
async function onEarlierRelease(application: Application, taught: Taught[], results: Result[]): Promise<void> {
  const { earlier } = application;
  if (!earlier) return;
  await using app = await application.start(earlier.release);
  await using project = await Project.open(app);
  await project.perform(application.signIn);
  for (const { job, ...lesson } of taught) {
    if ("parts" in lesson) await writeFile(project.fileOf(procedureNameOf(job)), lesson.parts.join(app.url));
    const outcome =
      "fault" in lesson ? untaught(lesson.fault) : await replay(project, job, 2, () => earlier.records(app));
    const name = `${application.name} ${earlier.release}`;
    results.push(noted({ application: name, job: job.name, isAcross: true, ...outcome }));
  }
}

export async function procedures(applications: Application[], plan: Plan): Promise<string> {
  await mkdir(TAUGHT, { recursive: true });
  const results: Result[] = [];
  for (const application of applications) {
    const jobs = application.jobs.filter(({ name }) => plan.job?.some((words) => name.includes(words)) ?? true);
    if (jobs.length === 0 || (plan.replays === 0 && !application.earlier)) continue;
    const taught = await onSameRelease(application, jobs, plan, results);
    if (plan.acrossReleases) await onEarlierRelease(application, taught, results);
  }
  return `${report(results)}\n\nThe procedures, as they were taught, are in .tools/apps/procedures.`;
}
