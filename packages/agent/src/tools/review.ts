// Agent Chat UI gives buttons only to an interrupt in the shape of LangChain's human-in-the-loop request. So a handoff
// has that shape too, and the person's decision there ends it.
import type { RunnableConfig } from "@langchain/core/runnables";
import { interrupt, isGraphInterrupt } from "@langchain/langgraph";
import type { BrowserService, HandoffRequest } from "@windowseat/protocol";
import { shortened } from "@windowseat/runtime";
import { z } from "zod";
import { earlierInterrupts } from "../langgraph.ts";

const ACTION = "browser_handoff";
const HOW = "Do it in the browser, and then approve to hand the browser back. Reject to decline.";

const decisionsSchema = z.object({
  decisions: z.tuple([z.object({ type: z.enum(["approve", "reject"]), message: z.string().optional() })]),
});

/** The values of `args` are shown as Markdown, and the reason is a model's text. */
const asPlainText = (text: string): string => text.replace(/\s+/g, " ").replace(/[!-/:-@[-`{-~]/g, "\\$&");

function withReview(request: HandoffRequest): object {
  const args = { reason: asPlainText(request.reason), browser: `[Open the browser](${request.link})`, next: HOW };
  return {
    ...request,
    action_requests: [{ name: ACTION, args, description: HOW }],
    review_configs: [{ action_name: ACTION, allowed_decisions: ["approve", "reject"] }],
  };
}

/** `interrupt()` returns once for each earlier resume, and only the store says how a handoff ended. */
export function pause(request: HandoffRequest): never {
  for (;;) interrupt(withReview(request));
}

function lastResumeValue(request: HandoffRequest): unknown {
  let last: unknown;
  try {
    for (;;) last = interrupt(withReview(request));
  } catch (error) {
    if (!isGraphInterrupt(error)) throw error;
  }
  return last;
}

/** Ends an open handoff if the run was resumed with a decision about it, and says whether it did. */
export async function endAsDecided(
  service: BrowserService,
  request: HandoffRequest,
  config: RunnableConfig,
): Promise<boolean> {
  const { id } = request;
  // A step is given all its resume values again, also those that answered an earlier handoff.
  if (!(await earlierInterrupts(config)).some((value) => Object(value).id === id)) return false;
  const [decision] = decisionsSchema.safeParse(lastResumeValue(request)).data?.decisions ?? [];
  // A window that an operator took is the operator's to give back.
  if (!decision || (await service.readHandoff({ id })).takenOver) return false;
  const state = decision.type === "approve" ? "handed_back" : "declined";
  await service.endHandoff({ id, state, note: decision.message && shortened(decision.message, 1500) });
  return true;
}
