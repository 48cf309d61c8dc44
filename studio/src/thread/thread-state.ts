import { rootThreadOf, type ChatSummary, type Handoff, type Overview } from "@windowseat/protocol";
import { begunLesson } from "../procedures/lesson.ts";
import { routeTo } from "../shell/use-route.ts";

export interface ThreadState {
  thread: string;
  title: string;
  /** Its screen in Studio. */
  href: string;
  chat?: ChatSummary;
  /** Known only for the thread that is on the screen. */
  browser?: Overview["browser"];
  /** The open one. */
  handoff?: Handoff;
  /** The handoff is another process's, and only its own link can show it. */
  heldElsewhere: boolean;
  /** A call to the browser is running. */
  calling: boolean;
  working: boolean;
}

export function threadState(overview: Overview, thread: string): ThreadState {
  const { chats, handoffs, calling, linkBase } = overview;
  const chat = chats.find((each) => each.thread === thread);
  const handoff = handoffs.find((each) => each.thread === thread);
  const root = rootThreadOf(thread);
  const rootTitle = chats.find((each) => each.thread === root)?.title ?? root;
  return {
    thread,
    title: root === thread ? rootTitle : `Branch ${thread.slice(-4)} of ${rootTitle}`,
    href: handoff && handoff.id === begunLesson()?.demonstration ? "#teach" : routeTo(chat ? "chat" : "thread", thread),
    chat,
    browser: overview.thread === thread ? overview.browser : undefined,
    handoff,
    heldElsewhere: handoff !== undefined && !handoff.link.startsWith(`${linkBase}/`),
    calling: calling.includes(thread),
    working: chat?.status === "running" || calling.includes(thread),
  };
}
