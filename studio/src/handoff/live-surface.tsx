import type { RefObject, VNode } from "preact";
import { useEffect, useId, useLayoutEffect, useRef } from "preact/hooks";
import { FieldPicker, hasPicker } from "./field-picker.tsx";
import { captureKeys } from "./input/keys.ts";
import { captureMouse } from "./input/mouse.ts";
import { isTouchScreen, lowerKeyboard, raiseKeyboard } from "./input/on-screen-keyboard.ts";
import { captureText } from "./input/text.ts";
import { captureTouch } from "./input/touch.ts";
import type { Live } from "./use-live.ts";

interface SurfaceProps {
  live: Live;
  surface: RefObject<HTMLTextAreaElement | null>;
  pageWidth: () => number;
  onLeave: () => void;
}

/** A see-through text field over the picture: only a field gets paste, an input method and a phone's keyboard. */
export function LiveSurface(props: SurfaceProps): VNode {
  const { live, surface } = props;
  const { field, send } = live;
  const latest = useRef(props);
  latest.current = props;
  const hint = useId();
  const covered = live.inControl === false || live.prompt !== undefined;
  const focus = (): void => surface.current?.focus({ preventScroll: true });

  useLayoutEffect(() => {
    if (!surface.current) return undefined;
    const listening = new AbortController();
    const capture = { surface: surface.current, send, signal: listening.signal };
    captureText(capture);
    captureKeys(capture, () => latest.current.onLeave());
    captureMouse(capture);
    captureTouch(capture, () => latest.current.pageWidth());
    return () => listening.abort();
  }, []);

  useEffect(() => {
    if (!surface.current || !isTouchScreen()) return;
    if (field && !hasPicker(field)) raiseKeyboard(surface.current, field);
    else lowerKeyboard(surface.current);
  }, [field]);

  useEffect(() => {
    // In a frame, the focus is the surrounding application's until the person comes here.
    const free = document.activeElement === document.body && (parent === window || document.hasFocus());
    if (!covered && free) focus();
  }, [covered]);

  function closePicker(): void {
    live.update({ field: undefined });
    focus();
  }

  return (
    <>
      <textarea
        ref={surface}
        aria-label="Live browser"
        aria-describedby={hint}
        aria-busy={live.connection !== "live"}
        inert={covered}
        autocomplete="off"
        autocapitalize="off"
        autoCorrect="off"
        spellcheck={false}
      />
      <p id={hint} class="live-hint">
        Your keys go to the page. Press Esc twice to leave.
      </p>
      {field && hasPicker(field) && !covered && (
        <FieldPicker field={field} onPick={(value) => send({ type: "pick", value })} onClose={closePicker} />
      )}
    </>
  );
}
