import { OVERVIEW_ROWS, overviewSchema, type Overview, type WindowseatError } from "@windowseat/protocol";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { ChatScreen } from "../chat/chat-screen.tsx";
import { NewChat, NoModel } from "../chat/new-chat.tsx";
import { Connection } from "../connection.ts";
import { Icon } from "../icon.tsx";
import { NotesScreen } from "../notes/notes-screen.tsx";
import { Brand, Busy, Notice, Problem } from "../notice.tsx";
import { ProcedureList } from "../procedures/procedure-list.tsx";
import { ProcedureScreen } from "../procedures/procedure-screen.tsx";
import { threadOf } from "../procedures/requests.ts";
import { TeachScreen } from "../procedures/teach-screen.tsx";
import { ThreadScreen } from "../thread/thread-screen.tsx";
import { threadState } from "../thread/thread-state.ts";
import { useRemote } from "../use-remote.ts";
import { Browsers } from "./browsers.tsx";
import { Inbox } from "./inbox.tsx";
import { isRefusal, KeyForm } from "./key-form.tsx";
import { Sidebar } from "./sidebar.tsx";
import { ThreadSearch } from "./thread-search.tsx";
import { useApiKey } from "./use-api-key.ts";
import { useRoute } from "./use-route.ts";

function threadOnScreen(route: URLSearchParams): string {
  const procedure = route.get("procedure");
  return procedure ? threadOf(procedure) : (route.get("chat") ?? route.get("thread") ?? route.get("save") ?? "");
}

function Screen({
  connection,
  overview,
  route,
}: {
  connection: Connection;
  overview: Overview;
  route: URLSearchParams;
}): VNode {
  const wanted = threadOnScreen(route);
  if (wanted && wanted !== overview.thread) return <Busy label="Loading" />;
  if (route.has("threads"))
    return <ThreadSearch key={String(route)} connection={connection} overview={overview} route={route} />;
  if (route.has("browsers")) return <Browsers connection={connection} overview={overview} />;
  if (route.has("inbox")) return <Inbox overview={overview} />;
  if (route.has("notes")) return <NotesScreen connection={connection} overview={overview} />;
  if (route.has("procedures")) return <ProcedureList connection={connection} />;
  const [procedure, saved] = [route.get("procedure"), route.get("save")];
  if (procedure)
    return <ProcedureScreen key={procedure} connection={connection} overview={overview} name={procedure} />;
  if (saved || route.has("teach")) {
    const from = saved ? threadState(overview, saved) : undefined;
    return <TeachScreen key={String(route)} connection={connection} name={route.get("teach") ?? ""} from={from} />;
  }
  const thread = route.get("chat") ?? route.get("thread");
  if (!thread)
    return overview.modelLabel === undefined ? <NoModel /> : <NewChat connection={connection} overview={overview} />;
  const props = { connection, state: threadState(overview, thread) };
  if (route.has("chat")) return <ChatScreen key={thread} {...props} />;
  return <ThreadScreen key={thread} {...props} now={overview.now} />;
}

interface WorkspaceProps {
  apiKey: string;
  onRefused: (error: WindowseatError) => void;
  onSignOut: () => void;
}

function Workspace({ apiKey, onRefused, onSignOut }: WorkspaceProps): VNode {
  const connection = useMemo(() => new Connection(apiKey), [apiKey]);
  const route = useRoute();
  const [offline, setOffline] = useState(false);
  const [menuOpen, setMenuOpen] = useState(false);
  const [chats, setChats] = useState(OVERVIEW_ROWS);
  const { value: overview, error } = useRemote(
    connection,
    `studio/overview?${String(new URLSearchParams({ thread: threadOnScreen(route), chats: String(chats) }))}`,
    overviewSchema,
    ({ type }) => !["token", "timeline", "disconnected"].includes(type),
  );
  useEffect(() => {
    if (error && isRefusal(error)) onRefused(error);
  }, [error]);
  const waiting = overview?.handoffs.length ?? 0;
  useEffect(() => {
    document.title = waiting > 0 ? `(${waiting}) Windowseat` : "Windowseat";
    return () => void (document.title = "Windowseat");
  }, [waiting]);

  useEffect(() => {
    const following = new AbortController();
    const unsubscribe = connection.subscribe(({ type }) => {
      if (type === "connected" || type === "disconnected") setOffline(type === "disconnected");
    });
    void connection.follow(following.signal);
    return () => {
      unsubscribe();
      following.abort();
    };
  }, [connection]);

  if (!overview)
    return (
      <main class="alone">
        {error ? (
          <Notice icon="alert" title="Studio cannot be shown">
            <p role="alert">{error.message}</p>
          </Notice>
        ) : (
          <Busy label="Loading" />
        )}
      </main>
    );
  return (
    <div class={menuOpen ? "shell menu-open" : "shell"}>
      <header class="top-bar">
        <Brand />
        {waiting > 0 && !menuOpen && (
          <a class="badge paused waiting" href="#inbox">
            {waiting} waiting
          </a>
        )}
        <button
          class="button quiet menu"
          aria-label="Menu"
          aria-expanded={menuOpen}
          onClick={() => setMenuOpen(!menuOpen)}
        >
          <Icon name={menuOpen ? "cross" : "menu"} />
        </button>
      </header>
      <Sidebar
        overview={overview}
        route={route}
        onPick={() => setMenuOpen(false)}
        onMoreChats={() => setChats(overview.chats.length + OVERVIEW_ROWS)}
        onSignOut={onSignOut}
      />
      <main>
        {offline && (
          <p class="offline" role="status">
            The server is not answering. Reconnecting…
          </p>
        )}
        {error && !offline && error.code !== "unreachable" && <Problem>{error.message}</Problem>}
        <Screen connection={connection} overview={overview} route={route} />
      </main>
    </div>
  );
}

export function Studio(): VNode {
  const [apiKey, setApiKey] = useApiKey();
  const [refused, setRefused] = useState<{ apiKey: string; error: WindowseatError }>();
  const refusal = refused?.apiKey === apiKey ? refused.error : undefined;
  function changeKey(key: string): void {
    setRefused(undefined);
    setApiKey(key);
  }
  if (!apiKey || refusal) return <KeyForm refusal={refusal} onKey={changeKey} />;
  return (
    <Workspace
      key={apiKey}
      apiKey={apiKey}
      onRefused={(error) => setRefused({ apiKey, error })}
      onSignOut={() => changeKey("")}
    />
  );
}
