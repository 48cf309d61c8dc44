// `windowseat run --input` on Django's admin, with bad rows, killed in the middle and started again.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import Papa from "papaparse";
import { z } from "zod";
import { windowseat } from "../../support/servers.ts";
import { declarationFor } from "../contenders/windowseat.ts";
import { addProduct, django } from "../django/jobs.ts";
import { startDjango, type Django } from "../django/server.ts";
import type { Values } from "../job.ts";
import { USERNAME } from "../server.ts";
import { Project } from "./project.ts";

const ROWS = 100;
const KILLED_AT = 50;
const LONGEST_COMMAND_MS = 1_200_000;
/** One is caught before anything runs, one by the run, and one only by the site. */
const FAULTS = new Map<number, Values>([
  [17, { name: "" }],
  [42, { kind: "Juice" }],
  [83, { price: "1234567.25" }],
]);

const resultSchema = z.object({ row: z.string(), status: z.string(), message: z.string() });

/** The command has a browser of its own, so the procedure has to sign in. */
async function teach(app: Django): Promise<void> {
  await using project = await Project.open(app);
  const values = addProduct.values(0);
  await project.teach("product", await project.perform([...django.signIn, ...addProduct.steps(values)]), values);
}

async function runCommand(app: Django, mustDie: () => boolean): Promise<void> {
  const files = ["--input", "rows.csv", "--output", "results.csv"];
  const { args, env } = windowseat("run", "product", ...files, "--param", `username=${USERNAME}`);
  const options = { cwd: app.folder, env: { ...process.env, ...env }, timeout: LONGEST_COMMAND_MS };
  const child = spawn(process.execPath, args, { ...options, stdio: ["ignore", "ignore", "inherit"] });
  const exited = once(child, "exit").then(() => true);
  while (!(await Promise.race([exited, sleep(20, false)]))) if (mustDie()) child.kill("SIGKILL");
}

export async function rows(): Promise<string> {
  await using app = await startDjango();
  await teach(app);
  const last = app.database.prepare("SELECT max(id) FROM shop_product").pluck().get();
  const added = app.database.prepare(
    "SELECT name, kind, printf('%.2f', price) AS price FROM shop_product WHERE id > ?",
  );
  const all = Array.from({ length: ROWS }, (_, index) => ({ ...addProduct.values(index + 1), ...FAULTS.get(index) }));
  await writeFile(join(app.folder, "rows.csv"), Papa.unparse(all));
  await writeFile(join(app.folder, "browser.ts"), declarationFor(app));

  await runCommand(app, () => added.all(last).length >= KILLED_AT);
  const atKill = added.all(last).length;
  await runCommand(app, () => false);

  const records = added.all(last);
  const good = all.filter((_, index) => !FAULTS.has(index));
  const text = await readFile(join(app.folder, "results.csv"), "utf8");
  const results = z.array(resultSchema).parse(Papa.parse(text, { header: true, skipEmptyLines: true }).data);
  const named = results.filter(({ status }) => status !== "succeeded" && status !== "done_before");
  const badRows = [...FAULTS.keys()].map((index) => index + 2);
  return [
    `${ROWS} rows, of which rows ${badRows.join(", ")} are bad, killed with SIGKILL as record ${atKill} arrived, and run again: ` +
      `${records.length} records, which ${isDeepStrictEqual(records, good) ? "are" : "ARE NOT"} the good rows, each once. The results file names:\n`,
    ...named.map(({ row, status, message }) => `- row ${row}, ${status}: ${message}`),
  ].join("\n");
}
