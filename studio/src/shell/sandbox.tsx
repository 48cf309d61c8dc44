import type { Overview } from "@windowseat/protocol";
import type { VNode } from "preact";
import { Icon } from "../icon.tsx";

const LEVELS = {
  jail: { label: "Sandbox: jail", detail: "Each browser runs in bubblewrap, around Chromium's own sandbox." },
  chromium: { label: "Sandbox: Chromium only", detail: 'The jail cannot run here. "windowseat doctor" says why.' },
};

export function Sandbox({ level, explained }: { level: Overview["sandboxLevel"]; explained?: boolean }): VNode {
  const { label, detail } = LEVELS[level];
  return (
    <p class={`sandbox sandbox-${level}`} title={explained ? undefined : detail}>
      <Icon name="shield" />
      <span>{explained ? `${label}. ${detail}` : label}</span>
    </p>
  );
}
