import { messageOf, TOOL_NAMES } from "@windowseat/protocol";
import { readManifest } from "@windowseat/server";
import { Command, InvalidArgumentError, Option } from "commander";
import { call } from "./commands/call.ts";
import { dev } from "./commands/dev.ts";
import { doctor } from "./commands/doctor.ts";
import { init } from "./commands/init.ts";
import { mcp } from "./commands/mcp.ts";
import { serve } from "./commands/serve.ts";
import { loadEnvFile } from "./env-file.ts";

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("Give a number from 0 to 65535.");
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
