import type { BrowserWindow } from "@windowseat/driver";
import {
  checkPlan,
  replay,
  outlineOf,
  resolveParams,
  siteOf,
  type Edit,
  type Progress,
  type Replayed,
} from "@windowseat/procedures";
import {
  procedureThread,
  type GivenFile,
  type LanguageModel,
  type Outputs,
  type Params,
  type ProcedureRun,
} from "@windowseat/protocol";
import { recordActivity } from "@windowseat/runtime";
import { RunningCalls } from "../calls/running-calls.ts";
import type { Stepper } from "../calls/stepper.ts";
import type { Events } from "../events.ts";
import type { Thread } from "../store/records.ts";
import type { Store } from "../store/store.ts";
import type { WindowCall } from "../windows.ts";
import type { Library } from "./library.ts";
import { editsOf, isUnchanged, link, writeEdits, type Linked } from "./linked.ts";
import { stageOf } from "./stage.ts";
import { closeLeftTabs, Traces } from "./traces.ts";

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
  files?: GivenFile[];
}

function isHeld({ name, files }: Linked, edits: Edit[]): boolean {
  const concerned = new Set([name, ...edits.map(({ file }) => file)]);
  return files.some((file) => concerned.has(file.name) && file.procedure.repairs === "review");
}

function stopped({ stop, question }: Replayed, { fileHash }: Linked): Pick<ProcedureRun, "status" | "review"> {
  const status =
    stop?.code === "needs_person" ? "needs_person" : question?.kind === "outcome" ? "unconfirmed" : "failed";
  if (!question?.proposal) return { status };
  return { status, review: { kind: question.kind, shown: question.shown, proposal: question.proposal, fileHash } };
}

/** A run has not done its job if a file that it asked for has not arrived. */
function withoutDownload(fault: string | undefined, { done }: Progress): Replayed["stop"] {
  if (fault === undefined) return undefined;
  return {
    step: done,
    intent: "",
    code: "expect_failed",
    message: `Every step was done, but ${fault}`,
    candidates: [],
  };
}

/** Replays a file in a window, keeps the run, and writes back what it learned. */
export class Runner {
  /** The started runs that will go on by themselves. One that waits for a person holds up no shutdown. */
  readonly resuming = new RunningCalls();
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

  /** Throws for an unknown name, a faulty file, or parameters that do not fit. */
  prepare({ name, params: given }: RunRequest): { linked: Linked; params: Params } {
    const linked = link(this.#options.library, name);
    const params = resolveParams(name, linked.procedure, given);
    checkPlan(linked.procedure, params, linked.called);
    return { linked, params };
  }

  digestOf({ name, params, files = [] }: RunRequest): string {
    return this.#options.store.vault.sign(JSON.stringify([name, params, ...files]));
  }

  /** A run that stops is an answer too. */
  async replay(
    { thread, callId, handle, context }: WindowCall,
    stepper: Stepper,
    request: RunRequest,
  ): Promise<ProcedureRun> {
    const { store, model } = this.#options;
    const { linked, params } = this.prepare(request);
    const { name, procedure, called } = linked;
    const job = store.vault.sign(JSON.stringify([...linked.files.map(({ yaml }) => yaml), params]));
    const began = { id: crypto.randomUUID(), at: new Date().toISOString() };
    const paused = await this.#paused(thread, job);
    if (!paused) await closeLeftTabs(handle.window, thread.threadId === procedureThread(name));
    using traces = new Traces(handle.window, paused?.downloads);

    const save = async (
      progress: Progress,
      ending: Partial<ProcedureRun>,
      outputs?: Outputs,
    ): Promise<ProcedureRun> => {
      const { begun, edits, position, repaired, reads, ...shown } = progress;
      const about = { name, version: procedure.version, thread: thread.threadId, steps: outlineOf(procedure).length };
      const ms = Date.now() - Date.parse(began.at);
      const result = { outputs: {}, url: handle.url, downloads: traces.downloads };
      const run = { ...began, ...about, ...result, ms, status: "failed" as const, ...shown, ...ending };
      const resume = { position, repaired, reads: run.status === "needs_person" ? reads : [] };
      await store.procedureRuns.save(thread, callId, {
        run,
        job,
        request: this.digestOf(request),
        begun,
        edits,
        resume,
        outputs,
      });
      return run;
    };
    const saveSoFar = async (progress: Progress): Promise<void> => {
      const stop = { step: progress.done + 1, intent: "", message: CUT_OFF, url: handle.url, candidates: [] };
      await save(progress, { stop: { ...stop, code: "outcome_unknown" } });
    };

    await using stage = stageOf(stepper, context, model, request.files);
    const replayed = await replay(stage, procedure, { params, called, resume: paused?.progress, saveSoFar });
    const { progress, outputs, stop = withoutDownload(await traces.awaitDownloads(context), progress) } = replayed;
    const run = stop
      ? await save(progress, { ...stopped(replayed, linked), stop: { ...stop, url: handle.url } }, outputs)
      : await save(progress, { status: "succeeded", outputs: outputs ?? {}, ...this.#writeBack(linked, progress) });
    if (!stop) for (const { by } of progress.adaptations) recordActivity({ type: "repair", by });
    this.#options.events.publish({ type: "procedure", name, status: run.status });
    return run;
  }

  /** The thread's last run, if it was this job and waited for a person, who has handed back since. */
  async #paused(thread: Thread, job: string): Promise<{ progress: Progress; downloads: string[] } | undefined> {
    const { procedureRuns, handoffs } = this.#options.store;
    const last = await procedureRuns.lastOf(thread);
    if (last?.job !== job || last.run.status !== "needs_person") return undefined;
    const { done, submitted, adaptations, at, ms, downloads } = last.run;
    const handoff = await handoffs.newestOf(thread);
    if (handoff?.state !== "handed_back" || handoff.expiresAt <= Date.parse(at) + ms) return undefined;
    const { resume = { position: done, repaired: adaptations.map(({ step }) => step - 1), reads: [] }, begun } = last;
    return { progress: { ...resume, done, submitted, adaptations, begun, edits: editsOf(last) }, downloads };
  }

  /** A file that has changed since the run began is left as it is. The job is done either way, so this never throws. */
  #writeBack(linked: Linked, { edits, adaptations }: Progress): Pick<ProcedureRun, "savedVersion" | "review"> {
    const { library } = this.#options;
    if (edits.length === 0) return {};
    if (isHeld(linked, edits)) {
      const shown = adaptations.map(
        ({ step, procedure, from, to }) => `Step ${step}${procedure ? ` of ${procedure}` : ""}: ${from} became ${to}`,
      );
      const proposal = `use ${adaptations.map(({ to }) => to).join(" and ")}`;
      return { review: { kind: "unsaved", shown, proposal, fileHash: linked.fileHash } };
    }
    try {
      return { savedVersion: isUnchanged(library, linked) ? writeEdits(library, linked, edits) : undefined };
    } catch (error) {
      this.#options.logFailure(error);
      return {};
    }
  }
}
