import { setTimeout as sleep } from "node:timers/promises";
import { forBoth } from "../support/contenders.ts";
import { ratio, table, type Cell } from "../support/figures.ts";
import { megabytesOf } from "../support/memory.ts";
import { released } from "../support/released.ts";
import { overHttp, windowseat, type Program } from "../support/servers.ts";
import { APPLICATIONS } from "./applications.ts";
import { declarationFor, WindowseatUser } from "./contenders/windowseat.ts";
import type { Application } from "./job.ts";
import type { Server } from "./server.ts";

const BROWSERS = 3;
const REST_MS = 3000;

async function eachFurther(program: Program, { signIn }: Application, app: Server): Promise<number> {
  const env = { ...program.env, WINDOWSEAT_SPARE_BROWSERS: "0" };
  await using server = await overHttp({ ...program, env, files: { "browser.ts": declarationFor(app) } });
  const megabytes: number[] = [];
  while (megabytes.length < BROWSERS) {
    await new WindowseatUser(await server.connect(), app.url, "familiar").perform(signIn, []);
    await sleep(REST_MS);
    megabytes.push(await megabytesOf([server.pid]));
  }
  return ((megabytes.at(-1) ?? NaN) - (megabytes[0] ?? NaN)) / (BROWSERS - 1);
}

/** What one more signed-in browser takes on each real application, beside the last release. */
export async function appMemory(): Promise<string> {
  const programs = { ours: windowseat("serve", "--port", "0"), peer: await released("serve", "--port", "0") };
  const rows: Cell[][] = [];
  for (const application of APPLICATIONS) {
    await using app = await application.start();
    const { ours, peer } = await forBoth(programs, (program) => eachFurther(program, application, app));
    rows.push([application.name, ours, peer, ratio(ours, peer)]);
  }
  return table(["each further browser, signed in to", "now, MB", "release 0.1.0, MB", "ratio"], rows);
}
