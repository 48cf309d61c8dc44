import type { RunnableConfig } from "@langchain/core/runnables";
import * as agent from "@windowseat/agent";
import { declareBrowser, paramsWithFiles, services } from "@windowseat/client";
import {
  endOfHandoff,
  procedureThread,
  WindowseatError,
  type Caller,
  type DefinitionInput,
  type ErrorCode,
  type Handoff,
  type HandoffRequest,
  type Outcome,
  type ProcedureRun,
  type Secret,
} from "@windowseat/protocol";
import { serveLinks } from "@windowseat/server";
import type { AgentMiddleware } from "langchain";

export { WindowseatError };
export type { Caller, ErrorCode, Handoff, HandoffRequest, Outcome, ProcedureRun, Secret };
export type { BrowserAgent, Budget, Claim, Notice, Recipient, Verify } from "@windowseat/agent";

/** The options of {@link defineBrowser}. Each has a default. */
export interface BrowserOptions extends DefinitionInput {
  /**
   * Names the user of a run, for an application with its own sign-in. Return only an id that you have verified.
   * The default is `configurable.langgraph_auth_user.identity`.
   */
  userId?: (config: RunnableConfig) => string | undefined;
}

/** The last argument of each of a browser's methods that waits. */
export interface CallOptions {
  /** Ends the wait. It also cancels a procedure's run. */
  signal?: AbortSignal;
}

export interface RunOptions extends CallOptions {
  /** Runs with the same id on the same thread act at most once, so a run that failed to answer can be sent again. */
  callId?: string;
}

/** A declared browser. It starts at its first call, and a script that is done exits without closing it. */
export interface Browser {
  /**
   * The four tools, for any LangGraph graph.
   * @example new ToolNode(browser.tools())
   */
  tools(): ReturnType<typeof agent.browserTools>;
  /**
   * The four tools with their prompt. It also keeps pages that are out of date from the model.
   * @example createAgent({ model, middleware: [browser.middleware()] })
   */
  middleware(): AgentMiddleware;
  /**
   * Resolves when a person has handed back or declined, or the handoff has expired.
   * @example
   * await browser.waitForHandoff(interrupt.value.id);
   * await agent.invoke(new Command({ resume: { [interrupt.id]: true } }), config);
   */
  waitForHandoff(id: string, options?: CallOptions): Promise<Handoff>;
  /**
   * The bytes of a file that a thread's window downloaded, by the name that the tool's result gave.
   * @example await browser.download({ threadId: "t1" }, "invoice.pdf")
   */
  download(caller: Caller, name: string, options?: CallOptions): Promise<Uint8Array>;
  /**
   * A taught job as a function. A run that stops is a result: see its `status`. A `File` is given to its upload.
   * Under `scope: "user"` the caller is required. Otherwise its default is the thread `procedure:NAME`.
   * @example
   * const book = browser.procedure<{ name: string; guests: number }>("book-table");
   * const { status, outputs } = await book({ name: "Ann", guests: 2 }, { threadId: "t1", userId: "ann" });
   */
  // oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- the caller states the parameters' types
  procedure<Params extends object = Record<string, string | number | boolean | File | object[] | string[]>>(
    name: string,
  ): (params: Params, caller?: Caller, options?: RunOptions) => Promise<ProcedureRun>;
  /**
   * A tool for each of these procedures, or for all, typed by its parameters. It answers with the run's outputs.
   * @example createAgent({ model, tools: await browser.procedureTools(["book-table"]) })
   */
  procedureTools(names?: string[], options?: CallOptions): ReturnType<typeof agent.procedureTools>;
  /**
   * Teaches the steps of a job that `verify` confirmed as a procedure, and gives the path of its file.
   * @example await browser.saveProcedure("book-table", outcome, { name: "Ann" });
   */
  saveProcedure(
    name: string,
    outcome: Outcome,
    params?: Record<string, string>,
    options?: CallOptions,
  ): Promise<string>;
  /**
   * An address at which your own Playwright, Puppeteer or Stagehand code drives the caller's browser, with its logins.
   * Dial it within a minute, and never give it to a model.
   * @example await chromium.connectOverCDP((await browser.connect({ threadId: "t1", userId: "ann" })).cdpUrl)
   */
  connect(caller: Caller, options?: CallOptions): Promise<{ cdpUrl: string; expiresAt: string }>;
  /** Saves logins and stops the browsers of this process. A later call starts afresh. */
  close(): Promise<void>;
}

const bindings = new WeakMap<Browser, agent.BrowserBinding>();

function bindingOf(browser: Browser): agent.BrowserBinding {
  const binding = bindings.get(browser);
  if (binding) return binding;
  throw new WindowseatError("bad_option", "`browser` is not a browser. Give the result of defineBrowser.");
}

/** One thread has one login, which would serve every user who ran the procedure after the first. */
function defaultCaller({ scope }: DefinitionInput, procedure: string): Caller {
  const threadId = procedureThread(procedure);
  if (scope !== "user") return { threadId };
  throw new WindowseatError(
    "bad_input",
    `This browser has a login for each user, so the procedure ${procedure} needs a second argument: { threadId, userId }. ` +
      `To share one login on purpose, give { threadId: "${threadId}" }. Nothing ran.`,
  );
}

