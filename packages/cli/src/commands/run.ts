import { procedureNamed, procedureThread, WindowseatError, type Params } from "@windowseat/protocol";
import type { ProjectFlags } from "../project.ts";
import { withService } from "../reach-service.ts";
import { runRows, type RowFlags } from "../rows/run-rows.ts";
import { runOnce } from "../run-once.ts";
import { describeToPerson } from "./accept.ts";

interface RunFlags extends ProjectFlags, Partial<RowFlags> {
  thread?: string;
  user?: string;
  param?: Params;
  files?: string;
  wait: boolean;
}

const ONLY_WITH_INPUT = ["restart", "resume", "output", "sheet", "parallel"] as const;

export async function run(name: string, flags: RunFlags): Promise<void> {
  const { input, param: params = {}, json, files, wait, downloads } = flags;
  const stray = input === undefined && ONLY_WITH_INPUT.find((flag) => flags[flag] !== undefined);
  if (stray) throw new WindowseatError("bad_input", `--${stray} goes with --input.`);
  if (flags.restart && flags.resume) throw new WindowseatError("bad_input", "Give --restart or --resume, not both.");
  const caller = { threadId: flags.thread ?? procedureThread(name), userId: flags.user };
  const held = await withService(flags, async (service, settings) => {
    const runs = { service, files, wait, info: procedureNamed((await service.listProcedures({})).procedures, name) };
    if (input !== undefined) return runRows({ ...flags, input, params, caller, settings, runs });
    const result = await runOnce(runs, { caller, params, downloads, callId: crypto.randomUUID() });
    console.log(json ? JSON.stringify(result, undefined, 2) : describeToPerson(result));
    return result.status === "succeeded";
  });
  if (!held) process.exitCode = 1;
}
