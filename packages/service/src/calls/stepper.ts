import { perform, redactAll, type BrowserWindow, type Command } from "@windowseat/driver";
import {
  asWindowseatError,
  stepSchema,
  type Secrets,
  type LanguageModel,
  type RecordedStep,
} from "@windowseat/protocol";
import { traced, type CallContext } from "@windowseat/runtime";
import type { Store } from "../store/store.ts";
import type { WindowCall } from "../windows.ts";

interface SteppedCall extends Omit<WindowCall, "context"> {
  parts: { store: Store; model: LanguageModel | undefined };
}

const NOT_KEPT = new Set(["op", "id", "to", "role", "name", "element", "toElement", "files"]);
const TYPED = new Set(["value", "text", "key", "instruction"]);
const ONLY_SECRETS = /^(\{\{\s*\w+\s*\}\})+$/;

function fieldsOf(command: Command, isPassword: boolean, secrets: Secrets): RecordedStep["fields"] {
  const namesSecret = (value: unknown): boolean =>
    Object.keys(secrets).length > 0 && typeof value === "string" && ONLY_SECRETS.test(value);
  const isHidden = (field: string, value: unknown): boolean =>
    isPassword && TYPED.has(field) && !namesSecret(value) && !(field === "key" && /^(Enter|Tab)$/i.test(String(value)));
  const fields = Object.entries(command).filter(([field, value]) => !NOT_KEPT.has(field) && !isHidden(field, value));
  return {
    ...Object.fromEntries(fields),
    ...(command.op === "upload" && { files: command.files.map(({ name }) => ({ name })) }),
  };
}

/** Takes the secrets out of every text in a step, since a page may echo one anywhere. */
export function withoutSecrets(step: RecordedStep, secrets: Secrets): RecordedStep {
  return { ...stepSchema.parse(redactAll(secrets, step)), op: step.op };
}

/** The one way by which a call acts: it performs a command and records it. */
export class Stepper {
  readonly steps: RecordedStep[] = [];
  /** What the steps have to show, beside what they did. */
  readonly output: string[] = [];
  readonly #call: SteppedCall;
  readonly #marks: Pick<RecordedStep, "demonstration">;
  #latest: Promise<unknown> = Promise.resolve();

  constructor(call: SteppedCall, marks: Pick<RecordedStep, "demonstration"> = {}) {
    this.#call = call;
    this.#marks = marks;
  }

  get window(): BrowserWindow {
    return this.#call.handle.window;
  }

  print(line: string): void {
    this.output.push(line);
  }

  /** Rejects with the step's error. */
  async take(command: Command, context: CallContext): Promise<void> {
    const { error } = await this.attempt(command, context);
    if (error) throw error;
  }

  /** Like `take`, but a failure is part of the answer. */
  attempt(command: Command, context: CallContext): Promise<{ step: RecordedStep; error?: Error }> {
    return (this.#latest = traced<{ step: RecordedStep; error?: Error }>(
      `windowseat.step ${command.op}`,
      { codeOf: ({ step }) => step.error?.code },
      () => this.#performAndRecord(command, context),
    ));
  }

  /** Records what a script asserted or evaluated, which no result lists. */
  note(step: RecordedStep): void {
    // If the store fails, saving the window at the end of this call says so.
    this.#record(withoutSecrets(step, this.window.secrets)).catch(() => {});
  }

  /** Waits until a step that was cut off has been recorded. */
  async rest(): Promise<void> {
    await this.#latest.catch(() => {});
  }

  async #record(step: RecordedStep): Promise<void> {
    const { parts, thread, callId } = this.#call;
    await parts.store.steps.add(thread, callId, { ...step, ...this.#marks });
  }

  async #performAndRecord(given: Command, context: CallContext): Promise<{ step: RecordedStep; error?: Error }> {
    const { window, views } = this.#call.handle;
    const { secrets } = window;
    // After a crash, only the step that follows the last recorded one may be in doubt.
    await this.#call.parts.store.steps.written(this.#call.thread);
    const [at, url] = [Date.now(), window.current?.url ?? "about:blank"];
    const {
      command,
      did,
      target,
      to,
      effect,
      retrace,
      extracted,
      error: thrown,
    } = await perform(window, given, context, this.#call.parts.model);
    if (extracted !== undefined) this.output.push(`Extracted: ${extracted}`);
    const error = thrown === undefined ? undefined : asWindowseatError(thrown);
    // Where the target was never found, it may have been a password field.
    const fields = fieldsOf(command, target ? target.type === "password" : Boolean(error), secrets);
    const failure = error && { code: error.code, message: error.message, problem: error.problem, reason: error.reason };
    const step = withoutSecrets(
      { op: command.op, fields, target, to, did, error: failure, effect, retrace, url, at, ms: Date.now() - at },
      secrets,
    );
    if (target) views.noteUse(target.name);
    this.steps.push(step);
    await this.#record(step);
    return { step, error };
  }
}
