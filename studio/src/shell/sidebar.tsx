import type { Overview } from "@windowseat/protocol";
import type { VNode } from "preact";
import { Icon } from "../icon.tsx";
import { StatusBadge } from "../thread/thread-bar.tsx";
import { threadState } from "../thread/thread-state.ts";
import { Sandbox } from "./sandbox.tsx";

/** The rest are reached from their browsers. */
const THREADS_LISTED = 20;

interface SidebarProps {
  overview: Overview;
  route: URLSearchParams;
  onPick: () => void;
}

export function Sidebar({ overview, route, onPick }: SidebarProps): VNode {
  const { browsers, handoffs, modelLabel, sandboxLevel } = overview;
  const chats = new Set(overview.chats.map(({ thread }) => thread));
  const others = browsers.flatMap(({ threads }) => threads).filter((thread) => !chats.has(thread));
  const running = browsers.filter(({ state }) => state === "running").length;
  const current = (is: boolean): "page" | undefined => (is ? "page" : undefined);
  const open = route.get("chat") ?? route.get("thread");
  const inProcedures = ["procedures", "procedure", "teach", "save"].some((screen) => route.has(screen));

  function row(thread: string): VNode {
    const state = threadState(overview, thread);
    return (
      <a key={thread} class="row" href={state.href} aria-current={current(open === thread)}>
        <span class="row-title">{state.title}</span>
        <StatusBadge state={state} />
      </a>
    );
  }

  return (
    <aside class="sidebar">
      <nav onClick={onPick}>
        <a
          class="row"
          href="#"
          aria-current={current(
            !open && !inProcedures && !["inbox", "notes", "browsers"].some((screen) => route.has(screen)),
          )}
        >
          <Icon name="plus" />
          <span class="row-title">New chat</span>
        </a>
        <a class="row" href="#inbox" aria-current={current(route.has("inbox"))}>
          <Icon name="inbox" />
          <span class="row-title">Inbox</span>
          {handoffs.length > 0 && <span class="badge paused">{handoffs.length} waiting</span>}
        </a>
        <a class="row" href="#procedures" aria-current={current(inProcedures)}>
          <Icon name="repeat" />
          <span class="row-title">Procedures</span>
        </a>
        <a class="row" href="#notes" aria-current={current(route.has("notes"))}>
          <Icon name="note" />
          <span class="row-title">Notes</span>
        </a>
        <a class="row" href="#browsers" aria-current={current(route.has("browsers"))}>
          <Icon name="window" />
          <span class="row-title">Browsers</span>
          {running > 0 && <span class="badge">{running} running</span>}
        </a>
        {chats.size > 0 && <h2>Chats</h2>}
        {[...chats].map(row)}
        {others.length > 0 && <h2>{chats.size > 0 ? "Other threads" : "Threads"}</h2>}
        {others.slice(0, THREADS_LISTED).toSorted().map(row)}
      </nav>
      <footer>
        <p>
          <Icon name="model" />
          <span>{modelLabel ?? "No model"}</span>
        </p>
        <Sandbox level={sandboxLevel} />
      </footer>
    </aside>
  );
}
