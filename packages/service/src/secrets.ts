import { parseSecrets, WindowseatError, type Definition, type Secrets } from "@windowseat/protocol";
import { withDeadline } from "@windowseat/runtime";
import { rootOf, type Thread } from "./store/records.ts";

const FETCH_MS = 10_000;

/** A thread's secrets. Where they come from a function, it is asked each time, and its answer is never stored. */
export async function secretsOf(definition: Definition, thread: Thread): Promise<Secrets> {
  const { secrets } = definition;
  if (typeof secrets !== "function") return secrets;
  const { threadId, userId } = rootOf(definition, thread);
  const fetching = Promise.resolve().then(() => secrets({ threadId, userId: userId ?? undefined }));
  const given = await withDeadline(fetching, FETCH_MS, "").catch((cause: unknown) => {
    // A vault's own message may quote a secret, and this one goes to the model.
    const message = `The browser's secrets function failed, or took over ${FETCH_MS / 1000} s. Nothing ran. Check the function and its vault, and call again.`;
    throw new WindowseatError("setup", message, { cause });
  });
  return parseSecrets(given);
}