/**
 * Declares a browser for an agent, and starts nothing. The first call starts a pool in this process, or goes to the
 * server that `WINDOWSEAT_URL` names.
 * @throws {WindowseatError} `bad_option`, which names the option.
 * @example export const browser = defineBrowser({ scope: "user", idleTtlSeconds: 600 });
 */
export function defineBrowser(options: BrowserOptions = {}): Browser {
  const { definition, service, hasServer, close } = declareBrowser(options, {
    loadModel: agent.structuredModel,
    serveLinks,
  });
  const binding = { definition, service, hasServer, userId: options.userId };
  const browser: Browser = {
    tools: () => agent.browserTools(binding),
    middleware: () => agent.browserMiddleware(binding),
    waitForHandoff: async (id, { signal } = {}) => endOfHandoff(service(), id, signal),
    procedure:
      (name) =>
      async (given, { threadId, userId } = defaultCaller(definition, name), { callId, signal } = {}) => {
        const { params, files } = await paramsWithFiles(given);
        return service().runProcedure({ threadId, userId, name, params, files, callId }, signal);
      },
    procedureTools: (names, { signal } = {}) => agent.procedureTools(binding, names, signal),
    connect: async ({ threadId, userId }, { signal } = {}) => service().connect({ threadId, userId }, signal),
    download: async ({ threadId, userId }, name, { signal } = {}) =>
      service().download({ threadId, userId, name }, signal),
    async saveProcedure(name, { status, evidence, thread, calls }, params = {}, { signal } = {}) {
      if (status !== "succeeded")
        throw new WindowseatError("refused", `This job has ${status}. Only one that succeeded can become a procedure.`);
      if (!evidence.verify?.ok) {
        throw new WindowseatError(
          "refused",
          "Only the page vouches for this job, and a procedure would take what it showed for success from now on. " +
            `Give the agent a verify function, or check the job yourself and run "windowseat teach ${name} --thread ${thread}".`,
        );
      }
      return (await service().teachProcedure({ name, thread, calls, params }, signal)).path;
    },
    close,
  };
  bindings.set(browser, binding);
  services.set(browser, service);
  // Whatever fails here fails the first call too, which says why.
  agent.serveOpenLinks(service).catch(() => {});
  return browser;
}

/** The options of {@link createBrowserAgent}. */
export interface BrowserAgentOptions extends agent.AgentOptions {
  /** The result of {@link defineBrowser}. */
  browser: Browser;
}

/**
 * An agent with the browser and all the middleware below. Its state has a typed `outcome` once a job has ended.
 * @example
 * const agent = createBrowserAgent({ model, browser, verify: async () => (await bookings()).length > 0 });
 * const { outcome } = await agent.invoke({ messages: "Book a table" }, { configurable: { thread_id: "t1" } });
 */
export function createBrowserAgent({ browser, ...options }: BrowserAgentOptions): agent.BrowserAgent {
  return agent.browserAgent(bindingOf(browser), options);
}

/**
 * Escalates a job that is past its steps, time or tokens, or near LangGraph's recursion limit.
 * @example budgetMiddleware({ browser, steps: 30 })
 */
export function budgetMiddleware({ browser, ...budget }: { browser: Browser } & agent.Budget): AgentMiddleware {
  return agent.budgetMiddleware(bindingOf(browser), budget);
}

/**
 * Tells a model that it is going in circles, and escalates the job if it goes on.
 * @example loopMiddleware({ browser })
 */
export function loopMiddleware({ browser }: { browser: Browser }): AgentMiddleware {
  return agent.loopMiddleware(bindingOf(browser));
}

/**
 * Adds the `finish` tool, and checks a claim of success against the page and `verify` before it becomes the answer.
 * @example verificationMiddleware({ browser, verify })
 */
export function verificationMiddleware({
  browser,
  verify,
}: {
  browser: Browser;
  verify?: agent.Verify;
}): AgentMiddleware {
  return agent.verificationMiddleware(bindingOf(browser), verify);
}

/**
 * Keeps notes on a site in the graph's store after a verified success, and offers them on the owner's next visit.
 * @example createAgent({ model, store, middleware: [browser.middleware(), verificationMiddleware({ browser }), notesMiddleware({ browser })] })
 */
export function notesMiddleware({ browser }: { browser: Browser }): AgentMiddleware {
  return agent.notesMiddleware(bindingOf(browser));
}

/**
 * Tells a signed webhook or a Telegram chat that a job has ended or needs a person. A notice that fails is only logged.
 * @throws {WindowseatError} `bad_option`, which names the recipient's field.
 * @example noticeMiddleware({ browser, to: [{ telegram: { token, chatId } }, { webhook: { url, secret } }] })
 */
export function noticeMiddleware({ browser, to }: { browser: Browser; to: agent.Recipient[] }): AgentMiddleware {
  return agent.noticeMiddleware(bindingOf(browser), to);
}

/**
 * Keeps a note on progress in state, and shows it and the to-do list again once their messages have been trimmed.
 * @example [todoListMiddleware(), progressMiddleware()]
 */
export const progressMiddleware: () => AgentMiddleware = agent.progressMiddleware;

/**
 * Steers a model to a labelled screenshot and a click by coordinates when its target is not in the snapshot.
 * @example sightMiddleware()
 */
export const sightMiddleware: () => AgentMiddleware = agent.sightMiddleware;
