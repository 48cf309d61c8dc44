import { describeRun, isPending, type ProcedureRun } from "@windowseat/protocol";
import type { ProjectFlags } from "../project.ts";
import { withService } from "../reach-service.ts";

/** A run in words, with the command that accepts it if a person can. */
export function describeToPerson(run: ProcedureRun): string {
  const { review, name, id } = run;
  const described = describeRun(run, Infinity);
  if (!isPending(review)) return described;
  const check = review.kind === "outcome" ? "If the site's records show that it worked" : "If that is right";
  return `${described}\n${check}, run: windowseat accept ${name} ${id}`;
}

export async function accept(name: string, runId: string, flags: ProjectFlags): Promise<void> {
  const run = await withService(flags, (service) => service.acceptRun({ name, id: runId }));
  const saved =
    run.savedVersion === undefined ? `the procedure that ${name} calls` : `${name} as version ${run.savedVersion}`;
  console.log(`Saved ${saved}. Its runs will ${run.review?.proposal}.`);
  if (run.review?.kind === "unsaved") return;
  const before = run.submitted
    ? " Some of it was submitted, so look at the site before you run it again."
    : " Run it again.";
  console.log(
    run.status === "succeeded" ? "That run now counts as done." : `That run did not finish the job.${before}`,
  );
}
