import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { ToolButton } from "./tool-button.tsx";

const SHOWN_MS = 2000;

/** Puts `text` on the person's clipboard. Safari, plain HTTP and some frames allow that only at a press of their own. */
export function CopiedText({ copied, onDone }: { copied: { text: string }; onDone: () => void }): VNode | null {
  const [state, setState] = useState<"copied" | "refused">();
  const field = useRef<HTMLTextAreaElement>(null);

  useEffect(() => {
    setState(undefined);
    const write = async (): Promise<void> => navigator.clipboard.writeText(copied.text);
    write().then(
      () => setState("copied"),
      () => setState("refused"),
    );
  }, [copied]);

  useEffect(() => {
    const timer = state === "copied" ? setTimeout(onDone, SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [state]);

  function copy(): void {
    field.current?.select();
    if (document.execCommand("copy")) setState("copied");
  }

  if (!state) return null;
  return (
    <div class="live-copied" role="status">
      {state === "copied" ? (
        "Copied"
      ) : (
        <>
          <textarea ref={field} aria-label="Text to copy" rows={1} readOnly value={copied.text} />
          <button class="button primary" onClick={copy}>
            Copy to clipboard
          </button>
          <ToolButton icon="close" label="Dismiss" onClick={onDone} />
        </>
      )}
    </div>
  );
}
