import type { VNode } from "preact";
import { Busy, Problem } from "../notice.tsx";
import { CopiedText } from "./copied-text.tsx";
import { PagePrompt } from "./page-prompt.tsx";
import { ToolButton } from "./tool-button.tsx";
import type { Live } from "./use-live.ts";

function coverOf(live: Live, viewOnly: boolean): VNode | undefined {
  const { connection, inControl, prompt, problem, send } = live;
  // A page that waits on a dialog may draw no frame, so these do not wait for one.
  if (!viewOnly && inControl === false) {
    return (
      <div class="live-panel elsewhere">
        <p role="status">
          <strong>Another viewer has control</strong>
          <span class="muted">This link is also open in another tab, or on another device.</span>
        </p>
        <button class="button primary" onClick={() => send({ type: "control" })}>
          Take control
        </button>
      </div>
    );
  }
  if (!viewOnly && prompt) return <PagePrompt key={prompt.id} prompt={prompt} live={live} />;
  if (connection === "live") return undefined;
  return (
    <div class="live-panel">
      {problem ? (
        <Problem>{problem}</Problem>
      ) : (
        <Busy label={connection === "connecting" ? "Connecting" : "Reconnecting"} />
      )}
    </div>
  );
}

/** Whatever stands between the person and the picture. */
export function LiveCover({ live, viewOnly }: { live: Live; viewOnly: boolean }): VNode {
  const cover = coverOf(live, viewOnly);
  return (
    <>
      {cover && <div class="live-cover">{cover}</div>}
      {live.copied && <CopiedText copied={live.copied} onDone={() => live.update({ copied: undefined })} />}
      {live.problem && live.connection === "live" && (
        <div class="live-problem">
          <Problem>{live.problem}</Problem>
          <ToolButton icon="close" label="Dismiss" onClick={() => live.update({ problem: undefined })} />
        </div>
      )}
    </>
  );
}
