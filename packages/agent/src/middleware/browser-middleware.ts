import { BROWSER_RULES } from "@windowseat/protocol";
import { createMiddleware, type AgentMiddleware } from "langchain";
import type { BrowserBinding } from "../binding.ts";
import { endLeftOverHandoffs, pausedCallsState } from "../job/new-message.ts";
import { answerOpenCalls } from "../open-calls.ts";
import { closeBranchWindow } from "../tools/branch.ts";
import { browserTools } from "../tools/browser-tools.ts";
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

/** The tools, and what the model needs with them. It changes what the model is sent, never the stored messages. */
export function browserMiddleware(binding: BrowserBinding): AgentMiddleware {
  return createMiddleware({
    name: NAME,
    stateSchema: pausedCallsState,
    tools: browserTools(binding),
    beforeAgent: ({ messages, _pausedCallResults }, config) =>
      endLeftOverHandoffs({ binding, messages, config }, _pausedCallResults),
    afterAgent: ({ messages }, config) => closeBranchWindow({ binding, messages, config }),
    wrapModelCall: (request, handler) => {
      const { systemMessage: own } = request;
      const systemMessage = own.concat(own.text ? `\n\n${INSTRUCTIONS}` : INSTRUCTIONS);
      const messages = dropSuperseded(answerOpenCalls(request.messages, request.state._pausedCallResults));
      return callProvider({ ...request, systemMessage, messages }, handler);
    },
  });
}
