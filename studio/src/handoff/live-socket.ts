import { liveEventSchema, type LiveEvent, type LiveInput } from "@windowseat/protocol";

const RETRY_MS = 1000;

interface Handlers {
  frame(image: ImageBitmap): void;
  event(event: LiveEvent): void;
  closed(): void;
}

export interface LiveSocket {
  send: (input: LiveInput) => void;
  close(): void;
}

/** Stays connected to a live view until it is closed or the handoff ends. */
export function openLiveSocket(path: string, protocols: string[], handlers: Handlers): LiveSocket {
  const url = new URL(path, location.href);
  url.protocol = url.protocol.replace("http", "ws");
  let socket: WebSocket | undefined;
  let wanted = true;

  function send(input: LiveInput): void {
    // Input is never kept for later: by then the page may be another.
    if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(input));
  }

  function receive({ data }: MessageEvent<unknown>): void {
    if (data instanceof Blob) {
      const acknowledge = (): void => send({ type: "ack" });
      createImageBitmap(data)
        .then((image) => handlers.frame(image))
        .then(acknowledge, acknowledge);
      return;
    }
    const event = liveEventSchema.safeParse(JSON.parse(String(data))).data;
    if (event?.type === "ended") wanted = false;
    if (event) handlers.event(event);
  }

  function connect(): void {
    if (!wanted) return;
    socket = new WebSocket(url, protocols);
    socket.addEventListener("message", receive);
    socket.addEventListener("close", () => {
      if (wanted) handlers.closed();
      setTimeout(connect, RETRY_MS);
    });
  }

  connect();
  return {
    send,
    close() {
      wanted = false;
      socket?.close();
    },
  };
}
