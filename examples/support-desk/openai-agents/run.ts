// Starts the desk and a Windowseat server with the desk's browser.ts, and works two tickets from the OpenAI Agents SDK.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { BIN, explainPort } from "../../shared/command.ts";
import { SCRIPTED_LABEL } from "../../shared/script.ts";
import { DESK_PORT } from "../settings.ts";
import { startDesk } from "../site.ts";
import { standIn } from "../stand-in.ts";
import { checkTicket } from "../verify.ts";
import { work } from "./desk-agent.ts";
import { namedModel, scriptedModel } from "./models.ts";

const name = process.env.WINDOWSEAT_MODEL;
const model = name ? namedModel(name) : scriptedModel(standIn);
const desk = await startDesk(DESK_PORT).catch(explainPort("DESK_PORT"));
const apiKey = crypto.randomUUID();
// `dev` also runs where there is no jail. In production this is `windowseat serve`.
const server = spawn(process.execPath, [BIN, "dev", "--port", "0"], {
  cwd: resolve(import.meta.dirname, ".."),
  env: { ...process.env, WINDOWSEAT_API_KEY: apiKey, WINDOWSEAT_MODEL: "" },
  stdio: ["ignore", "pipe", "inherit"],
});
const ended = once(server, "exit");

async function addressOfServer(): Promise<string> {
  for await (const line of createInterface({ input: server.stdout, signal: AbortSignal.timeout(60_000) })) {
    const link = /^Studio: (\S+)/.exec(line)?.[1];
    if (link) return new URL(link).origin;
  }
  throw new Error("The Windowseat server did not start. Its reason is above.");
}

try {
  const url = await addressOfServer();
  for (const id of ["101", "102"]) {
    const task = `Handle ticket ${id}`;
    console.log(`\n> ${task}\n[${name || SCRIPTED_LABEL}] ${await work(task, model, { url, apiKey, user: "local" })}`);
    console.log(`The site's API: ${(await checkTicket(id)).evidence}`);
  }
} finally {
  server.kill();
  await Promise.all([ended, desk.close()]);
}
