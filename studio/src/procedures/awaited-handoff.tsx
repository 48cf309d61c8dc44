import { handoffSchema, type Handoff } from "@windowseat/protocol";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Connection } from "../connection.ts";
import { HandoffCard } from "../handoff/handoff-card.tsx";
import { Busy, Problem } from "../notice.tsx";
import { useRemote } from "../use-remote.ts";

interface AwaitedHandoffProps {
  connection: Connection;
  id: string;
  /** Called once, wherever the handoff was ended: here, on a phone, or by the clock. */
  onEnded: (state: Exclude<Handoff["state"], "open">) => void;
}

/** The card is tall, and its buttons are at its foot. It reaches its height only once it has a picture. */
export function InSight({ link }: { link: string }): VNode {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const growth = new ResizeObserver(() => box.current?.scrollIntoView({ block: "nearest" }));
    if (box.current) growth.observe(box.current);
    return () => growth.disconnect();
  }, []);
  return (
    <div ref={box} class="in-sight">
      <HandoffCard link={link} asker="procedure" />
    </div>
  );
}

export function AwaitedHandoff({ connection, id, onEnded }: AwaitedHandoffProps): VNode {
  const { value, error } = useRemote(connection, `v1/handoffs/${id}`, handoffSchema, ({ type }) => type === "handoff");
  // A handoff goes when its browser's logins are forgotten.
  const state = error?.code === "not_found" ? "expired" : (value?.state ?? "open");
  useEffect(() => {
    if (state !== "open") onEnded(state);
  }, [state]);
  if (value) return <InSight link={value.link} />;
  return error ? <Problem>{error.message}</Problem> : <Busy label="Opening the browser" />;
}
