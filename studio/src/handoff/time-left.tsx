import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "../icon.tsx";

export function TimeLeft({ seconds }: { seconds: number }): VNode {
  const [left, setLeft] = useState(seconds);
  useEffect(() => {
    const endsAt = Date.now() + seconds * 1000;
    const tick = setInterval(() => setLeft(Math.max(0, (endsAt - Date.now()) / 1000)), 500);
    return () => clearInterval(tick);
  }, [seconds]);
  return (
    <span class={left < 60 ? "time-left short" : "time-left"} role="timer">
      <Icon name="clock" />
      {Math.floor(left / 60)}:{String(Math.floor(left % 60)).padStart(2, "0")} left
    </span>
  );
}
