import type { Allowance } from "@windowseat/driver";
import { WindowseatError } from "@windowseat/protocol";

/** Lets a wait that ends at the deadline say in its own words what it waited for. */
const GRACE_MS = 400;

export async function within<T>(
  seconds: number,
  remedy: string,
  signal: AbortSignal,
  work: (allowance: Allowance) => Promise<T>,
): Promise<T> {
  const late = new AbortController();
  const timer = setTimeout(
    () => late.abort(new WindowseatError("timeout", `The call ran out of its ${seconds} s. ${remedy}`)),
    seconds * 1000 + GRACE_MS,
  );
  try {
    return await work({ signal: AbortSignal.any([signal, late.signal]), deadline: Date.now() + seconds * 1000 });
  } finally {
    clearTimeout(timer);
  }
}
