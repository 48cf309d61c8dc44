// Runs one script in QuickJS. The script can do nothing but send text to the driver, which ends this thread at will.
import { parentPort, workerData } from "node:worker_threads";
import { newQuickJSWASMModuleFromVariant, newVariant, type QuickJSHandle } from "quickjs-emscripten-core";
import type { WorkerData } from "./messages.ts";
import { SCRIPT_NAME } from "./vocabulary.ts";

/** Node has it, but TypeScript declares it only for browsers. */
declare const WebAssembly: { Memory: new (pages: { initial: number; maximum: number }) => never };

const PAGE_BYTES = 64 * 1024;
const STACK_BYTES = 256 * 1024;
/** Each message waits in the driver's memory until it is handled, so a script may not send them without end. */
const MOST_MESSAGES = 20_000;

const { wasmModule, guest, code, url, viewport, memoryBytes, longestMessage }: WorkerData = workerData;
const { default: variant } = await import("@jitl/quickjs-wasmfile-release-sync");
// QuickJS's own memory limit does not hold. That of the WebAssembly memory does.
const wasmMemory = new WebAssembly.Memory({ initial: 256, maximum: memoryBytes / PAGE_BYTES });
const quickJs = await newQuickJSWASMModuleFromVariant(
  newVariant("default" in variant ? variant.default : variant, { wasmMemory, wasmModule }),
);
const runtime = quickJs.newRuntime({ maxStackSizeBytes: STACK_BYTES });
const context = runtime.newContext();

function fail(failure: { message: string; code?: string; stack?: string }): void {
  parentPort?.postMessage(JSON.stringify({ type: "failed", ...failure }));
}

function valueOf(
  result: { value: QuickJSHandle; error?: undefined } | { error: QuickJSHandle },
): QuickJSHandle | undefined {
  if (!result.error) return result.value;
  const { name = "Error", message = "out of memory", stack } = context.dump(result.error) ?? {};
  fail({ message: `${name}: ${message}`, stack });
  return undefined;
}

let sent = 0;
const send = context.newFunction("send", (handle) => {
  const text = context.getString(handle);
  if (++sent > MOST_MESSAGES + 1) return;
  if (sent > MOST_MESSAGES)
    fail({
      code: "too_large",
      message: `A script may make at most ${MOST_MESSAGES} calls. Read many things in one page.evaluate.`,
    });
  else if (text.length > longestMessage)
    fail({ code: "too_large", message: `One call may carry at most ${longestMessage} characters. Pass less.` });
  else parentPort?.postMessage(text);
});
context.setProp(context.global, "bridge", send);
valueOf(context.evalCode(guest, "guest.js"));
const [start, receive] = ["start", "receive"].map((name) => context.getProp(context.global, name));

function enter(entry: QuickJSHandle | undefined, text: string, ...more: QuickJSHandle[]): void {
  const argument = context.newString(text);
  if (entry) valueOf(context.callFunction(entry, context.undefined, argument, ...more))?.dispose();
  argument.dispose();
  const jobs = runtime.executePendingJobs();
  if (jobs.error) valueOf(jobs);
}

// A whole function where its body was asked for is an expression of that body; the guest calls it.
const isWholeFunction = /^\s*(async\s*)?(\(\s*\{?\s*page\b[^)]*\)\s*=>|page\s*=>|function\s*\()/.test(code);
const script = valueOf(
  context.evalCode(
    `(async () => { ${isWholeFunction ? `return (${code.replace(/;\s*$/, "")}\n)` : code}\n})`,
    SCRIPT_NAME,
  ),
);
if (script) enter(start, JSON.stringify({ url, viewport }), script);
parentPort?.on("message", (reply: string) => enter(receive, reply));
