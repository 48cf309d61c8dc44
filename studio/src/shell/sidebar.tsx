import type { Overview } from "@windowseat/protocol";
import type { VNode } from "preact";
import { Icon } from "../icon.tsx";
import { StatusBadge } from "../thread/thread-bar.tsx";
import { threadState } from "../thread/thread-state.ts";
import { Sandbox } from "./sandbox.tsx";

interface SidebarProps {
  overview: Overview;
  route: URLSearchParams;
  onPick: () => void;
  onMoreChats: () => void;
  onSignOut: () => void;
}

export function Sidebar({ overview, route, onPick, onMoreChats, onSignOut }: SidebarProps): VNode {
  const { recentThreads, hasMoreChats, handoffs, modelLabel, sandboxLevel } = overview;
  const chats = new Set(overview.chats.map(({ thread }) => thread));
  const others = recentThreads.filter((thread) => !chats.has(thread));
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
            !open && !inProcedures && !["inbox", "threads", "notes", "browsers"].some((screen) => route.has(screen)),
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
        <a class="row" href="#threads" aria-current={current(route.has("threads"))}>
          <Icon name="search" />
          <span class="row-title">Threads</span>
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
        </a>
        {chats.size > 0 && <h2>Chats</h2>}
        {[...chats].map(row)}
        {hasMoreChats && (
          <button
            class="row more"
            onClick={(event) => {
              event.stopPropagation();
              onMoreChats();
            }}
          >
            Show older chats
          </button>
        )}
        {others.length > 0 && <h2>Recent threads</h2>}
        {others.toSorted().map(row)}
        {others.length > 0 && (
          <a class="row more" href="#threads">
            See all threads
          </a>
        )}
      </nav>
      <footer>
        <p>
          <Icon name="model" />
          <span>{modelLabel ?? "No model"}</span>
        </p>
        <Sandbox level={sandboxLevel} />
        <button class="sign-out" onClick={onSignOut}>
          <Icon name="leave" />
          Sign out
        </button>
      </footer>
    </aside>
  );
}
