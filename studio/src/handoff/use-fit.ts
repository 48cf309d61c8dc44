import type { LiveInput } from "@windowseat/protocol";
import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";

type Size = Extract<LiveInput, { type: "resize" }>["size"];

/** As in handoff.css, which then makes the stage fill the screen. */
const SMALL_SCREEN = "(width < 700px), (pointer: coarse)";
/** More than a phone's address bar takes, and less than its keyboard. */
const KEYBOARD_PIXELS = 120;
const SETTLE_MS = 150;

const side = (pixels: number): number => Math.min(4000, Math.max(200, pixels));

/** The size at which the page would fill `stage` and be readable, if the screen is a small one. */
export function useFit(stage: RefObject<HTMLElement | null>): Size {
  const [size, setSize] = useState<Size>();

  useEffect(() => {
    const element = stage.current;
    if (!element) return undefined;
    let whole = { width: innerWidth, height: innerHeight, stageHeight: 0 };
    let settling: ReturnType<typeof setTimeout> | undefined;

    // Some browsers make room for the keyboard by shrinking the window. A page that shrank with it would lose its field.
    const keyboardIsUp = (): boolean =>
      innerWidth === whole.width &&
      innerHeight < whole.height - KEYBOARD_PIXELS &&
      matchMedia("(pointer: coarse)").matches;

    const measure = (): void => {
      if (keyboardIsUp()) return;
      whole = { width: innerWidth, height: innerHeight, stageHeight: element.offsetHeight };
      const [width, height] = [side(element.clientWidth), side(element.clientHeight)];
      const pixelRatio = Math.min(5, Math.max(1, devicePixelRatio));
      if (!matchMedia(SMALL_SCREEN).matches) setSize(undefined);
      else setSize((last) => (last?.width === width && last.height === height ? last : { width, height, pixelRatio }));
    };

    const settle = (): void => {
      clearTimeout(settling);
      settling = setTimeout(measure, SETTLE_MS);
    };

    const changed = (): void => {
      element.style.minHeight = keyboardIsUp() ? `${whole.stageHeight}px` : "";
      settle();
    };

    measure();
    const observer = new ResizeObserver(settle);
    observer.observe(element);
    addEventListener("resize", changed);
    return () => {
      clearTimeout(settling);
      observer.disconnect();
      removeEventListener("resize", changed);
    };
  }, []);

  return size;
}
