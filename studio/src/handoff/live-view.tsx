import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { PointingLayer, ReadBar, usePointing } from "../procedures/read-picker.tsx";
import { AddressBar } from "./address-bar.tsx";
import { raiseKeyboard } from "./input/on-screen-keyboard.ts";
import { LiveCover } from "./live-cover.tsx";
import { LiveSurface } from "./live-surface.tsx";
import { LiveTabs } from "./live-tabs.tsx";
import { LiveTools } from "./live-tools.tsx";
import { useFit } from "./use-fit.ts";
import { useLive, type Ending } from "./use-live.ts";

interface LiveViewProps {
  /** The socket's address, which may be relative to the page. */
  url: string;
  protocols?: string[];
  /** Shows the window, and sends it no input. */
  viewOnly?: boolean;
  /** What the person does becomes a procedure, so they can also point at what it should read. */
  recording?: boolean;
  /** The address to show until the window has given its own. */
  pageUrl?: string;
  /** Buttons for the end of the address bar. */
  children?: ComponentChildren;
  /** The first picture of a connection has arrived. */
  onConnected?: () => void;
  /** The handoff ended so, or the connection dropped. */
  onClosed?: (ending?: Ending) => void;
  /** The person left the view by keyboard. */
  onLeave?: () => void;
}

/** A window's address bar and its picture, kept up to date. It connects again by itself. */
export function LiveView({
  url,
  protocols = [],
  viewOnly = false,
  recording = false,
  pageUrl = "",
  children,
  onConnected,
  onClosed,
  onLeave,
}: LiveViewProps): VNode {
  const stage = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const surface = useRef<HTMLTextAreaElement>(null);
  const live = useLive({ url, protocols, canvas, onClosed });
  const { page, send } = live;
  const pointing = usePointing(live);
  const size = useFit(stage);
  const connected = live.connection === "live";
  const steering = !viewOnly && live.inControl === true;

  useEffect(() => {
    if (connected) onConnected?.();
  }, [connected]);

  // Also without a size, which undoes what another viewer's phone asked for.
  useEffect(() => {
    if (steering) send({ type: "resize", size });
  }, [steering, size]);

  function showKeyboard(): void {
    // A keyboard that was put away comes back only at a new focus.
    surface.current?.blur();
    if (surface.current) raiseKeyboard(surface.current, live.field);
  }

  return (
    <div class={viewOnly ? "live" : "live steerable"}>
      {!viewOnly && <LiveTools live={live} disabled={!steering} onKeyboard={showKeyboard} />}
      <div class="address-bar">
        <AddressBar url={page?.url ?? pageUrl} loading={connected && page?.loading === true} />
        {!viewOnly && <span class="address-hint">Check the address before you type a password</span>}
        {children}
      </div>
      {page && page.tabs.length > 1 && <LiveTabs page={page} send={send} disabled={!steering} />}
      <div ref={stage} class="live-stage">
        <div class="live-screen" style={{ "--ratio": live.ratio }}>
          <canvas
            ref={canvas}
            {...(viewOnly && { role: "img", "aria-label": "Live browser", "aria-busy": !connected })}
          />
          {!viewOnly && (
            <LiveSurface
              live={live}
              surface={surface}
              pageWidth={() => size?.width ?? canvas.current?.width ?? 0}
              onLeave={onLeave ?? (() => surface.current?.blur())}
            />
          )}
          <PointingLayer live={live} pointing={pointing} />
        </div>
        <LiveCover live={live} viewOnly={viewOnly} />
      </div>
      {recording && <ReadBar live={live} pointing={pointing} />}
    </div>
  );
}
