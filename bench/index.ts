// Usage: pnpm bench [FILTER…] [--rounds N] [--seed S]. Prints Markdown; docs/performance.md has the method.
import { execFileSync } from "node:child_process";
import { availableParallelism, cpus, loadavg } from "node:os";
import { Command, Option } from "commander";
import { z } from "zod";
import { APPLICATIONS } from "./apps/applications.ts";
import { apps, APPS_PARTS, type AppsOptions } from "./apps/index.ts";
import { appMemory } from "./apps/memory.ts";
import { browsers } from "./browsers.ts";
import { click } from "./click.ts";
import { coldStart } from "./cold-start.ts";
import { definitions } from "./definitions.ts";
import { firstPage } from "./first-page.ts";
import { live } from "./live.ts";
import { clickCost } from "./nodes/click-cost.ts";
import { nodes } from "./nodes/index.ts";
import { pages } from "./pages.ts";
import { redesign, type RedesignOptions } from "./redesign/index.ts";
import { scale } from "./scale.ts";
import { stalls } from "./stalls.ts";
import { chromiumPath } from "./support/chromium.ts";
import { PEER_VERSION } from "./support/servers.ts";

/** A part starts and stops what it needs, and returns its tables. */
const PARTS: Record<string, (rounds: number, options: RedesignOptions & AppsOptions) => Promise<string>> = {
  pages,
  click,
  definitions,
  scale,
  browsers,
  "first-page": firstPage,
  "cold-start": coldStart,
  live,
  redesign,
  nodes,
  "store-cost": clickCost,
  stalls,
  apps,
  memory: appMemory,
};
const NAMES = Object.keys(PARTS);

const command: Command = new Command("pnpm bench")
  .argument("[filter...]", `runs the parts whose name contains one: ${NAMES.join(", ")}`)
  .option("--rounds <N>", "how many timings a median is taken of", "9")
  .option("--seed <S>", "redesign: picks the set of redesigns", "1")
  .option("--only <N...>", "redesign: tries only those with these numbers")
  .option("--no-baseline", "redesign: leaves out the exported scripts")
  .addOption(new Option("--app <NAME...>", "apps: runs only these").choices(APPLICATIONS.map(({ name }) => name)))
  .addOption(new Option("--part <NAME...>", "apps: runs only these parts").choices(APPS_PARTS).default(APPS_PARTS))
  .option("--job <WORDS...>", "apps: teaches only the jobs whose name contains one")
  .option("--replays <N>", "apps: how often each procedure is replayed", "5")
  .parse();
const rounds = z.coerce.number().int().min(1).safeParse(command.getOptionValue("rounds")).data;
if (!rounds) command.error("--rounds takes a whole number from 1.");
const filters = command.args;
const unknown = filters.find((filter) => !NAMES.some((name) => name.includes(filter)));
if (unknown) command.error(`No part matches "${unknown}". The parts are ${NAMES.join(", ")}.`);

const version = execFileSync(chromiumPath(), ["--version"], { encoding: "utf8", stdio: "pipe", timeout: 20_000 });
console.log(
  `${availableParallelism()} cores (${cpus()[0]?.model}), load ${loadavg()[0]?.toFixed(1)} at the start; ` +
    `Node ${process.versions.node}, Chromium ${/[\d.]+/.exec(version)?.[0]}, Playwright MCP ${PEER_VERSION}; --rounds ${rounds}.`,
);
for (const [name, part] of Object.entries(PARTS)) {
  if (filters.length > 0 && !filters.some((filter) => name.includes(filter))) continue;
  console.log(`\n## ${name}\n\n${await part(rounds, command.opts<RedesignOptions & AppsOptions>())}`);
}
