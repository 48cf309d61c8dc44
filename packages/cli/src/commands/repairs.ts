import { describeRun } from "@windowseat/protocol";
import type { ProjectFlags } from "../project.ts";
import { withService } from "../reach-service.ts";

interface RepairsFlags extends ProjectFlags {
  hold?: boolean;
  json?: boolean;
}

export async function repairs(name: string, flags: RepairsFlags): Promise<void> {
  const { hold } = flags;
  if (hold !== undefined) {
    await withService(flags, (service) => service.holdRepairs({ name, hold }));
    return console.log(
      `The repairs of ${name} are ${hold ? "held until you accept them" : "saved by the run that makes them"}.`,
    );
  }
  const { runs } = await withService(flags, (service) => service.listReviews({ name }));
  if (flags.json) return console.log(JSON.stringify({ runs }, undefined, 2));
  if (runs.length === 0) console.log(`Nothing in ${name} waits for your review.`);
  for (const run of runs)
    console.log(
      `${run.at}\n${describeRun(run)}\nRun: windowseat accept ${name} ${run.id}\nOr:  windowseat reject ${name} ${run.id}\n`,
    );
}

export async function reject(name: string, id: string, flags: ProjectFlags): Promise<void> {
  const { adaptations, review } = await withService(flags, (service) => service.rejectRun({ name, id }));
  const steps = new Set(adaptations.map(({ step, procedure }) => `step ${step} of ${procedure ?? name}`));
  if (review?.kind === "outcome" || steps.size === 0) return console.log("Rejected. The file stays as it is.");
  console.log(`Rejected, and pinned ${[...steps].join(" and ")}. A run stops there until you correct the file.`);
}

export async function pin(name: string, step: number, flags: ProjectFlags & { off?: boolean }): Promise<void> {
  const { steps } = await withService(flags, (service) => service.pinStep({ name, step, pinned: !flags.off }));
  console.log(
    `Step ${step} (${steps[step - 1]?.intent}) ${flags.off ? "may be repaired again" : "is pinned, and is never repaired"}.`,
  );
}
