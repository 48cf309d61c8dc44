import { readFileSync } from "node:fs";
import { Worker } from "node:worker_threads";
import {
  asWindowseatError,
  errorCodeSchema,
  LIMITS,
  megabytes,
  parseOrThrow,
  WindowseatError,
} from "@windowseat/protocol";
import { abortable, type CallContext } from "@windowseat/runtime";
import { settle } from "../actions/settle.ts";
import { bundledScript } from "../assets.ts";
import type { BrowserWindow } from "../tabs/window.ts";
import { LONGEST_VALUE } from "./evaluate.ts";
import { requestSchema, workerMessageSchema, type Reply, type WorkerData, type WorkerMessage } from "./messages.ts";
import { answer, type ScriptLog } from "./requests.ts";
import { SCRIPT_NAME } from "./vocabulary.ts";

const LONGEST_LOG = 10_000;
const OUT_OF_MEMORY = `The script outgrew its ${megabytes(LIMITS.scriptMemoryBytes)} of memory, or its stack. Keep less in it.`;

function failureOf({ message, code, stack = "" }: WorkerMessage & { type: "failed" }, source: string): WindowseatError {
  if (/out of memory|string too long/.test(message) && !code) return new WindowseatError("too_large", OUT_OF_MEMORY);
  const line = Number(new RegExp(`${SCRIPT_NAME}:(\\d+)`).exec(stack)?.[1]);
  const written = source.split("\n")[line - 1]?.trim();
  const where = written ? `At line ${line} (${written.slice(0, 100)}): ` : "";
  return new WindowseatError(errorCodeSchema.safeParse(code).data ?? "script_error", where + message.slice(0, 2000));
}

/** Node has it, but TypeScript declares it only for browsers. */
declare const WebAssembly: { Module: new (bytes: Uint8Array) => object };

/** Only code is shared between scripts. Each worker would otherwise compile and optimise QuickJS anew. */
let wasmModule: object | undefined;

function startWorker(window: BrowserWindow, code: string): Worker {
  wasmModule ??= new WebAssembly.Module(
    readFileSync(new URL(import.meta.resolve("@jitl/quickjs-wasmfile-release-sync/wasm"))),
  );
  const workerData: WorkerData = {
    wasmModule,
    guest: bundledScript("guest"),
    code,
    url: window.current?.url ?? "about:blank",
    viewport: window.source.definition.viewport,
    memoryBytes: LIMITS.scriptMemoryBytes,
    longestMessage: LONGEST_VALUE,
  };
  return new Worker(new URL("script-worker.js", import.meta.url), { workerData, env: {}, execArgv: [] });
}

/**
 * Runs a model's code in QuickJS, in a thread of its own. Its calls are answered one at a time, in order. Says whether
 * it returned a value.
 */
export async function runScript(
  window: BrowserWindow,
  code: string,
  context: CallContext,
  log: ScriptLog,
): Promise<boolean> {
  using run = context.child();
  const worker = startWorker(window, code);
  const outcome = Promise.withResolvers<string | undefined>();
  let [turn, logged]: [Promise<unknown>, number] = [Promise.resolve(), 0];

  async function reply(id: number, request: unknown): Promise<void> {
    if (run.signal.aborted) return;
    const result = await (async (): Promise<Pick<Reply, "value">> => {
      const value = await answer(
        window,
        parseOrThrow(requestSchema, request, { code: "refused", subject: "That call" }),
        run,
        log,
      );
      if ((JSON.stringify(value)?.length ?? 0) > LONGEST_VALUE)
        throw new WindowseatError("too_large", `That has more than ${LONGEST_VALUE} characters. Read a smaller part.`);
      return { value };
    })().catch((thrown: unknown): Pick<Reply, "error"> => {
      const error = asWindowseatError(thrown);
      return { error: { code: error.code, message: error.message } };
    });
    worker.postMessage(JSON.stringify({ id, url: window.current?.url ?? "about:blank", ...result } satisfies Reply));
  }

  function handle(message: WorkerMessage): void {
    if (message.type === "done") outcome.resolve(message.text);
    else if (message.type === "failed") outcome.reject(failureOf(message, code));
    else if (message.type === "print") {
      const room = LONGEST_LOG - logged;
      logged += message.text.length + 1;
      if (room > 0)
        log.print(
          `log: ${message.text.slice(0, room)}${logged >= LONGEST_LOG ? "… (the rest of the log is left out)" : ""}`,
        );
    } else if (Object(message.request).method === "sleep") void reply(message.id, message.request);
    else turn = turn.then(() => reply(message.id, message.request));
  }

  worker.on("message", (text: string) => {
    Promise.resolve()
      .then(() => handle(workerMessageSchema.parse(JSON.parse(text))))
      .catch(() =>
        outcome.reject(new WindowseatError("script_error", "The script broke its own connection to the page.")),
      );
  });
  worker.on("error", () => outcome.reject(new WindowseatError("too_large", OUT_OF_MEMORY)));
  try {
    const text = await abortable(outcome.promise, run.signal);
    if (text !== undefined && text.length > LIMITS.scriptResultChars) {
      throw new WindowseatError(
        "too_large",
        `The script ran, but returned ${text.length} characters, and at most ${LIMITS.scriptResultChars} are shown. Return less.`,
      );
    }
    if (text !== undefined) log.print(`Returned: ${text}`);
    // What it evaluated may have set the page going.
    await settle(window, run);
    const failure = window.takeFailure();
    if (failure) throw failure;
    return text !== undefined;
  } finally {
    run.cancel(new WindowseatError("cancelled", "The script had ended."));
    for (const { traffic } of window.tabs) traffic.endStep();
    void worker.terminate();
  }
}
