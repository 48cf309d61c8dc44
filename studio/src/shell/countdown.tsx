import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { timeUntil } from "../figures.ts";

/** Counts by the server's clock, which read `now`, since a phone's may be wrong. */
export function Countdown({ until, now }: { until: string; now: number }): VNode {
  const ahead = useMemo(() => now - Date.now(), [now]);
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), 500);
    return () => clearInterval(timer);
  }, []);
  return <span role="timer">{timeUntil(until, Date.now() + ahead)}</span>;
}
