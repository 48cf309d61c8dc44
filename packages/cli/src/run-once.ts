// One run of a procedure at the command line, to its end: with its files, its handoffs and its downloads.
import {
  endOfHandoff,
  type BrowserService,
  type Caller,
  type Params,
  type ProcedureInfo,
  type ProcedureRun,
} from "@windowseat/protocol";
import { saveDownloads, uploadsOf, withUploads } from "./run-files.ts";

/** A login that is asked for again and again does not take, and nobody should be asked without end. */
const MOST_HANDOFFS = 5;

export interface Runs {
  service: BrowserService;
  info: ProcedureInfo;
  /** The folder of the files that parameters name. */
  files?: string;
  /** Whether to wait where a person is needed. */
  wait: boolean;
}

export interface RunRequest {
  caller: Caller;
  params: Params;
  /** The same one never acts twice. */
  callId: string;
  /** The folder for what it downloads. */
  downloads?: string;
}

const idOfRound = (callId: string, round: number): string => `${callId} ${round}`;

async function throughHandoffs({ service, info, files, wait }: Runs, request: RunRequest): Promise<ProcedureRun> {
  const given = withUploads(request.params, files === undefined ? [] : uploadsOf(request.params, info, files));
  for (let round = 0; ; round++) {
    const callId = idOfRound(request.callId, round);
    const run: ProcedureRun = await service.runProcedure({ ...request.caller, ...given, name: info.name, callId });
    if (!run.handoff) return run;
    const { id, reason, link } = run.handoff;
    const waits = wait && round < MOST_HANDOFFS;
    if (waits) console.error(`${reason} Open this link, and press "Hand back" when that is done:\n${link}`);
    const { state } = await (waits ? endOfHandoff(service, id) : service.endHandoff({ id, state: "declined" }));
    if (state !== "handed_back") return { ...run, handoff: undefined };
  }
}

export async function runOnce(runs: Runs, request: RunRequest): Promise<ProcedureRun> {
  const run = await throughHandoffs(runs, request);
  if (request.downloads !== undefined) await saveDownloads(runs.service, request.caller, run, request.downloads);
  return run;
}

/** The run in which an earlier `runOnce` ended. Undefined once it is no longer kept. */
export async function earlierRun(
  { service }: Runs,
  { caller, callId }: Pick<RunRequest, "caller" | "callId">,
): Promise<ProcedureRun | undefined> {
  for (let round = 0; round <= MOST_HANDOFFS; round++) {
    const answer = await service.readRun({ ...caller, callId: idOfRound(callId, round) }).catch(() => undefined);
    if (answer?.state !== "ended") return undefined;
    if (!answer.run.handoff) return answer.run;
  }
  return undefined;
}
