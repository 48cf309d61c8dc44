import type { VNode } from "preact";
import { ToolButton } from "./tool-button.tsx";
import type { Live } from "./use-live.ts";

const NO_CLIPBOARD = "Your browser did not let this page read the clipboard. Allow it, or paste from your keyboard.";

/** The buttons of a browser's toolbar, and three more for a touch screen. */
export function LiveTools({
  live,
  disabled,
  onKeyboard,
}: {
  live: Live;
  disabled: boolean;
  onKeyboard: () => void;
}): VNode {
  const { send, update } = live;

  async function paste(): Promise<void> {
    try {
      send({ type: "text", text: await navigator.clipboard.readText() });
    } catch {
      update({ problem: NO_CLIPBOARD });
    }
  }

  return (
    <fieldset class="live-tools" aria-label="Browser buttons" disabled={disabled}>
      <ToolButton icon="back" label="Previous page" onClick={() => send({ type: "navigate", to: "back" })} />
      <ToolButton icon="forward" label="Next page" onClick={() => send({ type: "navigate", to: "forward" })} />
      <ToolButton icon="reload" label="Reload" onClick={() => send({ type: "navigate", to: "reload" })} />
      <span class="touch-tools">
        <ToolButton icon="copy" label="Copy" onClick={() => send({ type: "copy" })} />
        <ToolButton icon="paste" label="Paste" onClick={() => void paste()} />
        <ToolButton icon="keyboard" label="Show the keyboard" onClick={onKeyboard} />
      </span>
    </fieldset>
  );
}
