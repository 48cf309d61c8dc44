// How the end of a call is shown, in the timeline and in a chat.
import type { EntryOutcome, ErrorCode } from "@windowseat/protocol";
import type { IconName } from "./icon.tsx";

export interface Look {
  /** A call that simply worked has none. */
  label?: string;
  icon: IconName;
  /** The class of its badge. */
  tone: "" | "failed" | "paused" | "running";
}

const LOOKS: Record<EntryOutcome, Look> = {
  done: { icon: "check", tone: "" },
  failed: { label: "Failed", icon: "alert", tone: "failed" },
  refused: { label: "Not run", icon: "cross", tone: "" },
  held: { label: "Held for a person", icon: "person", tone: "paused" },
  with_person: { label: "Given to a person", icon: "person", tone: "" },
  declined: { label: "Declined", icon: "cross", tone: "paused" },
  expired: { label: "Expired", icon: "clock", tone: "paused" },
  running: { label: "Running", icon: "clock", tone: "running" },
  cut_off: { label: "Cut off", icon: "alert", tone: "failed" },
};

/** A person stopped the call or took over, which is no failure. */
export const STOPPED: Look = { label: "Stopped", icon: "cross", tone: "" };

export function lookOf({ outcome, code }: { outcome: EntryOutcome; code?: ErrorCode }): Look {
  const wasStopped = outcome !== "refused" && (code === "cancelled" || code === "in_handoff");
  return wasStopped ? STOPPED : LOOKS[outcome];
}
