import type { ChatSummary, Overview } from "@windowseat/protocol";
import type { VNode } from "preact";
import { Icon } from "../icon.tsx";
import { routeTo } from "./use-route.ts";

const STATUS: Record<ChatSummary["status"], string> = {
  idle: "",
  running: "Working",
  paused: "Your turn",
  failed: "Failed",
};

const SANDBOX = {
  jail: { label: "Sandbox: jail", detail: "Each browser runs in bubblewrap, around Chromium's own sandbox." },
  chromium: { label: "Sandbox: Chromium only", detail: 'The jail cannot run here. "windowseat doctor" says why.' },
};

export function Sidebar({
  overview,
  route,
  onPick,
}: {
  overview: Overview;
  route: URLSearchParams;
  onPick: () => void;
}): VNode {
  const { chats, browsers, modelLabel, sandboxLevel } = overview;
  // A chat shows its own handoff. These come from agents elsewhere, such as an MCP client.
  const handoffs = overview.handoffs.filter(({ thread }) => !chats.some((chat) => chat.thread === thread));
  const running = browsers.filter(({ state }) => state === "running").length;
  const current = (is: boolean): "page" | undefined => (is ? "page" : undefined);

  return (
    <aside class="sidebar">
      <nav onClick={onPick}>
        <a
          class="row"
          href="#"
          aria-current={current(!["chat", "handoff", "browsers"].some((screen) => route.has(screen)))}
        >
          <Icon name="plus" />
          <span class="row-title">New chat</span>
        </a>
        <a class="row" href="#browsers" aria-current={current(route.has("browsers"))}>
          <Icon name="window" />
          <span class="row-title">Browsers</span>
          {running > 0 && <span class="badge">{running} running</span>}
        </a>
        {handoffs.length > 0 && <h2>Waiting for you</h2>}
        {handoffs.map(({ id, reason }) => (
          <a key={id} class="row" href={routeTo("handoff", id)} aria-current={current(route.get("handoff") === id)}>
            <span class="row-title">{reason}</span>
            <span class="badge paused">Your turn</span>
          </a>
        ))}
        {chats.length > 0 && <h2>Chats</h2>}
        {chats.map(({ thread, title, status }) => (
          <a
            key={thread}
            class="row"
            href={routeTo("chat", thread)}
            aria-current={current(route.get("chat") === thread)}
          >
            <span class="row-title">{title}</span>
            {STATUS[status] && <span class={`badge ${status}`}>{STATUS[status]}</span>}
          </a>
        ))}
      </nav>
      <footer>
        <p>
          <Icon name="model" />
          <span>{modelLabel ?? "No model"}</span>
        </p>
        <p class={`sandbox-${sandboxLevel}`} title={SANDBOX[sandboxLevel].detail}>
          <Icon name="shield" />
          <span>{SANDBOX[sandboxLevel].label}</span>
        </p>
      </footer>
    </aside>
  );
}
