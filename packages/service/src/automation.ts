// A developer's own automation: a DevTools connection to an owner's browser, and logins in Playwright's format.
import { connectClient } from "@windowseat/driver";
import { callerSchema, ownerOf, WindowseatError, type Caller, type CdpEnd } from "@windowseat/protocol";
import { withDeadline } from "@windowseat/runtime";
import { z } from "zod";
import { claimThread, heldByPerson } from "./calls/access.ts";
import { inTurn } from "./calls/in-turn.ts";
import type { Handlers, Parts } from "./parts.ts";
import { Seals, threadFor, type Seal, type Thread } from "./store/records.ts";
import { momentEntry } from "./timeline/entries.ts";
import type { WindowHandle } from "./windows.ts";

const ADDRESS_MS = 60_000;
const SAVE_EVERY_MS = 2000;
const LOGINS = {
  ms: 120_000,
  late: "The browser did not get through the logins in 120 s. Try again, or move fewer sites.",
};

const tokenSchema = callerSchema.extend({ expiresAt: z.number() });

/** A token is encrypted and not stored, so any node can read it and no proxy's log shows whose it was. */
const tokensOf = ({ store }: Parts, name: string): Seal<z.infer<typeof tokenSchema>> =>
  new Seals(store.vault).json(`a DevTools address of ${name}`, tokenSchema);

export function callerOfToken(parts: Parts, token: string): Caller {
  try {
    const { expiresAt, ...caller } = tokensOf(parts, parts.definition.name).read(Buffer.from(token, "base64url"));
    if (Date.now() < expiresAt) return caller;
  } catch {
    // A token that cannot be read gets the same answer as one that has expired.
  }
  throw new WindowseatError("unauthorized", "This address is wrong or has expired. Ask for a new one with connect.");
}

async function requireNoPerson({ handoffs }: Parts, thread: Thread): Promise<void> {
  const latest = await handoffs.latestOf(thread);
  if (latest?.state === "open") throw heldByPerson(latest);
}

/** Runs `work` in the window's turn, and notes it in the timeline. The handle is the work's to dispose of. */
async function withWindow<T>(
  parts: Parts,
  caller: Caller,
  did: string,
  work: (handle: WindowHandle) => Promise<T>,
): Promise<T> {
  const thread = await claimThread(parts, caller);
  return inTurn(parts, thread, async () => {
    await requireNoPerson(parts, thread);
    const answer = await work(await parts.windows.acquire(thread));
    await parts.timeline.note(thread, momentEntry("program", "done", did));
    return answer;
  });
}

/** The browser keeps running, and is saved as the client works, until it leaves or has been silent for the idle time. */
export async function openCdp(parts: Parts, token: string, client: CdpEnd): Promise<CdpEnd> {
  return withWindow(parts, callerOfToken(parts, token), "a program connected over DevTools", async (handle) => {
    const save = (): Promise<void> => handle.save().catch(() => {});
    const saving = setInterval(() => void save(), SAVE_EVERY_MS).unref();
    const silence = setTimeout(() => connection.close(), parts.definition.idleTtlSeconds * 1000).unref();
    function end(): void {
      clearInterval(saving);
      clearTimeout(silence);
      client.close();
      void save().finally(() => handle[Symbol.dispose]());
    }
    const connection = await connectClient(handle.window, { send: (text) => client.send(text), close: end }).catch(
      (error: unknown) => {
        end();
        throw error;
      },
    );
    return { send: (text) => (silence.refresh(), connection.send(text)), close: () => connection.close() };
  });
}

export const AUTOMATION_HANDLERS = {
  async connect(parts, { threadId, userId }) {
    const thread = await claimThread(parts, { threadId, userId });
    await inTurn(parts, thread, async () => {
      await requireNoPerson(parts, thread);
      // DevTools clients show only the status of a refused address, so a browser that cannot start has to say so now.
      using _ = await parts.windows.acquire(thread);
    });
    const expiresAt = Date.now() + ADDRESS_MS;
    const token = tokensOf(parts, parts.definition.name).write({ threadId, userId, expiresAt }).toString("base64url");
    const base = (await parts.addresses.served()).replace(/^http/, "ws");
    return { cdpUrl: `${base}/cdp/${token}`, expiresAt: new Date(expiresAt).toISOString() };
  },

  async exportLogins(parts, caller) {
    if ((await parts.store.threads.usedAt(threadFor(parts.definition, caller).browserId)) === undefined) {
      const { scope, owner } = ownerOf(parts.definition, caller);
      throw new WindowseatError("not_found", `The ${scope} ${JSON.stringify(owner)} has no browser. Check the name.`);
    }
    return withWindow(parts, caller, "a program exported the logins", async (given) => {
      using handle = given;
      const origins = handle.window.tabs.flatMap(({ url }) => URL.parse(url)?.origin ?? []);
      return await withDeadline(handle.exportLogins(origins), LOGINS.ms, LOGINS.late);
    });
  },

  importLogins: (parts, { storageState, ...caller }) =>
    withWindow(parts, caller, "a program imported logins", async (given) => {
      using handle = given;
      const hosts = storageState.cookies.map(({ domain }) => `https://${domain.replace(/^\./, "")}`);
      await handle.window.source.signedInSites.add([...hosts, ...storageState.origins.map(({ origin }) => origin)]);
      const imported = await withDeadline(handle.importLogins(storageState), LOGINS.ms, LOGINS.late);
      const { scope, owner } = ownerOf(parts.definition, caller);
      return { ...imported, scope, owner };
    }),
} satisfies Partial<Handlers>;
