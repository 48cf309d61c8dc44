import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { overHttp, windowseat } from "../support/servers.ts";
import { runBaseline } from "./baseline.ts";
import { ORIGINAL, redesigns } from "./designs.ts";
import { FLOWS, type Flow } from "./flows.ts";
import { Taught } from "./procedures.ts";
import { faultLines, report, type Outcome } from "./report.ts";
import { startSite } from "./site.ts";

export interface RedesignOptions {
  seed: string;
  /** The numbers of the redesigns to try, from 1. The unchanged site is 0. */
  only?: string[];
  baseline: boolean;
}

/** Three flows, each taught once, under every redesign of a seed. */
export async function redesign(_rounds: number, { seed, only, baseline }: RedesignOptions): Promise<string> {
  await using stack = new AsyncDisposableStack();
  const folder = await mkdtemp(join(tmpdir(), "windowseat-redesign-"));
  stack.defer(() => rm(folder, { recursive: true, force: true }));
  using site = await startSite();
  const proceduresDir = join(folder, "procedures");
  const { args, env } = windowseat("serve", "--port", "0");
  const designs = [...[ORIGINAL, ...redesigns(seed)].entries()].filter(
    ([number]) => only?.includes(String(number)) ?? true,
  );
  const scripts = new Map<Flow, string>();
  const outcomes: Outcome[] = [];
  {
    await using server = await overHttp({ args, env: { ...env, WINDOWSEAT_PROCEDURES_DIR: proceduresDir } });
    const tryFlow = async (flow: Flow): Promise<void> => {
      const taught = new Taught({ server, site, proceduresDir }, flow);
      scripts.set(flow, await taught.teach());
      for (const [number, design] of designs) {
        const outcome = { number, flow, design, ...(await taught.runOn(design)) };
        outcomes.push(outcome);
        console.error(faultLines(outcome)[0] ?? `- ${number} ${flow.name}: ok`);
      }
    };
    await Promise.all(FLOWS.map(tryFlow));
  }
  outcomes.sort((a, b) => a.number - b.number || a.flow.name.localeCompare(b.flow.name));
  const verdicts = baseline ? await runBaseline(site, join(folder, "baseline"), scripts, outcomes) : [];
  return `Seed ${seed}.\n\n${report(outcomes.map((outcome, index) => ({ ...outcome, baseline: verdicts[index] })))}`;
}
