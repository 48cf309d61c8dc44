import type { RunnableConfig } from "@langchain/core/runnables";
import { browserMiddleware, browserTools, loadModel } from "@windowseat/agent";
import {
  WindowseatError,
  type Caller,
  type DefinitionInput,
  type ErrorCode,
  type Handoff,
  type HandoffRequest,
} from "@windowseat/protocol";
import { declareBrowser } from "@windowseat/server";

export { WindowseatError };
export type { Caller, ErrorCode, Handoff, HandoffRequest };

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
  /** Saves logins and stops the browsers of this process. A later call starts afresh. */
  close(): Promise<void>;
}

const WAIT_SECONDS = 600;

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
    async waitForHandoff(id) {
      // Every handoff expires, which bounds this loop.
      const opened = service();
      for (;;) {
        const handoff = await opened.handoff(id, WAIT_SECONDS);
        if (handoff.state !== "open") return handoff;
      }
    },
    download: async (caller, name) => service().download(caller, name),
    close,
  };
}
