import type { VNode } from "preact";
import { ToolButton } from "./tool-button.tsx";
import type { Live, PageEvent } from "./use-live.ts";

export function LiveTabs({ page, send, disabled }: { page: PageEvent; send: Live["send"]; disabled: boolean }): VNode {
  return (
    <fieldset class="live-tabs" aria-label="Tabs" disabled={disabled}>
      {page.tabs.map((title, index) => (
        <span key={index} class="live-tab">
          <button aria-current={index === page.current} onClick={() => send({ type: "tab", index, close: false })}>
            <bdi>{title.trim() || "Untitled"}</bdi>
          </button>
          {index === page.current && !disabled && (
            <ToolButton icon="close" label="Close this tab" onClick={() => send({ type: "tab", index, close: true })} />
          )}
        </span>
      ))}
    </fieldset>
  );
}
