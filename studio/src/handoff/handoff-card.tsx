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

const LESSON_ENDED: Partial<typeof ENDED> = {
  handed_back: ["check", "Recorded", "The recording has stopped, and this link has ended."],
  declined: ["cross", "Declined", "The recording has stopped, and no procedure is made of it."],
  expired: ["clock", "This link has expired", "Its time ran out, or a newer one replaced it. Start teaching again."],
};

const RELOADED =
  "The browser restarted, so this page was loaded again and what had been filled in is gone. Fill it in yourself, or hand back to have it done again.";
const UNSAVED =
  "Your login could not be saved, so you may have to sign in again later. Tell whoever runs this service: its log has the cause.";

interface CardProps {
  link: string;
  ownPage?: boolean;
  /** Who waits for the browser. */
  asker?: "agent" | "procedure";
}

function Ask({ link, ownPage, asker }: Omit<CardProps, "link"> & { link: Link & { state: "open" } }): VNode {
  const Heading = ownPage ? "h1" : "h2";
  if (link.recording) {
    return (
      <div class="card-ask">
        <Heading>Recording what you do</Heading>
        <p class="muted">Do the job once, then hand back. Passwords, one-time codes and card numbers are not kept.</p>
      </div>
    );
  }
  return (
    <div class="card-ask">
      <Heading>{link.takenOver ? "You have the browser" : "Your turn in the browser"}</Heading>
      {link.takenOver ? (
        <p class="muted">The agent cannot use it until you hand it back.</p>
      ) : (
        <p tabIndex={link.reason.length > SHORT_REASON_CHARS ? 0 : undefined}>
          <span class="muted">The {asker} says:</span> <q>{link.reason}</q>
        </p>
      )}
    </div>
  );
}

/** Needs only the link, so Studio and the link's own page show the same card. */
export function HandoffCard({ link: href, ownPage = false, asker = "agent" }: CardProps): VNode {
  // The link may name a public address or an earlier port, so only its token is used.
  const token = new URL(href).pathname.split("/").at(-1) ?? "";
  const path = ownPage ? `./${token}` : `handoff/${token}`;
  const { link, problem, refresh, end } = useLink(path);
  useParentNotice(path, link.state);
  const ending = useRef<HTMLElement>(null);
  // The server says of an ended link only how it ended.
  const recording = useRef(false);
  if (link.state === "open") recording.current = link.recording ?? false;

  if (link.state === "loading") return problem ? <Problem>{problem}</Problem> : <Busy label="Opening the browser" />;
  if (link.state !== "open") {
    const [icon, title, text] = (recording.current && LESSON_ENDED[link.state]) || ENDED[link.state];
    return (
      <Notice icon={icon} title={title}>
        <p role="status">{text}</p>
        {"unsaved" in link && link.unsaved && <Problem>{UNSAVED}</Problem>}
      </Notice>
    );
  }

  return (
    <section class={link.recording ? "card recording" : "card"} aria-label="Handoff">
      <header>
        <span class="card-icon">
          <Icon name={link.recording ? "record" : "person"} />
        </span>
        <Ask link={link} ownPage={ownPage} asker={asker} />
        <TimeLeft seconds={link.secondsLeft} />
      </header>
      {link.reloaded && <Problem>{RELOADED}</Problem>}
      <LiveView
        url={`${path}/live`}
        recording={link.recording}
        pageUrl={link.pageUrl}
        onConnected={refresh}
        onClosed={refresh}
        onLeave={() => ending.current?.querySelector<HTMLElement>("input, .primary")?.focus()}
      >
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
      <EndingForm
        footerRef={ending}
        declinable={!link.takenOver}
        noted={!link.recording && asker === "agent"}
        onEnd={end}
      />
    </section>
  );
}
