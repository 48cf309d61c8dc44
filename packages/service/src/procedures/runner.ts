import type { BrowserWindow } from "@windowseat/driver";
import { replay, resolveParams, rewriteProcedure, siteOf, type Edit, type Progress } from "@windowseat/procedures";
import type { LanguageModel, Params, ProcedureRun } from "@windowseat/protocol";
import { recordActivity } from "@windowseat/runtime";
import type { Stepper } from "../calls/stepper.ts";
import type { Events } from "../events.ts";
import type { Thread } from "../store/records.ts";
import type { Store } from "../store/store.ts";
import type { WindowCall } from "../windows.ts";
import { fileHashOf, type Entry, type Library } from "./library.ts";
import { stageOf } from "./stage.ts";

const MOST_OFFERED = 10;
const CUT_OFF = "Windowseat stopped in the middle of this run, or the run is still going.";

export interface RunnerOptions {
  store: Store;
  library: Library;
  model: LanguageModel | undefined;
  events: Events;
  logFailure: (error: unknown) => void;
}

interface RunRequest {
  name: string;
  params: Params;
}

/** Replays a file in a window, keeps the run, and writes back what it learned. */
export class Runner {
  readonly #options: RunnerOptions;
  readonly #offeredAt = new WeakMap<BrowserWindow, string>();

  constructor(options: RunnerOptions) {
    this.#options = options;
  }

  /** Names a site's procedures to a window that has just come to it. */
  offer(window: BrowserWindow, url: string): string | undefined {
    const site = URL.parse(url)?.origin;
    if (!site || this.#offeredAt.get(window) === site) return undefined;
    this.#offeredAt.set(window, site);
    const known = this.#options.library.sound().filter(({ procedure }) => siteOf(procedure) === site);
    const offers = known.slice(0, MOST_OFFERED).map(({ name, procedure: { params, description } }) => {
      return `${name}(${Object.keys(params).join(", ")})${description ? ` ${JSON.stringify(description)}` : ""}`;
    });
    return offers.length > 0 ? `Procedures for this site, each a whole job in one op: ${offers.join("; ")}` : undefined;
  }

  /** Throws for an unknown name, a faulty file or a missing parameter. */
  prepare({ name, params }: RunRequest): { entry: Entry; params: Params } {
    const entry = this.#options.library.read(name);
    return { entry, params: resolveParams(name, entry.procedure, params) };
  }

  digestOf({ name, params }: RunRequest): string {
    return this.#options.store.vault.sign(JSON.stringify([name, params]));
  }

  /** A run that stops is an answer too. */
  async replay(
    { thread, callId, handle, context }: WindowCall,
    stepper: Stepper,
    request: RunRequest,
  ): Promise<ProcedureRun> {
    const { store, model } = this.#options;
    const { entry, params } = this.prepare(request);
    const { name, procedure } = entry;
    const job = store.vault.sign(JSON.stringify([entry.yaml, params]));
    const began = { id: crypto.randomUUID(), at: new Date().toISOString() };

    const save = async (
      { begun, edits, ...progress }: Progress,
      ending: Partial<ProcedureRun>,
    ): Promise<ProcedureRun> => {
      const about = { name, version: procedure.version, thread: thread.threadId, steps: procedure.steps.length };
      const ms = Date.now() - Date.parse(began.at);
      const result = { outputs: {}, url: handle.url, downloads: [] };
      const run = { ...began, ...about, ...result, ms, status: "failed" as const, ...progress, ...ending };
      await store.procedureRuns.save(thread, callId, { run, job, request: this.digestOf(request), begun, edits });
      return run;
    };
    const saveSoFar = async (progress: Progress): Promise<void> => {
      const stop = { step: progress.done + 1, intent: "", message: CUT_OFF, url: handle.url, candidates: [] };
      await save(progress, { stop: { ...stop, code: "outcome_unknown" } });
    };

    const resume = await this.#paused(thread, job);
    const adaptedBefore = resume?.adaptations.length ?? 0;
    await using stage = stageOf(stepper, context, model);
    const { progress, stop, question } = await replay(stage, procedure, { params, resume, saveSoFar });
    for (const { by } of progress.adaptations.slice(adaptedBefore)) recordActivity({ type: "repair", by });
    const run = stop
      ? await save(progress, {
          status:
            stop.code === "needs_person" ? "needs_person" : question?.kind === "outcome" ? "unconfirmed" : "failed",
          review: question?.proposal
            ? {
                kind: question.kind,
                shown: question.shown,
                proposal: question.proposal,
                fileHash: fileHashOf(entry.yaml),
              }
            : undefined,
          stop: { ...stop, url: handle.url },
        })
      : await save(progress, { status: "succeeded", savedVersion: this.#writeBack(entry, progress.edits) });
    this.#options.events.publish({ type: "procedure", name, status: run.status });
    return run;
  }

  /** The thread's last run, if it was this job and waited for a person, who has handed back since. */
  async #paused(thread: Thread, job: string): Promise<Progress | undefined> {
    const { procedureRuns, handoffs } = this.#options.store;
    const last = await procedureRuns.lastOf(thread);
    if (last?.job !== job || last.run.status !== "needs_person") return undefined;
    const { done, submitted, adaptations, at, ms } = last.run;
    const handoff = await handoffs.newestOf(thread);
    const helped = handoff?.state === "handed_back" && handoff.expiresAt > Date.parse(at) + ms;
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- sealed as replay gave them
    return helped ? { done, submitted, adaptations, begun: last.begun, edits: last.edits as Edit[] } : undefined;
  }

  /** A file that has changed since the run began is left as it is. The job is done either way, so this never throws. */
  #writeBack({ name, yaml }: Entry, edits: Edit[]): number | undefined {
    const { library } = this.#options;
    try {
      if (edits.length === 0 || library.textOf(name) !== yaml) return undefined;
      const version = library.nextVersion(name);
      library.write(name, rewriteProcedure(yaml, edits, version));
      return version;
    } catch (error) {
      this.#options.logFailure(error);
      return undefined;
    }
  }
}
