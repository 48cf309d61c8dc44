// The service's whole API. Its interface, the routes, the client, forwarding between nodes and OpenAPI derive from this table.
import { z } from "zod";
import { callerIdSchema, threadIdSchema } from "./caller.ts";
import { givenFilesSchema } from "./given-files.ts";
import { handoffEndingSchema, handoffSchema } from "./handoff.ts";
import { keyInfoSchema, newKeySchema, type KeyKind } from "./keys.ts";
import { LIMITS } from "./limits.ts";
import { outcomeSchema } from "./outcome.ts";
import { browserInfoSchema } from "./overview.ts";
import {
  lessonSchema,
  paramsSchema,
  procedureInfoSchema,
  procedureNameSchema,
  procedureRunSchema,
} from "./procedures.ts";
import { toolResultSchema } from "./results.ts";
import { importedSchema, storageStateSchema } from "./storage-state.ts";
import { threadFilterSchema, threadInfoSchema, timelineEntrySchema } from "./timeline.ts";

export interface Operation {
  /**
   * The input's fields go into the path where it names them, and the rest into a POST's body or else the query.
   * `threadId` travels as `thread`. Routes under /studio are private to Studio.
   */
  route: `${"GET" | "POST" | "DELETE"} /${string}`;
  /** The kinds of key that may use it. The server's own key may use all. */
  keys: readonly KeyKind[];
  summary: string;
  input: z.ZodObject;
  output: z.ZodType;
  /** For an output that is not JSON. */
  mediaType?: "application/octet-stream" | "text/plain";
  /** What in the input names the browser on whose node it must run. Without this, it runs on any node. */
  browser?: "caller" | "thread" | "handoff" | "run" | "id";
}

/** Clients in other languages write null for a field that they leave out. */
const optional = <Value>(schema: z.ZodType<Value, Value>): z.ZodOptional<z.ZodType<Value | undefined, Value | null>> =>
  schema
    .nullable()
    .transform((value) => value ?? undefined)
    .optional();

const thread = z.strictObject({ threadId: threadIdSchema });
const caller = thread.extend({ userId: optional(callerIdSchema) });
const callId = z.string().min(1).max(LIMITS.callIdChars);
const callIds = {
  callId: optional(callId).describe("Makes it act at most once, and go on when the client disconnects."),
  cancelId: optional(callId).describe("Another id by which to cancel it. With this, a disconnect cancels it too."),
};
const id = z.strictObject({ id: z.string() });
/** The name of the key that asked. A server fills it in, and ignores what a client says. */
const by = { by: z.string().optional() };
const none = z.strictObject({});
const done = z.object({});
const handoffs = z.object({ handoffs: z.array(handoffSchema) });
const paging = {
  limit: z.coerce.number<number>().int().min(1).optional().describe("Without it, all that match are given."),
  cursor: z
    .string()
    .regex(/^\d+-\w+$/, "expected the `next` of an earlier answer")
    .optional(),
};
const next = { next: z.string().optional().describe("The cursor of the next page, if there is one.") };
const name = { name: procedureNameSchema };
const runRequest = caller.extend({
  ...name,
  params: paramsSchema.default({}),
  files: givenFilesSchema.optional().describe("Files for its uploads. A parameter gives the name of one."),
});

/** The fields of an input that a server fills in from the request's key. */
export const SERVER_FIELDS = ["by", "madeBy"];

