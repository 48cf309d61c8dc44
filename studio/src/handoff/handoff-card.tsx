import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Icon, type IconName } from "../icon.tsx";
import { Busy, Notice, Problem } from "../notice.tsx";
import { EndingForm } from "./ending-form.tsx";
import { LiveView } from "./live-view.tsx";
import { TimeLeft } from "./time-left.tsx";
import { useLink, type Link } from "./use-link.ts";
import { useParentNotice } from "./use-parent-notice.ts";

/** A longer reason may need scrolling, also by keyboard. */
const SHORT_REASON_CHARS = 80;

const ENDED: Record<Exclude<Link["state"], "open" | "loading">, [IconName, string, string]> = {
  handed_back: ["check", "Handed back", "The agent has the browser again, and this link has ended."],
  declined: ["cross", "Declined", "The agent is told that you declined, and this link has ended."],
  expired: [
    "clock",
    "This link has expired",
    "Its time ran out, or a newer one replaced it. Ask the agent for another.",
  ],
  unknown: ["alert", "This link is not valid", "Check that all of it was copied, or ask the agent for another."],
};

/** Needs only the link, so Studio and the link's own page show the same card. */
export function HandoffCard({ link: href, ownPage = false }: { link: string; ownPage?: boolean }): VNode {
  // The link may name a public address or an earlier port, so only its token is used.
  const token = new URL(href).pathname.split("/").at(-1) ?? "";
  const path = ownPage ? `./${token}` : `handoff/${token}`;
  const { link, problem, refresh, end } = useLink(path);
  useParentNotice(path, link.state);
  const note = useRef<HTMLInputElement>(null);

  if (link.state === "loading") return problem ? <Problem>{problem}</Problem> : <Busy label="Opening the browser" />;
  if (link.state !== "open") {
    const [icon, title, text] = ENDED[link.state];
    return (
      <Notice icon={icon} title={title}>
        <p role="status">{text}</p>
      </Notice>
    );
  }

  const Heading = ownPage ? "h1" : "h2";
  return (
    <section class="card" aria-label="Handoff">
      <header>
        <span class="card-icon">
          <Icon name="person" />
        </span>
        <div class="card-ask">
          <Heading>{link.takenOver ? "You have the browser" : "Your turn in the browser"}</Heading>
          {link.takenOver ? (
            <p class="muted">The agent cannot use it until you hand it back.</p>
          ) : (
            <p tabIndex={link.reason.length > SHORT_REASON_CHARS ? 0 : undefined}>
              <span class="muted">The agent says:</span> <q>{link.reason}</q>
            </p>
          )}
        </div>
        <TimeLeft seconds={link.secondsLeft} />
      </header>
      <LiveView url={`${path}/live`} pageUrl={link.pageUrl} onClosed={refresh} onLeave={() => note.current?.focus()}>
        {!ownPage && (
          <a
            class="button quiet"
            href={path}
            target="_blank"
            rel="noreferrer"
            aria-label="Open in its own tab"
            title="Open in its own tab"
          >
            <Icon name="open" />
          </a>
        )}
      </LiveView>
      <EndingForm noteRef={note} declinable={!link.takenOver} onEnd={end} />
    </section>
  );
}
