import type { WebSocketLike } from "@hono/node-server";
import {
  HEARTBEAT,
  liveInputSchema,
  messageOf,
  type LiveInput,
  type LiveView,
  type Viewer,
} from "@windowseat/protocol";
import type { WSEvents } from "hono/ws";

const POLICY_VIOLATION = 1008;

function parseInput(data: unknown): LiveInput | undefined {
  try {
    return liveInputSchema.parse(JSON.parse(String(data)));
  } catch {
    // The parser's message is dropped, since it may quote what the person typed.
    return undefined;
  }
}

/** Joins one socket to the live view that `openView` gives. If that rejects, the viewer is told why. */
export function liveSocket(openView: (viewer: Viewer) => Promise<LiveView>): WSEvents<WebSocketLike> {
  // A promise, because the first frame can be acknowledged before the view is open.
  let view: Promise<LiveView | undefined> | undefined;
  let beating: NodeJS.Timeout | undefined;
  return {
    onOpen(_, socket) {
      const viewer: Viewer = {
        frame: (jpeg) => socket.raw?.send(jpeg),
        event: (event) => socket.send(JSON.stringify(event)),
        close: () => socket.close(),
      };
      view = openView(viewer).catch((error: unknown) => {
        viewer.event({ type: "error", message: messageOf(error) });
        viewer.close();
        return undefined;
      });
    },
    onMessage({ data }, socket) {
      if (data === HEARTBEAT.message) {
        beating ??= setInterval(() => socket.send(HEARTBEAT.message), HEARTBEAT.everyMs).unref();
        return;
      }
      const input = parseInput(data);
      if (input) void view?.then((open) => open?.input(input));
      else socket.close(POLICY_VIOLATION, "That is not a live view's input.");
    },
    onClose() {
      clearInterval(beating);
      void view?.then((open) => open?.close());
    },
  };
}
