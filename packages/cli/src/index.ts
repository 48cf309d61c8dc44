import { KEY_KINDS, messageOf, TOOL_NAMES, type Params } from "@windowseat/protocol";
import { readManifest } from "@windowseat/server";
import { Command, InvalidArgumentError, Option } from "commander";
import { accept } from "./commands/accept.ts";
import { call } from "./commands/call.ts";
import { dev } from "./commands/dev.ts";
import { doctorModel } from "./commands/doctor-model.ts";
import { doctor } from "./commands/doctor.ts";
import { evaluate } from "./commands/eval.ts";
import { exportTest } from "./commands/export.ts";
import { init } from "./commands/init.ts";
import { createKey, listKeys, revokeKey } from "./commands/keys.ts";
import { exportLogins, importLogins } from "./commands/logins.ts";
import { mcp } from "./commands/mcp.ts";
import { move } from "./commands/move.ts";
import { pin, reject, repairs } from "./commands/repairs.ts";
import { run } from "./commands/run.ts";
import { serve } from "./commands/serve.ts";
import { teach } from "./commands/teach.ts";
import { enterProject } from "./project.ts";

function numberIn(least: number, most: number, pattern = /^\d+(\.\d+)?$/): (text: string) => number {
  return (text) => {
    if (pattern.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a number from ${least} to ${most}.`);
  };
}

const wholeIn = (least: number, most: number): ((text: string) => number) => numberIn(least, most, /^\d+$/);

/** 0.85 is refused, as it would let nearly anything pass. */
const parsePercent = (text: string): number => (text === "0" ? 0 : numberIn(1, 100)(text.replace(/%$/, "")));

function addParam(text: string, earlier: Params = {}): Params {
  const [, name, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (name && value !== undefined) return { ...earlier, [name.trim()]: value };
  throw new InvalidArgumentError("Give a name and a value, as in guests=2.");
}

const port = new Option("--port <number>", "the port; 0 takes any free one")
  .argParser(wholeIn(0, 65_535))
  .default(4747);
const user = new Option("--user <id>", "the user whom the thread belongs to");
const allowLocalhost = new Option("--allow-localhost", "let pages reach this machine's localhost");

const program: Command = new Command("windowseat")
  .description("A self-hosted, sandboxed browser for LangGraph agents.")
  .version(readManifest().version)
  .option("--project <folder>", "run as if started in this folder, with its browser.ts, .env and data")
  .configureHelp({ showGlobalOptions: true })
  .showHelpAfterError("Add --help to see what it takes.")
  .hook("preAction", () => enterProject(program.opts<{ project?: string }>().project));

program
  .command("init")
  .description("write browser.ts and agent.ts, and set up a model")
  .option("--model <name>", "PROVIDER:MODEL, to write into .env; its provider's package is installed")
  .option("--no-install", "print the command that installs the package, and do not run it")
  .action(init);
program
  .command("dev")
  .description("open Studio on loopback, with this folder's agent")
  .addOption(port)
  .addOption(allowLocalhost)
  .action(dev);
program
  .command("serve")
  .description("serve the API, MCP over HTTP, and Studio; needs WINDOWSEAT_API_KEY")
  .addOption(port)
  .option("--host <address>", "the address to listen on; 0.0.0.0 for all", "127.0.0.1")
  .option("--no-jail", "start even where bubblewrap cannot run")
  .addOption(allowLocalhost)
  .action(serve);
program
  .command("mcp")
  .description("serve the four tools over MCP stdio")
  .option("--thread <id>", "the thread (default: the first that no other client is using)")
  .option("--procedures [names...]", "also give these procedures, or all, each as a tool of its own")
  .addOption(user)
  .addOption(allowLocalhost)
  .action(mcp);
program
  .command("call")
  .description("make one call to a running server")
  .argument("<tool>", TOOL_NAMES.join(", "))
  .argument("[json]", "the tool's input", "{}")
  .option("--thread <id>", "the thread", "cli")
  .addOption(user)
  .addOption(allowLocalhost)
  .action(call);
program
  .command("export")
  .description("print a procedure, or a thread's steps, as a Playwright test")
  .argument("[procedure]")
  .option("--thread <id>", "the thread, in place of a procedure")
  .addOption(allowLocalhost)
  .action(exportTest);
program
  .command("teach")
  .description("write procedures/NAME.yaml from your own demonstration, or from a thread's steps")
  .argument("<name>")
  .option("--url <url>", "the page on which you will do the job")
  .option("--thread <id>", "the thread whose steps to take, or with --url the one to use (default: procedure:NAME)")
  .option("--demonstration <id>", "with --thread, only the steps of that demonstration")
  .option("--param <key=value>", "makes this typed value the parameter key; may be repeated", addParam)
  .addOption(user)
  .addOption(allowLocalhost)
  .action(teach);
program
  .command("run")
  .description("replay a procedure; exits 0 only if its assertions held")
  .argument("<name>")
  .option("--param <key=value>", "a parameter's value; may be repeated", addParam)
  .option("--files <folder>", "where the files are that parameters name for an upload")
  .option("--downloads <folder>", "where to save what a run downloads")
  .option("--input <file>", "a CSV or XLSX file: one run for each row that is not done yet")
  .option("--sheet <name>", "with --input, the workbook's sheet")
  .option("--output <file>", "with --input, a CSV file for each row's status and outputs")
  .option("--parallel <n>", "with --input, how many rows run at once, each in a window (default: 1)", wholeIn(1, 8))
  .option("--restart", "with --input, run every row, also those that ran before")
  .option("--resume", "with --input, skip the rows that ran before the file was changed or renamed")
  .option("--json", "print the result as JSON")
  .option("--no-wait", "stop where a person is needed, and do not wait for one")
  .option("--thread <id>", "the thread (default: procedure:NAME)")
  .addOption(user)
  .addOption(allowLocalhost)
  .action(run);
program
  .command("accept")
  .description("accept the new evidence or the held repair of a run, once you have checked it")
  .argument("<name>")
  .argument("<run>", "the run's id")
  .addOption(allowLocalhost)
  .action(accept);
program
  .command("reject")
  .description("reject what a run proposed, and pin the steps that it repaired")
  .argument("<name>")
  .argument("<run>", "the run's id")
  .addOption(allowLocalhost)
  .action(reject);
program
  .command("repairs")
  .description("list the changes to a procedure that wait for your review")
  .argument("<name>")
  .option("--hold", "from now on, save a repair only once it is accepted")
  .option("--no-hold", "let a run that succeeds save its repairs")
  .option("--json", "print the list as JSON")
  .addOption(allowLocalhost)
  .action(repairs);
program
  .command("pin")
  .description("keep a step of a procedure from being repaired")
  .argument("<name>")
  .argument("<step>", "the step's number, from 1", wholeIn(1, 100_000))
  .option("--off", "let the step be repaired again")
  .addOption(allowLocalhost)
  .action(pin);
program
  .command("move")
  .description("copy this data folder's logins to the Redis in WINDOWSEAT_REDIS_URL")
  .option("--procedures <folder>", "also copy the procedures to the nodes' shared folder")
  .action(move);
const logins = program.command("logins").description("move logins from and to Playwright's storageState");
for (const [name, description, action] of [
  ["import", "add a file's cookies and localStorage to an owner's browser", importLogins],
  ["export", "write an owner's cookies and localStorage to a file", exportLogins],
] as const) {
  logins
    .command(name)
    .description(description)
    .argument("<file>")
    .option("--thread <id>", "the thread whose browser is meant")
    .addOption(user)
    .addOption(allowLocalhost)
    .action(action);
}
const keys = program.command("keys").description("make, list and revoke the server's keys");
keys
  .command("create")
  .description("make a key, and print it")
  .argument("<name>", "who holds it")
  .addOption(new Option("--kind <kind>", "what it may do").choices(KEY_KINDS).makeOptionMandatory())
  .option("--user <id>", "the user of a key of the kind user")
  .option("--seconds <n>", "how long it lasts (default: until revoked, or an hour for a user)", wholeIn(1, 1e9))
  .addOption(allowLocalhost)
  .action(createKey);
keys.command("list").description("list the keys that are in force").addOption(allowLocalhost).action(listKeys);
keys.command("revoke").description("revoke a key").argument("<id>").addOption(allowLocalhost).action(revokeKey);
program
  .command("eval")
  .description("score this folder's agent on a list of tasks; exits 1 under a threshold")
  .argument("[file]", "a YAML list of tasks, or WebVoyager's JSONL", "eval.yaml")
  .option("--runs <number>", "runs of each task, whatever the file says", wholeIn(1, 1000))
  .option("--filter <text>", "only the tasks whose id has this text")
  .option("--limit <number>", "only the first tasks", wholeIn(1, 100_000))
  .option("--timeout <seconds>", "the deadline of each run (default: 300)", numberIn(0.1, 86_400))
  .option("--success <percent>", "successes must be over this (default: 85)", parsePercent)
  .option("--escalations <percent>", "escalations must be under this (default: 15)", parsePercent)
  .option("--seconds <number>", "each task's mean time must be under this (default: 30)", numberIn(0.001, 86_400))
  .option("--judge <model>", "the model that judges WebVoyager's tasks, named as in WINDOWSEAT_MODEL")
  .option("--json", "print the report as JSON")
  .addOption(allowLocalhost)
  .action(evaluate);
program
  .command("doctor")
  .description("load a page in a real browser, or say what is missing and the command that fixes it")
  .option("--no-jail", "pass even where bubblewrap cannot run")
  .option("--model [name]", "check the model instead, with five small calls (default: WINDOWSEAT_MODEL)")
  .action((flags: { jail: boolean; model?: string | true }) =>
    flags.model === undefined ? doctor(flags) : doctorModel(flags.model),
  );

try {
  await program.parseAsync();
} catch (error) {
  console.error(`windowseat: ${messageOf(error)}`);
  process.exitCode = 1;
}
// The project's own files may have left timers or servers behind. Output to a pipe is flushed first.
process.stdout.write("", () => process.stderr.write("", () => process.exit()));
