import type { RunnableConfig } from "@langchain/core/runnables";
import { browserMiddleware, browserTools, loadModel } from "@windowseat/agent";
import {
  endOfHandoff,
  paramsSchema,
  parseOrThrow,
  procedureThread,
  WindowseatError,
  type Caller,
  type DefinitionInput,
  type ErrorCode,
  type Handoff,
  type HandoffRequest,
  type ProcedureRun,
} from "@windowseat/protocol";
import { declareBrowser } from "@windowseat/server";

export { WindowseatError };
export type { Caller, ErrorCode, Handoff, HandoffRequest, ProcedureRun };

/** The options of {@link defineBrowser}. Each has a default. */
export interface BrowserOptions extends DefinitionInput {
  /**
   * Names the user of a run, for an application with its own sign-in. Return only an id that you have verified.
   * The default is `configurable.langgraph_auth_user.identity`.
   */
  userId?: (config: RunnableConfig) => string | undefined;
}

/** A declared browser. It starts at its first call, and a script that is done exits without closing it. */
export interface Browser {
  /**
   * The four tools, for any LangGraph graph.
   * @example new ToolNode(browser.tools())
   */
  tools(): ReturnType<typeof browserTools>;
  /**
   * The four tools with their prompt. It also keeps pages that are out of date from the model.
   * @example createAgent({ model, middleware: [browser.middleware()] })
   */
  middleware(): ReturnType<typeof browserMiddleware>;
  /**
   * Resolves when a person has handed back or declined, or the handoff has expired.
   * @example
   * await browser.waitForHandoff(interrupt.value.id);
   * await agent.invoke(new Command({ resume: { [interrupt.id]: true } }), config);
   */
  waitForHandoff(id: string): Promise<Handoff>;
  /**
   * The bytes of a file that a thread's window downloaded, by the name that the tool's result gave.
   * @example await browser.download({ threadId: "t1" }, "invoice.pdf")
   */
  download(caller: Caller, name: string): Promise<Uint8Array>;
  /**
   * A taught job as a function. A run that stops is a result: see its `status`. The default thread is `procedure:NAME`.
   * @example
   * const book = browser.procedure<{ name: string; guests: number }>("book-table");
   * const { status } = await book({ name: "Ann", guests: 2 });
   */
  // oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- the caller states the parameters' types
  procedure<Params extends object = Record<string, string | number | boolean>>(
    name: string,
  ): (params: Params, caller?: Caller) => Promise<ProcedureRun>;
  /** Saves logins and stops the browsers of this process. A later call starts afresh. */
  close(): Promise<void>;
}

/**
 * Declares a browser for an agent, and starts nothing. The first call starts a pool in this process, or goes to the
 * server that `WINDOWSEAT_URL` names.
 * @throws {WindowseatError} `bad_option`, which names the option.
 * @example export const browser = defineBrowser({ scope: "user", idleTtlSeconds: 600 });
 */
export function defineBrowser(options: BrowserOptions = {}): Browser {
  const { service, close } = declareBrowser(options, loadModel);
  const binding = { service, userId: options.userId };
  return {
    tools: () => browserTools(binding),
    middleware: () => browserMiddleware(binding),
    waitForHandoff: async (id) => endOfHandoff(service(), id),
    procedure:
      (name) =>
      async (params, caller = { threadId: procedureThread(name) }) =>
        service().procedures.run(caller, name, parseOrThrow(paramsSchema, params, { subject: "params" })),
    download: async (caller, name) => service().download(caller, name),
    close,
  };
}
