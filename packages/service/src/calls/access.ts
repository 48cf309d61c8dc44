// How a call, a procedure or a person comes by a thread's window.
import { WindowseatError, type Caller } from "@windowseat/protocol";
import { eraseIfUnused } from "../erasing.ts";
import type { Parts } from "../parts.ts";
import { claimWithRoot } from "../store/claim.ts";
import { requireSameUser, threadFor, type HandoffRecord, type Thread } from "../store/records.ts";

/** Notes a use of the thread, and makes it at the first. Rejects with `wrong_user`. */
export async function claimThread(parts: Parts, caller: Caller): Promise<Thread> {
  const thread = threadFor(parts.definition, caller);
  // A login that is past its time must not be brought back by a call that comes before the sweep.
  return eraseIfUnused(parts, thread.browserId, () => claimWithRoot(parts.store, thread));
}

/** Like `claimThread`, but a new thread is not stored before it has a window, so a refused call leaves nothing. */
export async function enterThread(parts: Parts, caller: Caller): Promise<Thread> {
  const thread = threadFor(parts.definition, caller);
  if (parts.windows.isOpenFor(thread)) return thread;
  return eraseIfUnused(parts, thread.browserId, async () =>
    (await findThread(parts, caller)) ? claimWithRoot(parts.store, thread) : thread,
  );
}

/** In the window's turn. Another user may have been first to a new thread since `enterThread`. */
export async function requireOwnThread({ windows, store }: Parts, thread: Thread): Promise<void> {
  if (windows.isOpenFor(thread)) return;
  requireSameUser(await store.threads.byKey(thread.key), { ...thread, userId: thread.userId ?? undefined });
}

/** Undefined if it has never been used. Rejects with `wrong_user`. */
export async function findThread({ store }: Parts, caller: Caller): Promise<Thread | undefined> {
  return requireSameUser(await store.threads.byId(caller.threadId), caller);
}

export async function requireThread({ store }: Parts, threadId: string): Promise<Thread> {
  const thread = await store.threads.byId(threadId);
  if (thread) return thread;
  throw new WindowseatError("not_found", "This thread has not used the browser yet. Try again once it has.");
}

export function heldByPerson({ expiresAt }: HandoffRecord): WindowseatError {
  return new WindowseatError(
    "in_handoff",
    `A person holds the browser, until ${new Date(expiresAt).toISOString()} at the latest. Nothing was done. Wait until they hand it back.`,
  );
}
