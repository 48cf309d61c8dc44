import { Console } from "node:console";
import { hash } from "node:crypto";
import { connectService, openService } from "@windowseat/client";
import { callerSchema, parseOrThrow, readSettings, WindowseatError, type Settings } from "@windowseat/protocol";
import { checkMachine, deriveFolderKey, tryLock } from "@windowseat/sandbox";
import { loadMcpStdio, serveLinks } from "@windowseat/server";
import { dataFile, keptToken, openDataFolder } from "../data-folder.ts";
import { loadModel } from "../load-model.ts";
import { mentionMissingJail } from "../machine.ts";
import { declaredPolicy, definitionOf, loadProject, type ProjectFlags } from "../project.ts";
import { runningServer } from "../running-server.ts";
import { stopSignal } from "../stop-signal.ts";

const DEFAULT_THREADS = 100;

/** The same thread at each start, so that logins last, but never one that another client is using. */
function claimThread(settings: Settings, user?: string): { threadId: string; release(): void } {
  // A thread stays with its first user, so each user has a series of their own.
  const series = user === undefined ? "mcp" : `mcp-${hash("sha256", user).slice(0, 12)}`;
  for (let number = 1; number <= DEFAULT_THREADS; number++) {
    const name = `${series}-${number}`;
    const release = tryLock(dataFile(settings, `${name}.lock`));
    if (!release) continue;
    // A server has clients on other machines, which this lock does not reach.
    return { threadId: settings.url ? `${name}-${keptToken(settings, `${name}.json`)}` : name, release };
  }
  throw new WindowseatError("at_capacity", `${DEFAULT_THREADS} clients are using this folder. Name a --thread.`);
}

interface McpFlags extends ProjectFlags {
  thread?: string;
  user?: string;
  procedures?: string[] | true;
}

export async function mcp(flags: McpFlags): Promise<void> {
  // Stdout is the protocol's, whatever browser.ts prints.
  globalThis.console = new Console(process.stderr);
  const settings = readSettings(process.env);
  // A server outlives this process, so a client that starts one for each call keeps its page there.
  const server = settings.url ? undefined : runningServer(settings);
  // The first call needs what these checks find out. Whatever stops them also stops that call, which reports it.
  if (!settings.url) void Promise.allSettled([checkMachine(settings), mentionMissingJail(settings)]);
  const deriving = settings.url ? undefined : deriveFolderKey(settings);
  const [project, { serveMcpStdio }] = await Promise.all([loadProject({ withAgent: false }), loadMcpStdio(), deriving]);
  const vault = settings.url ? undefined : openDataFolder(settings, project);
  if (!settings.url) {
    const source = project.declared ? "Loaded the" : "The default browser runs, since there is no";
    console.error(`windowseat: ${source} browser.ts in ${process.cwd()}.`);
  }
  const claimed = flags.thread === undefined ? claimThread(settings, flags.user) : undefined;
  const caller = parseOrThrow(
    callerSchema,
    { threadId: flags.thread ?? claimed?.threadId, userId: flags.user },
    { subject: "--thread and --user" },
  );
  const policy = declaredPolicy(project, flags);
  const service = server
    ? connectService({ ...server, policy })
    : openService(definitionOf(project, flags), settings, { policy, loadModel, serveLinks, vault });
  await Promise.race([serveMcpStdio({ service, callerOf: () => caller, procedures: flags.procedures }), stopSignal()]);
  await service.close();
  claimed?.release();
}
