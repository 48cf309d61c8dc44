import { HEARTBEAT, liveEventSchema, type LiveEvent, type LiveInput } from "@windowseat/protocol";

const RETRY_MS = 1000;
const STORED = "windowseat.viewer";

/** It outlasts a reload, except in a frame that is allowed no storage. */
function idOfThisTab(): string {
  const fresh = crypto.getRandomValues(new Uint32Array(4)).join("-");
  try {
    const id = sessionStorage.getItem(STORED) ?? fresh;
    sessionStorage.setItem(STORED, id);
    return id;
  } catch {
    return fresh;
  }
}

interface Handlers {
  frame(image: ImageBitmap): void;
  event(event: LiveEvent): void;
  closed(): void;
}

export interface LiveSocket {
  send(input: LiveInput): void;
  close(): void;
}

/** Stays connected to a live view until it is closed or the handoff ends. */
export function openLiveSocket(path: string, protocols: string[], handlers: Handlers): LiveSocket {
  const url = new URL(path, location.href);
  url.protocol = url.protocol.replace("http", "ws");
  const viewer = idOfThisTab();
  let socket: WebSocket | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function send(input: LiveInput): void {
    // Input is never kept for later: by then the page may be another.
    if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(input));
  }

  function schedule(next: () => void, ms: number): void {
    clearTimeout(timer);
    timer = setTimeout(next, ms);
  }

  function close(): void {
    clearTimeout(timer);
    socket?.removeEventListener("close", drop);
    socket?.close();
    socket = undefined;
  }

  function drop(): void {
    close();
    schedule(connect, RETRY_MS);
    handlers.closed();
  }

  async function draw(jpeg: Blob): Promise<void> {
    const from = socket;
    const image = await createImageBitmap(jpeg).catch(() => undefined);
    if (from === socket) {
      if (image) handlers.frame(image);
      send({ type: "ack" });
    }
    image?.close();
  }

  function receive({ data }: MessageEvent<unknown>): void {
    schedule(drop, HEARTBEAT.silenceMs);
    if (data === HEARTBEAT.message) return;
    if (data instanceof Blob) return void draw(data);
    const event = liveEventSchema.safeParse(JSON.parse(String(data))).data;
    if (event?.type === "ended") close();
    if (event) handlers.event(event);
  }

  function connect(): void {
    socket = new WebSocket(url, protocols);
    socket.addEventListener("open", () => {
      send({ type: "hello", viewer });
      socket?.send(HEARTBEAT.message);
    });
    socket.addEventListener("message", receive);
    socket.addEventListener("close", drop);
    schedule(drop, HEARTBEAT.silenceMs);
  }

  connect();
  return { send, close };
}
