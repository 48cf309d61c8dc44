import type { ChatMessage, EntryOutcome } from "@windowseat/protocol";

export type Result = Extract<ChatMessage, { role: "tool" }>;

/** `later` are the results after this one. A handoff that did not wait has its ending told by one of those. */
export function outcomeOfCall(tool: string, result: Result, later: Result[]): EntryOutcome {
  if (result.isHeld) return "held";
  if (result.isError) return "failed";
  if (tool !== "browser_handoff") return "done";
  const ending = result.endings?.at(-1) ?? later.find(({ endings }) => endings)?.endings?.[0] ?? "open";
  return ending === "open" ? "with_person" : ending === "handed_back" ? "done" : ending;
}
