import { isSecretFor } from "@windowseat/driver";
import { distill, exportSteps, intentOf, reworded, siteOf, writeProcedure } from "@windowseat/procedures";
import { messageOf, WindowseatError, type Input, type ProcedureInfo, type RecordedStep } from "@windowseat/protocol";
import { logFailure } from "../open-parts.ts";
import type { Handlers, Parts } from "../parts.ts";
import { accept, RUNS_SHOWN } from "./accepting.ts";
import { demonstrate } from "./demonstration.ts";
import { runProcedure } from "./run-procedure.ts";

const REWORDING_MS = 30_000;

function mentionModel(error: unknown): undefined {
  logFailure(
    new WindowseatError(
      "unreachable",
      `The model failed (${messageOf(error)}), so the procedure keeps its plain intents.`,
    ),
  );
}

async function describe({ library, store }: Parts, name: string): Promise<ProcedureInfo> {
  const runs = (await store.procedureRuns.named(name, RUNS_SHOWN)).map(({ run }) => run);
  const file = { name, path: library.pathOf(name), runs };
  try {
    const { procedure, yaml } = library.read(name);
    // A repair may put a step in, so a step is known by its intent and not by its number.
    const troubled = (intent: string): number =>
      runs.filter(
        ({ adaptations, stop, status }) =>
          adaptations.some((each) => each.intent === intent) || (status !== "needs_person" && stop?.intent === intent),
      ).length;
    const params = Object.entries(procedure.params).map(([param, described]) => ({ name: param, ...described }));
    const steps = procedure.steps.map(intentOf).map((intent) => ({ intent, repairs: troubled(intent) }));
    const { description, version } = procedure;
    return { ...file, description, version, site: siteOf(procedure), params, outputs: [], steps, yaml };
  } catch (error) {
    return { ...file, error: messageOf(error), version: 0, site: "", params: [], outputs: [], steps: [], yaml: "" };
  }
}

async function stepsOf({ store }: Parts, threadId: string, calls?: string[]): Promise<RecordedStep[]> {
  const thread = await store.threads.byId(threadId);
  const reads = !thread
    ? []
    : (calls?.map(async (id) => store.steps.ofCall(thread, id)) ?? [Promise.resolve(store.steps.ofThread(thread))]);
  const steps = (await Promise.all(reads)).flat();
  if (steps.length > 0) return steps;
  const message = `The thread ${JSON.stringify(threadId)} has no such steps. Check its id and WINDOWSEAT_DATA_DIR, or do the job in it first.`;
  throw new WindowseatError("not_found", message);
}

async function teach(parts: Parts, request: Input<"teachProcedure">): Promise<ProcedureInfo> {
  const { name, thread, demonstration, calls, ...naming } = request;
  const { library, model, definition } = parts;
  const secrets = Object.entries(definition.secrets).map(([secretName, secret]) => ({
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
  acceptRun: (parts, { name, id }) => accept(parts, name, id),
  exportThread: async (parts, { threadId }) =>
    exportSteps(await stepsOf(parts, threadId), { ...parts.definition, title: threadId }),
} satisfies Partial<Handlers>;
