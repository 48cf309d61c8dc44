import type { RunnableConfig } from "@langchain/core/runnables";
import { BROWSER_RULES, prepareFor } from "@windowseat/protocol";
import { createMiddleware, type AgentMiddleware } from "langchain";
import type { BrowserBinding } from "../binding.ts";
import { endLeftOverHandoffs, pausedCallsState } from "../job/new-message.ts";
import { answerOpenCalls } from "../open-calls.ts";
import { closeBranchWindow } from "../tools/branch.ts";
import { browserTools } from "../tools/browser-tools.ts";
import { callerOf } from "../tools/caller.ts";
import { callProvider } from "./call-provider.ts";
import { dropSuperseded } from "./superseded.ts";

const INSTRUCTIONS = `## Browser
${BROWSER_RULES}
- Earlier pages are dropped from this conversation, so write down what you will need from a page before you leave it.`;

/**
 * deepagents gives its general-purpose subagent only the middleware that replaces one of its own, by name. This is the
 * name of the one that gives open tool calls a result, which ours does too.
 */
const NAME = "patchToolCallsMiddleware";

function prepareBrowser(binding: BrowserBinding, config: RunnableConfig): void {
  try {
    if (binding.hasServer?.()) prepareFor(binding.service(), callerOf(config, binding));
  } catch {
    // The job may not need the browser. If it does, its first call reports the failure.
  }
}

/** The tools, and what the model needs with them. It changes what the model is sent, never the stored messages. */
export function browserMiddleware(binding: BrowserBinding): AgentMiddleware {
  return createMiddleware({
    name: NAME,
    stateSchema: pausedCallsState,
    tools: browserTools(binding),
    beforeAgent: ({ messages, _pausedCallResults }, config) => {
      prepareBrowser(binding, config);
      return endLeftOverHandoffs({ binding, messages, config }, _pausedCallResults);
    },
    afterAgent: ({ messages }, config) => closeBranchWindow({ binding, messages, config }),
    wrapModelCall: (request, handler) => {
      const { systemMessage: own } = request;
      const systemMessage = own.concat(own.text ? `\n\n${INSTRUCTIONS}` : INSTRUCTIONS);
      const messages = dropSuperseded(answerOpenCalls(request.messages, request.state._pausedCallResults));
      return callProvider({ ...request, systemMessage, messages }, handler);
    },
  });
}
