import { messageOf, TOOL_NAMES, type Params } from "@windowseat/protocol";
import { readManifest } from "@windowseat/server";
import { Command, InvalidArgumentError, Option } from "commander";
import { call } from "./commands/call.ts";
import { dev } from "./commands/dev.ts";
import { doctor } from "./commands/doctor.ts";
import { exportThread } from "./commands/export.ts";
import { init } from "./commands/init.ts";
import { mcp } from "./commands/mcp.ts";
import { run } from "./commands/run.ts";
import { serve } from "./commands/serve.ts";
import { teach } from "./commands/teach.ts";
import { loadEnvFile } from "./env-file.ts";

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("Give a number from 0 to 65535.");
}

function addParam(text: string, earlier: Params = {}): Params {
  const [, name, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (name && value !== undefined) return { ...earlier, [name.trim()]: value };
  throw new InvalidArgumentError("Give a name and a value, as in guests=2.");
}

const port = new Option("--port <number>", "the port; 0 takes any free one").argParser(parsePort).default(4747);
const user = new Option("--user <id>", "the user whom the thread belongs to");
const allowLocalhost = new Option("--allow-localhost", "let pages reach this machine's localhost");

const program = new Command("windowseat")
  .description("A self-hosted, sandboxed browser for LangGraph agents.")
  .version(readManifest().version)
  .showHelpAfterError("Add --help to see what it takes.");

program.command("init").description("write browser.ts and agent.ts").action(init);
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
  .description("print a thread's steps as a Playwright test")
  .requiredOption("--thread <id>", "the thread")
  .addOption(allowLocalhost)
  .action(exportThread);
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
  .option("--input <file>", "a CSV file: one run for each row that is not done yet")
  .option("--restart", "with --input, forget which rows are done")
  .option("--json", "print the result as JSON")
  .option("--no-wait", "stop where a person is needed, and do not wait for one")
  .option("--thread <id>", "the thread (default: procedure:NAME)")
  .addOption(user)
  .addOption(allowLocalhost)
  .action(run);
program.command("doctor").description("say what is missing, and the command that mends it").action(doctor);

try {
  loadEnvFile(".env");
  await program.parseAsync();
} catch (error) {
  console.error(`windowseat: ${messageOf(error)}`);
  process.exitCode = 1;
}
// The project's own files may have left timers or servers behind. Output to a pipe is flushed first.
process.stdout.write("", () => process.stderr.write("", () => process.exit()));
