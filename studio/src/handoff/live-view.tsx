import type { ComponentChildren, VNode } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { Busy, Problem } from "../notice.tsx";
import { AddressBar } from "./address-bar.tsx";
import { captureKeyboard, captureMouse } from "./capture-input.ts";
import { openLiveSocket } from "./live-socket.ts";

interface LiveViewProps {
  /** The socket's address, which may be relative to the page. */
  url: string;
  protocols?: string[];
  /** Shows the window, and sends it no input. */
  viewOnly?: boolean;
  /** The address to show until the window has given its own. */
  pageUrl?: string;
  /** Buttons for the end of the address bar. */
  children?: ComponentChildren;
  /** The view ended or its connection dropped, so the handoff may have ended. */
  onClosed?: () => void;
  /** The person left the view by keyboard. */
  onLeave?: () => void;
}

/** A window's address bar and its picture, kept up to date. It connects again by itself. */
export function LiveView({
  url,
  protocols = [],
  viewOnly = false,
  pageUrl = "",
  children,
  onClosed,
  onLeave,
}: LiveViewProps): VNode {
  const [liveUrl, setLiveUrl] = useState(pageUrl);
  const canvas = useRef<HTMLCanvasElement>(null);
  const surface = useRef<HTMLTextAreaElement>(null);
  const hint = useId();
  const [waiting, setWaiting] = useState("Connecting");
  const [problem, setProblem] = useState("");
  const [size, setSize] = useState({ width: 1280, height: 720 });

  useEffect(() => {
    const [screen, field] = [canvas.current, surface.current];
    if (!screen) return undefined;
    const socket = openLiveSocket(url, protocols, {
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
        if (event.type === "page") setLiveUrl(event.url);
        else if (event.type === "error") setProblem(event.message);
        else if (event.type === "ended") onClosed?.();
      },
      closed() {
        setWaiting("Reconnecting");
        onClosed?.();
      },
    });
    if (!field) return () => socket.close();
    const listening = new AbortController();
    const capture = { send: socket.send, leave: () => onLeave?.(), signal: listening.signal };
    captureMouse(field, capture);
    captureKeyboard(field, capture);
    if (document.activeElement === document.body) field.focus({ preventScroll: true });
    return () => {
      listening.abort();
      socket.close();
    };
  }, [url, protocols.join(), viewOnly]);

  return (
    <div class="live">
      <AddressBar url={liveUrl}>{children}</AddressBar>
      <div class="live-screen" style={{ "--ratio": size.width / size.height }}>
        <canvas
          ref={canvas}
          {...(viewOnly && { role: "img", "aria-label": "Live browser", "aria-busy": waiting !== "" })}
        />
        {/* A see-through text field over the picture: only a field gets paste, IME and a phone's keyboard. */}
        {!viewOnly && (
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
        )}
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
