import {
  callerSchema,
  errorOf,
  errorResult,
  OPERATIONS,
  operationsFrom,
  perform,
  policyOf,
  toolResultSchema,
  type Fields,
  type LiveView,
  type Operation,
  type OperationName,
  type Viewer,
} from "@windowseat/protocol";
import { CallContext, recordActivity } from "@windowseat/runtime";
import { threadFor, type BrowserHost, type SharedStore } from "@windowseat/service";
import type { VIEWS } from "./node-routes.ts";
import { relayedCdp, relayedView } from "./relayed-socket.ts";
import { isElsewhere, Router } from "./router.ts";

/** One node's host, as the whole pool: whatever it is asked is done where the browser is. */
export function routedHost(local: BrowserHost, store: SharedStore): BrowserHost {
  const router = new Router(store, policyOf(local.definition));

  async function browserOf(by: Operation["browser"], input: Fields): Promise<string | undefined> {
    if (by === "caller") return threadFor(local.definition, callerSchema.parse(input)).browserId;
    if (by === "thread") return (await store.threads.byId(String(input.threadId)))?.browserId;
    if (by === "handoff") return (await store.handoffs.find(String(input.id)))?.thread.browserId;
    if (by !== "run") return by && String(input.id);
    const runs = (await local.listProcedures({})).procedures.flatMap((procedure) => procedure.runs);
    return browserOf("thread", { threadId: runs.find(({ id }) => id === input.id)?.thread ?? "" });
  }

  async function route(name: OperationName, given: Fields, context: CallContext): Promise<unknown> {
    const { browser, input: schema }: Operation = OPERATIONS[name];
    const browserId = await browserOf(browser, given);
    let input = given;
    return router.at(browserId, context, async (url) => {
      // What has been forwarded keeps one callId through every try, and so acts at most once.
      if (url && "cancelId" in schema.shape && input.callId === undefined)
        input = { ...input, callId: crypto.randomUUID(), cancelId: input.cancelId ?? crypto.randomUUID() };
      const output = await (url && browserId
        ? router.forward(url, browserId, name, input, context)
        : perform(local, name, input, context.signal));
      if (name === "call" && isElsewhere(Object(output))) throw errorOf(toolResultSchema.parse(output));
      return output;
    });
  }

  /** A call that no node has answered has not been counted. A cancelled one is counted where it ran. */
  function countFailure({ threadId, callId, tool }: Fields, began: number, error: unknown): void {
    const { code, text } = errorResult(error);
    const call = { thread: String(threadId), tool: String(tool), ms: performance.now() - began, code, text };
    if (code !== "cancelled") recordActivity({ type: "call", ...call, ...(typeof callId === "string" && { callId }) });
  }

  const operations = operationsFrom(async (name, input, signal) => {
    if (name !== "call" && name !== "runProcedure") {
      using context = new CallContext().endWith(signal);
      return await route(name, input, context);
    }
    const began = performance.now();
    const call = { ...input, ...callerSchema.parse(input) };
    return local.running
      .run(call, signal, (context) => route(name, input, context))
      .catch((error: unknown) => {
        if (name === "call") countFailure(input, began, error);
        throw error;
      });
  });

  function view(
    browserId: string | undefined,
    kind: (typeof VIEWS)[number],
    id: string,
    viewer: Viewer,
  ): Promise<LiveView> {
    const path = `/view?${new URLSearchParams({ kind, id }).toString()}`;
    return router.at(browserId, new CallContext(), (url) =>
      url ? relayedView(router.remote(url), path, viewer) : local[kind](id, viewer),
    );
  }

  return {
    ...local,
    ...operations,
    // A call that came in through this node may still be looking for its browser's.
    cancelCall: async (call) =>
      (await local.cancelCall(call)).cancelled ? { cancelled: true } : operations.cancelCall(call),
    stopCalls: (thread) => local.stopCalls(thread).then(() => operations.stopCalls(thread)),
    watch: async (threadId, viewer) => view(await browserOf("thread", { threadId }), "watch", threadId, viewer),
    openLiveView: async (id, viewer) => view(await browserOf("handoff", { id }), "openLiveView", id, viewer),
    openCdp: async (token, client) =>
      router.at(threadFor(local.definition, local.callerOfCdp(token)).browserId, new CallContext(), (url) =>
        url ? relayedCdp(router.remote(url), token, client) : local.openCdp(token, client),
      ),
    drain: () => Promise.all([local.drain(), store.nodes.drain()]).then(() => undefined),
  };
}
