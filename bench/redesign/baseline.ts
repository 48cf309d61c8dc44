// The exported scripts under Playwright's own runner, with one project for each trial.
import { spawn } from "node:child_process";
import { mkdir, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { z } from "zod";
import { chromiumPath, LOOPBACK_ONLY } from "../support/chromium.ts";
import { ROOT } from "../support/fetched.ts";
import type { Design } from "./designs.ts";
import { judge, type Flow, type Verdict } from "./flows.ts";
import type { RedesignSite } from "./site.ts";

const PATIENCE_MS = 3000;
const LONGEST_TEST_MS = 30_000;

const testSchema = z.object({ projectName: z.string(), status: z.string() });
const reportSchema = z.object({
  suites: z.array(z.object({ specs: z.array(z.object({ tests: z.array(testSchema) })) })),
});

export async function runBaseline(
  site: RedesignSite,
  folder: string,
  scripts: Map<Flow, string>,
  trials: { flow: Flow; design: Design }[],
): Promise<Verdict[]> {
  await mkdir(folder);
  await symlink(join(ROOT, "test/node_modules"), join(folder, "node_modules"));
  for (const [{ name }, script] of scripts) await writeFile(join(folder, `${name}.spec.js`), script);
  const projects = trials.map(({ flow, design }, index) => {
    const name = String(index);
    site.visits.set(name, { design, order: flow.taught.order, records: [] });
    return { name, testMatch: `${flow.name}.spec.js`, use: { extraHTTPHeaders: { "x-visit": name } } };
  });
  const launchOptions = { executablePath: chromiumPath(), args: [LOOPBACK_ONLY] };
  const use = { launchOptions, actionTimeout: PATIENCE_MS, navigationTimeout: 2 * PATIENCE_MS };
  const config = {
    reporter: "json",
    workers: 2,
    timeout: LONGEST_TEST_MS,
    expect: { timeout: PATIENCE_MS },
    use,
    projects,
  };
  await writeFile(join(folder, "playwright.config.mjs"), `export default ${JSON.stringify(config)};`);

  const runner = spawn(process.execPath, ["node_modules/@playwright/test/cli.js", "test"], {
    cwd: folder,
    stdio: ["ignore", "pipe", "inherit"],
    timeout: (trials.length + 1) * LONGEST_TEST_MS,
  });
  const { suites } = reportSchema.parse(JSON.parse(await text(runner.stdout)));
  const tests = suites.flatMap(({ specs }) => specs.flatMap((spec) => spec.tests));
  if (tests.length !== trials.length) throw new Error(`Playwright ran ${tests.length} of ${trials.length} tests.`);
  return trials.map(({ flow }, index) => ({
    ...judge(flow, flow.taught, site.visits.get(String(index))?.records ?? []),
    claimed: tests.some(({ projectName, status }) => projectName === String(index) && status === "expected"),
  }));
}
