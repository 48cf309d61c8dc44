import { ToolMessage } from "@langchain/core/messages";
import { createMiddleware, type AgentMiddleware } from "langchain";
import { resultsOf, viewIn } from "../job/history.ts";
import { isBrowserResult, withRemark } from "../result-messages.ts";

const BY_SIGHT = "take browser_screenshot with labels, find it in the image, and click its x and y.";
const REMARKS = {
  drawn: `What a canvas shows is not in the snapshot. To act on it, ${BY_SIGHT}`,
  missed: `If the page shows this but the snapshot does not, ${BY_SIGHT}`,
};

function isMiss({ text, artifact }: ToolMessage): boolean {
  return (artifact?.code === "not_found" && / is on the page\./.test(text)) || /^\(No line matches\./m.test(text);
}

const showsCanvas = ({ text }: ToolMessage): boolean => /(?<!\\)\[\d+ canvas\b/.test(text);

export function sightMiddleware(): AgentMiddleware {
  return createMiddleware({
    name: "WindowseatSight",
    async wrapToolCall(request, handler) {
      const { toolCall } = request;
      const earlier = resultsOf(request.state.messages);
      const isSteered = toolCall.name === "browser_screenshot" && earlier.slice(-1).some(isMiss);
      const args = isSteered ? { labels: true, ...toolCall.args } : toolCall.args;
      const result = await handler({ ...request, toolCall: { ...toolCall, args } });
      if (!ToolMessage.isInstance(result) || !isBrowserResult(result)) return result;
      const pressedCanvas = /^\d+\. clicked canvas\b/m.test(result.text);
      if (!isMiss(result) && !pressedCanvas) return result;
      const page = [...earlier, result].findLast((each) => viewIn(each)?.shows === "page");
      return withRemark(result, pressedCanvas || (page && showsCanvas(page)) ? REMARKS.drawn : REMARKS.missed);
    },
  });
}
