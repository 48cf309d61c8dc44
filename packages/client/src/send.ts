import { LIMITS, OPERATIONS, type Fields, type Operation, type OperationName } from "@windowseat/protocol";
import { traced } from "@windowseat/runtime";
import { exchange, parseAnswer, type Exchange, type Remote } from "./exchange.ts";
import { splitRoute, toWire } from "./wire.ts";

/** An operation may wait for a browser, and for another call on its window, before its own time starts. */
const ANSWER_SECONDS = 2 * LIMITS.runSeconds + 120;
const CANCEL_MS = 5000;

function requestOf({ route }: Operation, input: Fields): Pick<Exchange, "method" | "path" | "body"> {
  const { method, path, inPath } = splitRoute(route);
  const fields = toWire(input);
  const rest = Object.entries(fields).filter(([name, value]) => value !== undefined && !inPath.includes(name));
  // URLs resolve the segments "." and ".." however they are escaped, so those two ids go in the query.
  const isDots = inPath.includes("thread") && /^\.\.?$/.test(String(fields.thread));
  const query = new URLSearchParams(
    method === "POST" ? [] : rest.map(([name, value]): [string, string] => [name, String(value)]),
  );
  if (isDots) query.set("thread", String(fields.thread));
  const filled = path.replace(/\{(\w+)\}/g, (_, name: string) =>
    isDots && name === "thread" ? "-" : encodeURIComponent(String(fields[name])),
  );
  const body = method === "POST" ? Object.fromEntries(rest) : undefined;
  return { method, path: query.size > 0 ? `${filled}?${query.toString()}` : filled, body };
}

/** Performs one operation on a server, for a client or for another node. Rejects with the server's own error. */
export async function send(remote: Remote, name: OperationName, input: Fields, signal?: AbortSignal): Promise<unknown> {
  const operation: Operation = OPERATIONS[name];
  try {
    const bytes = await traced(`windowseat.send ${name}`, { kind: "CLIENT" }, () =>
      exchange(remote, { ...requestOf(operation, input), seconds: ANSWER_SECONDS, signal }),
    );
    if (!operation.mediaType) return parseAnswer(operation.output, bytes);
    return operation.mediaType === "text/plain" ? bytes.toString() : bytes;
  } catch (error) {
    const { threadId, userId, callId } = input;
    // A call with an id outlives its connection, so hanging up is not enough to end it.
    if (signal?.aborted && callId !== undefined && "cancelId" in operation.input.shape)
      await send(remote, "cancelCall", { threadId, userId, callId }, AbortSignal.timeout(CANCEL_MS)).catch(() => {});
    throw error;
  }
}
