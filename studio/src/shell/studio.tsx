import { overviewSchema, type Overview } from "@windowseat/protocol";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { ChatScreen } from "../chat/chat-screen.tsx";
import { NewChat, NoModel } from "../chat/new-chat.tsx";
import { Connection } from "../connection.ts";
import { HandoffCard } from "../handoff/handoff-card.tsx";
import { Icon } from "../icon.tsx";
import { Brand, Busy, Notice, Problem } from "../notice.tsx";
import { useRemote } from "../use-remote.ts";
import { Browsers } from "./browsers.tsx";
import { KeyForm } from "./key-form.tsx";
import { Sidebar } from "./sidebar.tsx";
import { useApiKey } from "./use-api-key.ts";
import { useRoute } from "./use-route.ts";

function Screen({
  connection,
  overview,
  route,
}: {
  connection: Connection;
  overview: Overview;
  route: URLSearchParams;
}): VNode {
  if (route.has("browsers")) return <Browsers browsers={overview.browsers} />;
  if (route.has("handoff")) {
    const link = overview.handoffs.find(({ id }) => id === route.get("handoff"))?.link;
    return link ? (
      <div class="page">
        <HandoffCard key={link} link={link} />
      </div>
    ) : (
      <Notice icon="check" title="This handoff has ended">
        <p>The agent has its browser again.</p>
      </Notice>
    );
  }
  if (overview.modelLabel === undefined) return <NoModel />;
  const thread = route.get("chat");
  if (thread) return <ChatScreen key={thread} connection={connection} thread={thread} />;
  return <NewChat connection={connection} modelLabel={overview.modelLabel} />;
}

function Workspace({ apiKey, onKey }: { apiKey: string; onKey: (key: string) => void }): VNode {
  const connection = useMemo(() => new Connection(apiKey), [apiKey]);
  const route = useRoute();
  const [offline, setOffline] = useState(false);
  const [menuOpen, setMenuOpen] = useState(false);
  const { value: overview, error } = useRemote(connection, "studio/overview", overviewSchema, ({ type }) =>
    ["chat", "browser", "handoff", "call"].includes(type),
  );
  const refused = error?.code === "unauthorized";

  useEffect(() => {
    if (refused) return undefined;
    const following = new AbortController();
    const unsubscribe = connection.subscribe(({ type }) => setOffline(type === "disconnected"));
    void connection.follow(following.signal);
    return () => {
      unsubscribe();
      following.abort();
    };
  }, [connection, refused]);

  if (refused) return <KeyForm refused onKey={onKey} />;
  if (!overview)
    return <main class="alone">{error ? <Problem>{error.message}</Problem> : <Busy label="Loading" />}</main>;
  return (
    <div class={menuOpen ? "shell menu-open" : "shell"}>
      <header class="top-bar">
        <Brand />
        <button
          class="button quiet menu"
          aria-label="Menu"
          aria-expanded={menuOpen}
          onClick={() => setMenuOpen(!menuOpen)}
        >
          <Icon name={menuOpen ? "cross" : "menu"} />
        </button>
      </header>
      <Sidebar overview={overview} route={route} onPick={() => setMenuOpen(false)} />
      <main>
        {offline && (
          <p class="offline" role="status">
            The server is not answering. Reconnecting…
          </p>
        )}
        <Screen connection={connection} overview={overview} route={route} />
      </main>
    </div>
  );
}

export function Studio(): VNode {
  const [apiKey, setApiKey] = useApiKey();
  return apiKey ? (
    <Workspace key={apiKey} apiKey={apiKey} onKey={setApiKey} />
  ) : (
    <KeyForm refused={false} onKey={setApiKey} />
  );
}
