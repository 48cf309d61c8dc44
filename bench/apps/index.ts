import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { TOOLS } from "../support/fetched.ts";
import { APPLICATIONS } from "./applications.ts";
import type { Contender } from "./contenders/contender.ts";
import { transcriptOf } from "./contenders/meter.ts";
import { startPlaywright } from "./contenders/playwright.ts";
import { startWindowseat } from "./contenders/windowseat.ts";
import type { Application } from "./job.ts";
import { procedures } from "./procedures/index.ts";
import { rows } from "./procedures/rows.ts";
import { report, type Result } from "./report.ts";
import type { Server } from "./server.ts";
import type { Side } from "./steps.ts";
import { attempt, signIn } from "./trial.ts";

const TRANSCRIPTS = join(TOOLS, "apps/transcripts");

const CONTENDERS: [Side, (app: Server) => Promise<Contender>][] = [
  ["ours", (app) => startWindowseat(app, "first")],
  ["ours", (app) => startWindowseat(app, "familiar")],
  ["peer", startPlaywright],
];

export const APPS_PARTS = ["jobs", "procedures", "releases", "rows"];

export interface AppsOptions {
  app?: string[];
  part: string[];
  job?: string[];
  replays: string;
}

/** Each contender gets a new start of the application, so that all meet the same records. */
async function resultsOn(application: Application): Promise<Result[]> {
  const results: Result[] = [];
  for (const [side, start] of CONTENDERS) {
    await using app = await application.start();
    await using contender = await start(app);
    const outcomes = [await signIn(application, contender)];
    for (const job of application.jobs) outcomes.push(await attempt(job, 1, app, contender));
    for (const visit of contender.calls.keys()) {
      const own = outcomes.map((outcome) => ({ ...outcome, calls: outcome.calls.get(visit) ?? [] }));
      results.push(...own.map((outcome) => ({ application: application.name, side, visit, ...outcome })));
      const text = own.map(({ job, calls }) => `# ${job}\n\n${transcriptOf(calls)}`).join("\n");
      await writeFile(join(TRANSCRIPTS, `${application.name}-${side}-${visit}.txt`), text);
    }
  }
  return results;
}

async function jobs(applications: Application[]): Promise<string> {
  await mkdir(TRANSCRIPTS, { recursive: true });
  const results: Result[] = [];
  for (const application of applications) results.push(...(await resultsOn(application)));
  return `${report(results)}\n\nEvery call and its result is in .tools/apps/transcripts.`;
}

/** Everyday jobs on applications that others wrote, judged by each application's own records. */
export async function apps(_rounds: number, { app, part, job, ...options }: AppsOptions): Promise<string> {
  // The applications are in process groups of their own, which a signal to this one misses. An exit stops them.
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));
  const chosen = APPLICATIONS.filter(({ name }) => app?.includes(name) ?? true);
  const replays = part.includes("procedures") ? z.coerce.number().int().min(1).parse(options.replays) : 0;
  const acrossReleases = part.includes("releases");
  const sections = [
    part.includes("jobs") && (await jobs(chosen)),
    (replays > 0 || acrossReleases) && (await procedures(chosen, { job, replays, acrossReleases })),
    part.includes("rows") && chosen.some(({ name }) => name === "django") && (await rows()),
  ];
  return sections.filter(Boolean).join("\n\n");
}
