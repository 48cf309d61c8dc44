// What the stores keep, and how it is encrypted. Addresses, page text and typed values are as private as the logins are.
import { createHash } from "node:crypto";
import {
  endedHandoffSchema,
  entryOutcomeSchema,
  handoffDetailsSchema,
  handoffSchema,
  keyInfoSchema,
  ownerOf,
  parseOrThrow,
  outputSchema,
  outputsSchema,
  procedureRunSchema,
  rootThreadOf,
  stepSchema,
  threadInfoSchema,
  timelineEntrySchema,
  toolResultSchema,
  WindowseatError,
  type Caller,
  type Definition,
} from "@windowseat/protocol";
import type { Vault } from "@windowseat/sandbox";
import { z } from "zod";

export const KEPT = { callMs: 24 * 60 * 60 * 1000, runs: 5000 };
export const TIMELINE_PAGE = 50;

export const blob = z.instanceof(Buffer);

export function digest(...parts: string[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 32);
}

export const threadSchema = z.object({
  key: z.string(),
  browserId: z.string(),
  threadId: z.string(),
  userId: z.string().nullable(),
});
/** `key` and `browserId` are digests, so ids of any characters never reach a path. */
export type Thread = z.infer<typeof threadSchema>;

export function threadFor(definition: Definition, caller: Caller): Thread {
  const { name, scope, owner } = ownerOf(definition, caller);
  const { threadId, userId } = caller;
  const [key, browserId] = [digest(name, threadId), digest(name, scope, owner)];
  return { key, browserId, threadId, userId: userId?.toWellFormed() ?? null };
}

export function rootOf(definition: Definition, { threadId, userId }: Thread): Thread {
  return threadFor(definition, { threadId: rootThreadOf(threadId), userId: userId ?? undefined });
}

/** A thread stays with the user, or the lack of one, that first used it. */
export function requireSameUser(thread: Thread | undefined, { userId }: Caller): Thread | undefined {
  if (!thread || thread.userId === (userId?.toWellFormed() ?? null)) return thread;
  const first = thread.userId === null ? "without a user" : userId === undefined ? "by a user" : "by another user";
  const remedy = userId === undefined ? "Name that user, or use another thread." : "Use another thread.";
  const message = `The thread ${JSON.stringify(thread.threadId)} was first used ${first}, and stays so. ${remedy}`;
  throw new WindowseatError("wrong_user", message);
}

export const handoffHeadSchema = z.object({
  id: z.string(),
  state: handoffSchema.shape.state,
  expiresAt: z.number(),
  /** The address of the process that last served its link. */
  servedAt: z.string(),
});

/** `salt` makes a link unlike that of an erased handoff with the same id. */
const handoffBodySchema = z.object({
  reason: z.string(),
  pageUrl: z.string(),
  salt: z.string(),
  ...handoffDetailsSchema.shape,
  /** The thread's earlier handoffs whose ending the model had not been told when this one opened. */
  earlier: z.array(endedHandoffSchema).optional(),
});
export type HandoffRecord = z.infer<typeof handoffHeadSchema> & z.infer<typeof handoffBodySchema> & { thread: Thread };

const runRecordSchema = z.object({
  run: procedureRunSchema,
  /** A keyed digest of the file and the parameters: only the same job goes on from here. */
  job: z.string(),
  /** A keyed digest of the name and the parameters, which tells a `callId` that is sent again from one that is reused. */
  request: z.string().optional(),
  begun: z.boolean(),
  edits: z.array(z.looseObject({ index: z.int() })),
  /** What a run needs in order to go on. A record without it is of a file whose steps ran once each, in their order. */
  resume: z.object({ position: z.int(), repaired: z.array(z.int()), reads: z.array(outputSchema) }).optional(),
  /** What a run that stopped at its last step has read. It gets these if a person accepts its outcome. */
  outputs: outputsSchema.optional(),
});
export type RunRecord = z.infer<typeof runRecordSchema>;

/** The first release stored no outcome. */
const entrySchema = timelineEntrySchema
  .omit({ id: true, tokens: true, hasThumbnail: true })
  .extend({ outcome: entryOutcomeSchema.optional() })
  .transform(({ outcome, ...entry }) => {
    const isPersons = entry.tool === "browser_handoff" || entry.tool === "take_over";
    return { ...entry, outcome: outcome ?? (entry.isError ? "failed" : isPersons ? "with_person" : "done") };
  });
export type EntryBody = z.infer<typeof entrySchema>;

const summarySchema = threadInfoSchema.pick({ outcome: true, did: true, failedAt: true, sites: true }).extend({
  /** The call that has begun and has no entry yet. It is still here after a crash. */
  unfinished: z.object({ callId: z.string(), tool: z.string(), at: z.string() }).optional(),
});
/** What a search needs of a thread's timeline. */
export type Summary = z.infer<typeof summarySchema>;
export const NO_SUMMARY: Summary = { sites: [] };

/** A browser's id or a thread's key, in the order of use. */
export interface Use {
  id: string;
  usedAt: number;
}

const keyRecordSchema = keyInfoSchema.extend({ digest: z.string() });
export type KeyRecord = z.infer<typeof keyRecordSchema>;

const tabsSchema = z.object({
  tabs: z.array(z.string()),
  sessionStorage: z.array(z.array(z.tuple([z.string(), z.array(z.tuple([z.string(), z.string()]))]))).optional(),
  current: z.int(),
  untoldCalls: z.array(z.string()).optional(),
  /** For the next result, from a browser that was stopped before it could give one. */
  notice: z.string().optional(),
});
export type SavedWindow = z.infer<typeof tabsSchema> & { nextId: number };

export interface Seal<T> {
  write(value: T): Buffer;
  read(sealed: Uint8Array): T;
}

/** Each label is part of the stored format: it is authenticated with the contents. */
export class Seals {
  readonly #vault: Vault;
  readonly tabs = this.json("a window's saved tabs", tabsSchema);
  readonly result = this.json("a call's saved result", toolResultSchema);
  readonly step = this.json("a recorded step", stepSchema);
  readonly handoff = this.json("a handoff's record", handoffBodySchema);
  readonly entry = this.json("an entry of a timeline", entrySchema);
  readonly summary = this.json("a timeline's summary", summarySchema);
  readonly run = this.json("a procedure's run", runRecordSchema);
  readonly key = this.json("a key's record", keyRecordSchema);
  readonly tunnel = this.json("a tunnel's id", z.string());
  readonly thumbnail = this.#bytes("a step's thumbnail");
  readonly download = this.#bytes("a downloaded file");

  constructor(vault: Vault) {
    this.#vault = vault;
  }

  #bytes(label: string): Seal<Uint8Array> {
    return { write: (bytes) => this.#vault.seal(bytes, label), read: (sealed) => this.#vault.unseal(sealed, label) };
  }

  json<Schema extends z.ZodType>(label: string, schema: Schema): Seal<z.output<Schema>> {
    const fault = { code: "damaged" as const, subject: `Cannot read ${label}`, remedy: "Upgrade Windowseat." };
    return {
      write: (value) => this.#vault.seal(JSON.stringify(value), label),
      read: (sealed) => parseOrThrow(schema, JSON.parse(this.#vault.unseal(sealed, label).toString()), fault),
    };
  }
}

/** The part of a handoff that is encrypted. */
export function bodyOf(record: HandoffRecord): z.infer<typeof handoffBodySchema> {
  return handoffBodySchema.parse(record);
}
