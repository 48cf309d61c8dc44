import { LIMITS, type FocusedField, type LiveEvent, type LiveInput, type Prompt } from "@windowseat/protocol";
import type { RefObject } from "preact";
import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { openLiveSocket, type LiveSocket } from "./live-socket.ts";

export type PageEvent = Extract<LiveEvent, { type: "page" }>;
export type Pointed = Extract<LiveEvent, { type: "pointed" }>;
export type Ending = Extract<LiveEvent, { type: "ended" }>["state"];

interface LiveState {
  connection: "connecting" | "live" | "reconnecting";
  /** The picture's width over its height. */
  ratio: number;
  /** Unknown until a connection has said. */
  inControl?: boolean;
  page?: PageEvent;
  prompt?: Prompt;
  field?: FocusedField;
  pointed?: Pointed;
  copied?: { text: string };
  problem?: string;
}

export interface Live extends LiveState {
  send: (input: LiveInput) => void;
  update: (change: Partial<LiveState>) => void;
}

interface LiveSource {
  url: string;
  protocols: string[];
  canvas: RefObject<HTMLCanvasElement | null>;
  onClosed?: (ending?: Ending) => void;
}

const FIRST: LiveState = { connection: "connecting", ratio: 16 / 9 };
const LONG_PASTE = `Nothing was pasted: the most is ${LIMITS.pasteChars.toLocaleString("en")} characters at a time.`;

function withEvent(state: LiveState, event: Exclude<LiveEvent, { type: "ended" }>): LiveState {
  if (event.type === "control") return { ...state, inControl: event.yours };
  if (event.type === "prompt") return { ...state, prompt: event.prompt };
  if (event.type === "focus") return { ...state, field: event.field };
  if (event.type === "error") return { ...state, problem: event.message };
  if (event.type === "copied") return { ...state, copied: event };
  if (event.type === "pointed") return { ...state, pointed: event };
  const moved = state.page?.url !== event.url || state.page.current !== event.current;
  return { ...state, page: event, field: moved ? undefined : state.field };
}

function withFrame(state: LiveState, ratio: number): LiveState {
  if (state.connection !== "live") return { ...state, connection: "live", ratio, problem: undefined };
  return state.ratio === ratio ? state : { ...state, ratio };
}

/** Draws a window's frames on `canvas`, and keeps what else its socket tells. */
export function useLive({ url, protocols, canvas, onClosed }: LiveSource): Live {
  const [state, setState] = useState(FIRST);
  const socket = useRef<LiveSocket | undefined>(undefined);
  const closed = useRef(onClosed);
  closed.current = onClosed;

  const update = useCallback((change: Partial<LiveState>) => setState((last) => ({ ...last, ...change })), []);
  const send = useCallback((input: LiveInput) => {
    if (input.type === "text" && input.text.length > LIMITS.pasteChars) update({ problem: LONG_PASTE });
    else socket.current?.send(input);
  }, []);

  useEffect(() => {
    setState(FIRST);
    const opened = openLiveSocket(url, protocols, {
      frame(image) {
        const [screen, { width, height }] = [canvas.current, image];
        if (!screen) return;
        if (screen.width !== width || screen.height !== height) Object.assign(screen, { width, height });
        screen.getContext("2d")?.drawImage(image, 0, 0);
        setState((last) => withFrame(last, width / height));
      },
      event(event) {
        if (event.type === "ended") closed.current?.(event.state);
        else setState((last) => withEvent(last, event));
      },
      closed() {
        update({ connection: "reconnecting", inControl: undefined, prompt: undefined, field: undefined });
        closed.current?.();
      },
    });
    socket.current = opened;
    return () => opened.close();
  }, [url, protocols.join()]);

  return { ...state, send, update };
}
