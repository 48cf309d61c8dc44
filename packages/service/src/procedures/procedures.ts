import { isSecretFor } from "@windowseat/driver";
import { distill, exportProcedure, exportSteps, reworded, writeProcedure } from "@windowseat/procedures";
import {
  messageOf,
  procedureThread,
  type Secrets,
  WindowseatError,
  type Input,
  type ProcedureInfo,
  type RecordedStep,
} from "@windowseat/protocol";
import { logFailure } from "../open-parts.ts";
import type { Handlers, Parts } from "../parts.ts";
import { secretsOf } from "../secrets.ts";
import { demonstrate } from "./demonstration.ts";
import { describe } from "./describe.ts";
import { link } from "./linked.ts";
import { accept, hold, pin, reject } from "./reviews.ts";
import { runProcedure } from "./run-procedure.ts";
import { readRun, startRun } from "./started-runs.ts";

const REWORDING_MS = 30_000;

function mentionModel(error: unknown): undefined {
  logFailure(
    new WindowseatError(
      "unreachable",
      `The model failed (${messageOf(error)}), so the procedure keeps its plain intents.`,
    ),
  );
}

async function stepsOf({ store }: Parts, threadId: string, calls?: string[]): Promise<RecordedStep[]> {
  const thread = await store.threads.byId(threadId);
  const steps = thread ? await (calls ? store.steps.ofCalls(thread, calls) : store.steps.ofThread(thread)) : [];
  if (steps.length > 0) return steps;
  const message = `The thread ${JSON.stringify(threadId)} has no such steps. Check its id and WINDOWSEAT_DATA_DIR, or do the job in it first.`;
  throw new WindowseatError("not_found", message);
}

/** Only their names and hosts are used. Where they differ by caller and the thread is unknown, there are none. */
async function secretsIn({ store, definition }: Parts, threadId: string): Promise<Secrets> {
  const thread = await store.threads.byId(threadId);
  if (thread) return secretsOf(definition, thread);
  return typeof definition.secrets === "function" ? {} : definition.secrets;
}

async function teach(parts: Parts, request: Input<"teachProcedure">): Promise<ProcedureInfo> {
  const { name, thread, demonstration, calls, ...naming } = request;
  const { library, model } = parts;
  const secrets = Object.entries(await secretsIn(parts, thread)).map(([secretName, secret]) => ({
    name: secretName,
    totp: secret.totp !== undefined,
    isFor: (url: string) => isSecretFor(secret, url),
  }));
  const steps = await stepsOf(parts, thread, demonstration === undefined ? calls : [demonstration]);
  const plain = distill(steps, secrets, { ...naming, version: library.nextVersion(name) });
  const better = model && (await reworded(plain, model, AbortSignal.timeout(REWORDING_MS)).catch(mentionModel));
  library.write(name, writeProcedure(better ?? plain));
  parts.events.publish({ type: "procedure", name });
  return describe(parts, name);
}

export const PROCEDURE_HANDLERS = {
  listProcedures: async (parts) => ({
    procedures: await Promise.all(parts.library.names().map((name) => describe(parts, name))),
  }),
  demonstrate,
  teachProcedure: teach,
  runProcedure,
  startRun,
  readRun,
  async exportProcedure(parts, { name }) {
    const { procedure, called } = link(parts.library, name);
    const secrets = await secretsIn(parts, procedureThread(name));
    return exportProcedure(procedure, called, { ...parts.definition, secrets, title: name });
  },
  acceptRun: accept,
  rejectRun: reject,
  async listReviews(parts, { name }) {
    parts.library.read(name);
    const { runs, pending } = await describe(parts, name);
    return { runs: runs.filter(({ id }) => pending.includes(id)) };
  },
  pinStep: async (parts, request) => (pin(parts, request), describe(parts, request.name)),
  holdRepairs: async (parts, request) => (hold(parts, request), describe(parts, request.name)),
  exportThread: async (parts, { threadId }) =>
    exportSteps(await stepsOf(parts, threadId), {
      ...parts.definition,
      secrets: await secretsIn(parts, threadId),
      title: threadId,
    }),
} satisfies Partial<Handlers>;
