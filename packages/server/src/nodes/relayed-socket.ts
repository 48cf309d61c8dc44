import { once } from "node:events";
import type { Remote } from "@windowseat/client";
import {
  LIMITS,
  liveEventSchema,
  messageOf,
  WindowseatError,
  type CdpEnd,
  type LiveView,
  type Viewer,
} from "@windowseat/protocol";
import { WebSocket } from "ws";

/** The other node may have to wait for a place and start the browser before it answers. */
const OPEN_MS = { view: 5000, cdp: 100_000 };
const PING_MS = 2000;
const MOST_PINGS_MISSED = 3;

interface NearEnd {
  onMessage: (data: Buffer, isBinary: boolean) => void;
  onClose: () => void;
}

/** A socket to another node. If that node goes, the near end is closed, and finds the next by reconnecting. */
async function relay({ url, apiKey }: Remote, path: string, openMs: number, near: NearEnd): Promise<WebSocket> {
  const headers = { authorization: `Bearer ${apiKey}` };
  const socket = new WebSocket(url + path, { headers, handshakeTimeout: openMs, maxPayload: LIMITS.requestBytes });
  let status: number | undefined;
  socket.on("message", near.onMessage).on("unexpected-response", (_, { statusCode }) => {
    status = statusCode;
    socket.terminate();
  });
  await once(socket, "open").catch((cause: unknown) => {
    if (status) throw new WindowseatError("refused", `The node that has this browser answered ${status}. Try again.`);
    throw new WindowseatError("unreachable", `The node at ${url} cannot be reached (${messageOf(cause)}).`, { cause });
  });
  let missed = 0;
  const pinging = setInterval(
    () => (++missed > MOST_PINGS_MISSED ? socket.terminate() : socket.ping()),
    PING_MS,
  ).unref();
  return socket
    .on("pong", () => (missed = 0))
    .on("error", () => socket.terminate())
    .on("close", () => {
      clearInterval(pinging);
      near.onClose();
    });
}

export async function relayedView(remote: Remote, path: string, viewer: Viewer): Promise<LiveView> {
  const socket = await relay(remote, path, OPEN_MS.view, {
    onMessage: (data, isBinary) =>
      isBinary ? viewer.frame(data) : viewer.event(liveEventSchema.parse(JSON.parse(data.toString()))),
    onClose: () => viewer.close(),
  });
  return { input: (input) => socket.send(JSON.stringify(input)), close: () => socket.close() };
}

export function relayedCdp(remote: Remote, token: string, client: CdpEnd): Promise<CdpEnd> {
  return relay(remote, `/cdp/${encodeURIComponent(token)}`, OPEN_MS.cdp, {
    onMessage: (data) => client.send(data.toString()),
    onClose: () => client.close(),
  });
}