export const OPERATIONS = {
  call: {
    route: "POST /v1/threads/{thread}/tools/{tool}",
    keys: ["backend", "user"],
    summary: "Call a tool. A failure is a result. With a callId, the call acts at most once.",
    input: caller.extend({
      tool: z.string(),
      input: z.unknown().optional(),
      ...callIds,
    }),
    output: toolResultSchema,
    browser: "caller",
  },
  prepare: {
    route: "POST /v1/threads/{thread}/prepare",
    keys: ["backend", "user"],
    summary: "Say that a call may follow. If the owner has a stopped browser and there is room, it starts now.",
    input: caller,
    output: done,
    browser: "caller",
  },
  cancelCall: {
    route: "POST /v1/threads/{thread}/cancel",
    keys: ["backend", "user"],
    summary: "Cancel a call or a run, and say whether it was running.",
    input: caller.extend({ callId }),
    output: z.object({ cancelled: z.boolean() }),
    browser: "thread",
  },
  download: {
    route: "GET /v1/threads/{thread}/downloads/{name}",
    keys: ["backend", "user"],
    summary: "A file that the thread's window downloaded.",
    input: caller.extend({ name: z.string() }),
    output: z.custom<Uint8Array>((bytes) => bytes instanceof Uint8Array),
    mediaType: "application/octet-stream",
  },
  listThreadHandoffs: {
    route: "GET /v1/threads/{thread}/handoffs",
    keys: ["backend", "user"],
    summary: "The open handoffs of the thread and its branches.",
    input: caller,
    output: handoffs,
  },
  closeWindow: {
    route: "POST /v1/threads/{thread}/close",
    keys: ["backend", "user"],
    summary: "Close the thread's tabs, unless a person holds them. Logins stay.",
    input: caller,
    output: done,
    browser: "caller",
  },
  isFirstInStep: {
    route: "POST /v1/threads/{thread}/tasks",
    keys: ["backend", "user"],
    summary: "Whether a task is the first of its step to ask, and so keeps the thread's window.",
    input: caller.extend({ step: callerIdSchema, task: callerIdSchema }),
    output: z.object({ isFirst: z.boolean() }),
    browser: "caller",
  },
  connect: {
    route: "POST /v1/threads/{thread}/connect",
    keys: ["backend"],
    summary:
      "A DevTools address for the owner's browser, which can be dialled for a minute. Never offer this to a model.",
    input: caller,
    output: z.object({ cdpUrl: z.string(), expiresAt: z.string() }),
    browser: "caller",
  },
  exportLogins: {
    route: "GET /v1/threads/{thread}/logins",
    keys: ["backend"],
    summary: "The owner's cookies and localStorage, as Playwright's storageState. Never offer this to a model.",
    input: caller,
    output: storageStateSchema,
    browser: "caller",
  },
  importLogins: {
    route: "POST /v1/threads/{thread}/logins",
    keys: ["backend"],
    summary: "Add Playwright's storageState to the owner's logins.",
    input: caller.extend({ storageState: storageStateSchema }),
    output: importedSchema.extend(browserInfoSchema.pick({ scope: true, owner: true }).shape),
    browser: "caller",
  },
  noteOutcome: {
    route: "POST /v1/threads/{thread}/outcome",
    keys: ["backend", "user"],
    summary: "Put the end of an agent's job into the thread's timeline, where a search finds it.",
    input: caller.extend({ status: outcomeSchema.shape.status, summary: z.string().max(2000) }),
    output: done,
    browser: "caller",
  },
  listThreads: {
    route: "GET /v1/threads",
    keys: ["backend", "operator"],
    summary: "The threads that match, the last used first.",
    input: threadFilterSchema.extend(paging),
    output: z.object({ threads: z.array(threadInfoSchema), ...next }),
  },
  exportThread: {
    route: "GET /v1/threads/{thread}/export",
    keys: ["backend", "operator"],
    summary: "The thread's steps as a Playwright test.",
    input: thread,
    output: z.string(),
    mediaType: "text/plain",
  },
  listProcedures: {
    route: "GET /v1/procedures",
    keys: ["backend", "operator"],
    summary: "The procedures, each with its steps, file and last runs.",
    input: none,
    output: z.object({ procedures: z.array(procedureInfoSchema) }),
  },
  demonstrate: {
    route: "POST /v1/demonstrations",
    keys: ["backend", "operator"],
    summary: "Open a page in a handoff in which the person's actions are recorded.",
    input: caller.extend({ url: z.string().min(1) }),
    output: handoffSchema,
    browser: "caller",
  },
  teachProcedure: {
    route: "POST /v1/procedures/{name}/teach",
    keys: ["backend", "operator"],
    summary: "Write a procedure from a thread's steps, as a new version if there is one.",
    input: lessonSchema.extend(name),
    output: procedureInfoSchema,
  },
  runProcedure: {
    route: "POST /v1/procedures/{name}/runs",
    keys: ["backend", "operator", "user"],
    summary: "Replay a procedure. A run that stops is an answer too, so an error means that nothing ran.",
    input: runRequest.extend(callIds),
    output: procedureRunSchema,
    browser: "caller",
  },
  startRun: {
    route: "POST /v1/procedures/{name}/start",
    keys: ["backend", "operator", "user"],
    summary: "Start a run and answer at once, with the callId by which to read it or cancel it.",
    input: runRequest.extend({
      callId: callIds.callId,
      resume: optional(z.boolean()).describe("If it needs a person, it counts as running, and goes on at hand-back."),
    }),
    output: z.object({ callId: z.string() }),
    browser: "caller",
  },
  readRun: {
    route: "GET /v1/threads/{thread}/run",
    keys: ["backend", "operator", "user"],
    summary: "The run of a callId, once it has ended or after `wait` seconds. An error means that it never began.",
    input: caller.extend({ callId, wait: z.coerce.number<number>().min(0).max(LIMITS.runSeconds).default(0) }),
    output: z.discriminatedUnion("state", [
      z.object({ state: z.literal("running"), done: z.int().describe("Steps done when it was last saved.") }),
      z.object({ state: z.literal("ended"), run: procedureRunSchema }),
    ]),
    browser: "thread",
  },
  exportProcedure: {
    route: "GET /v1/procedures/{name}/export",
    keys: ["backend", "operator"],
    summary: "The procedure as a Playwright function with its parameters, and a test that calls it.",
    input: z.strictObject(name),
    output: z.string(),
    mediaType: "text/plain",
  },
  acceptRun: {
    route: "POST /v1/procedures/{name}/runs/{id}/accept",
    keys: ["backend", "operator"],
    summary: "Accept a run's review on a person's word, and write it into the procedure. Never offer this to a model.",
    input: id.extend(name),
    output: procedureRunSchema,
    browser: "run",
  },
  rejectRun: {
    route: "POST /v1/procedures/{name}/runs/{id}/reject",
    keys: ["backend", "operator"],
    summary: "Reject a run's review on a person's word, and pin the steps that it repaired.",
    input: id.extend(name),
    output: procedureRunSchema,
    browser: "run",
  },
  listReviews: {
    route: "GET /v1/procedures/{name}/reviews",
    keys: ["backend", "operator"],
    summary: "The runs whose review waits for a person, one for each distinct change.",
    input: z.strictObject(name),
    output: z.object({ runs: z.array(procedureRunSchema) }),
  },
  pinStep: {
    route: "POST /v1/procedures/{name}/pin",
    keys: ["backend", "operator"],
    summary: "Keep a step from being repaired, or allow that again. Steps count from 1.",
    input: z.strictObject({ ...name, step: z.int().min(1), pinned: z.boolean().default(true) }),
    output: procedureInfoSchema,
  },
  holdRepairs: {
    route: "POST /v1/procedures/{name}/hold",
    keys: ["backend", "operator"],
    summary: "Hold a procedure's repairs for review, or let its runs save them again.",
    input: z.strictObject({ ...name, hold: z.boolean().default(true) }),
    output: procedureInfoSchema,
  },
  listBrowsers: {
    route: "GET /v1/browsers",
    keys: ["backend", "operator"],
    summary: "The browsers that match, running or stopped, the last used first.",
    input: browserInfoSchema
      .pick({ id: true, owner: true, state: true })
      .extend(thread.shape)
      .partial()
      .extend(paging)
      .strict(),
    output: z.object({ browsers: z.array(browserInfoSchema), ...next }),
  },
  eraseBrowser: {
    route: "DELETE /v1/browsers/{id}",
    keys: ["backend", "operator"],
    summary: "Stop a browser, and erase its logins and steps.",
    input: id.extend(by),
    output: z.object({ erased: z.literal(true) }),
    browser: "id",
  },
  readHandoff: {
    route: "GET /v1/handoffs/{id}",
    keys: ["backend", "operator", "user"],
    summary: "A handoff, once it has ended or after `wait` seconds.",
    input: id.extend({ wait: z.coerce.number<number>().min(0).max(86_400).default(0) }),
    output: handoffSchema,
  },
  endHandoff: {
    route: "POST /v1/handoffs/{id}/end",
    keys: ["backend", "operator", "user"],
    summary: "End a handoff. One that has ended stays as it ended.",
    input: handoffEndingSchema.extend(id.shape),
    output: handoffSchema,
    browser: "handoff",
  },
  createKey: {
    route: "POST /v1/keys",
    keys: ["backend"],
    summary: "Make a key, which is shown only now. A back end's key can make only those of the kind user.",
    input: newKeySchema.extend({ madeBy: z.string().optional() }),
    output: keyInfoSchema.extend({ key: z.string() }),
  },
  listKeys: {
    route: "GET /v1/keys",
    keys: [],
    summary: "The keys that are in force, oldest first.",
    input: none,
    output: z.object({ keys: z.array(keyInfoSchema) }),
  },
  revokeKey: {
    route: "DELETE /v1/keys/{id}",
    keys: ["backend"],
    summary: "Revoke a key, and those that it made. A back end's key can revoke only what it made.",
    input: id.extend({ madeBy: z.string().optional() }),
    output: done,
  },
  listHandoffs: {
    route: "GET /studio/handoffs",
    keys: ["operator"],
    summary: "The open handoffs, oldest first. The link of one that another process holds leads to that process.",
    input: none,
    output: handoffs,
  },
  takeOver: {
    route: "POST /studio/thread/take-over",
    keys: ["operator"],
    summary: "Cut the thread's running call short and open a handoff, or give the one that is open.",
    input: thread.extend(by),
    output: handoffSchema,
    browser: "thread",
  },
  stopCalls: {
    route: "POST /studio/thread/stop",
    keys: ["operator"],
    summary: "Cancel all of the thread's calls.",
    input: thread,
    output: done,
    browser: "thread",
  },
  readTimeline: {
    route: "GET /studio/thread/timeline",
    keys: ["operator"],
    summary: "The newest 50 entries, or those before the id `before`, oldest first. A call that has not ended is last.",
    input: thread.extend({ before: z.coerce.number<number>().int().optional() }),
    output: z.array(timelineEntrySchema),
  },
  readThumbnail: {
    route: "GET /studio/thread/thumbnail",
    keys: ["operator"],
    summary: "A picture of the viewport after a call, as a data URL.",
    input: thread.extend({ entry: z.coerce.number<number>().int() }),
    output: z.string(),
  },
  stopBrowser: {
    route: "POST /studio/browser/stop",
    keys: ["operator"],
    summary: "Save and stop a browser. A call that is running in it fails.",
    input: id,
    output: done,
    browser: "id",
  },
} as const satisfies Record<string, Operation>;
