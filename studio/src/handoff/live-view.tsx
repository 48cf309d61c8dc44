import type { VNode } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { Busy, Problem } from "../notice.tsx";
import { captureKeyboard, captureMouse } from "./capture-input.ts";
import { openLiveSocket } from "./live-socket.ts";

interface LiveViewProps {
  path: string;
  onPage: (url: string) => void;
  /** The view ended or its connection dropped, so the handoff may have ended. */
  onClosed: () => void;
  onLeave: () => void;
}

export function LiveView({ path, onPage, onClosed, onLeave }: LiveViewProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const surface = useRef<HTMLTextAreaElement>(null);
  const hint = useId();
  const [waiting, setWaiting] = useState("Connecting");
  const [problem, setProblem] = useState("");
  const [size, setSize] = useState({ width: 1280, height: 720 });

  useEffect(() => {
    const [screen, field] = [canvas.current, surface.current];
    if (!screen || !field) return undefined;
    const socket = openLiveSocket(path, {
      frame(image) {
        const { width, height } = image;
        if (screen.width !== width || screen.height !== height) {
          Object.assign(screen, { width, height });
          setSize({ width, height });
        }
        screen.getContext("2d")?.drawImage(image, 0, 0);
        image.close();
        setWaiting("");
        setProblem("");
      },
      event(event) {
        if (event.type === "page") onPage(event.url);
        else if (event.type === "error") setProblem(event.message);
        else onClosed();
      },
      closed() {
        setWaiting("Reconnecting");
        onClosed();
      },
    });
    const listening = new AbortController();
    const capture = { send: socket.send, leave: onLeave, signal: listening.signal };
    captureMouse(field, capture);
    captureKeyboard(field, capture);
    if (document.activeElement === document.body) field.focus({ preventScroll: true });
    return () => {
      listening.abort();
      socket.close();
    };
  }, [path]);

  return (
    <div class="live">
      <div class="live-screen" style={{ "--ratio": size.width / size.height }}>
        <canvas ref={canvas} />
        {/* A see-through text field over the picture: only a field gets paste, IME and a phone's keyboard. */}
        <textarea
          ref={surface}
          aria-label="Live browser"
          aria-describedby={hint}
          aria-busy={waiting !== ""}
          autocomplete="off"
          autocapitalize="off"
          autoCorrect="off"
          spellcheck={false}
        />
        <p id={hint} class="live-hint">
          Your keys go to the page. Press Esc twice to leave.
        </p>
        {(waiting || problem) && (
          <div class={waiting ? "live-cover dim" : "live-cover"}>
            {problem ? <Problem>{problem}</Problem> : <Busy label={waiting} />}
          </div>
        )}
      </div>
    </div>
  );
}
