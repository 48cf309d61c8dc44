import type { z } from "zod";
import type { Caller } from "./caller.ts";
import { parseOrThrow } from "./errors.ts";
import type { Handoff } from "./handoff.ts";
import { OPERATIONS } from "./operations.ts";
import { errorResult } from "./results.ts";

export type OperationName = keyof typeof OPERATIONS;
export type GivenInput<Name extends OperationName> = z.input<(typeof OPERATIONS)[Name]["input"]>;
export type Input<Name extends OperationName> = z.output<(typeof OPERATIONS)[Name]["input"]>;
export type Output<Name extends OperationName> = z.output<(typeof OPERATIONS)[Name]["output"]>;

/** One function for each row of `OPERATIONS`. */
export type Operations = {
  [Name in OperationName]: (input: GivenInput<Name>, signal?: AbortSignal) => Promise<Output<Name>>;
};

/** A pool of browsers, whether it runs in this process or behind a server. `call` never rejects. */
export interface BrowserService extends Operations {
  /** Saves and stops whatever this process started. */
  close(): Promise<void>;
}

export const OPERATION_NAMES = Object.keys(OPERATIONS).filter((name): name is OperationName => name in OPERATIONS);

/** An input as code that serves every operation sees it. */
export type Fields = Record<string, unknown>;

/** Makes all the operations from one function, which is given checked input and answers with that operation's output. */
export function operationsFrom(
  perform: (name: OperationName, input: Fields, signal?: AbortSignal) => Promise<unknown>,
): Operations {
  const entries = OPERATION_NAMES.map((name) => {
    const run = async (given: unknown, signal?: AbortSignal): Promise<unknown> =>
      perform(
        name,
        parseOrThrow(OPERATIONS[name].input, given, { subject: "The request", remedy: "Nothing ran." }),
        signal,
      );
    return [
      name,
      name === "call" ? (given: unknown, signal?: AbortSignal) => run(given, signal).catch(errorResult) : run,
    ];
  });
  return Object.fromEntries(entries);
}

/** The reverse of `operationsFrom`: performs an operation that is known only by its name. */
export function perform(
  operations: Record<OperationName, (input: never, signal?: AbortSignal) => unknown>,
  name: OperationName,
  input: Fields,
  signal?: AbortSignal,
): Promise<unknown> {
  return Promise.resolve(Reflect.apply(operations[name], operations, [input, signal]));
}

const PREPARE_MS = 2000;

/** Lets the owner's browser start during the model's first turn. Whatever fails here is told to the first call. */
export function prepareFor(service: Pick<Operations, "prepare">, { threadId, userId }: Caller): void {
  service.prepare({ threadId, userId }, AbortSignal.timeout(PREPARE_MS)).catch(() => {});
}

/** Below the idle timeout of the usual proxies. */
const WAIT_SECONDS = 25;

/** Every handoff expires, which bounds this wait. */
export async function endOfHandoff(
  service: Pick<Operations, "readHandoff">,
  id: string,
  signal?: AbortSignal,
): Promise<Handoff> {
  for (;;) {
    const handoff = await service.readHandoff({ id, wait: WAIT_SECONDS }, signal);
    if (handoff.state !== "open") return handoff;
    signal?.throwIfAborted();
  }
}
