import type { CdpTransport } from "@windowseat/protocol";
import type { CdpMessage, Connection } from "./connection.ts";
import { attachToBrowser } from "./session.ts";

/** A browser-level session, made to look like a pipe of the client's own. */
export async function openTransport(connection: Connection): Promise<CdpTransport> {
  const own = await attachToBrowser(connection);
  let open = true;
  const deliver = (message: CdpMessage): void => {
    if (open) transport.onmessage?.(message.sessionId === own ? { ...message, sessionId: undefined } : message);
  };
  const transport: CdpTransport = {
    send({ id, method, params, sessionId = own }: CdpMessage) {
      if (!open) return;
      connection.send({ method, params, sessionId: sessionId || own }, (reply) => deliver({ ...reply, id, sessionId }));
    },
    close() {
      if (!open) return;
      connection.send({ method: "Target.detachFromTarget", params: { sessionId: own } }, () => {});
      connection.detached(own);
    },
  };
  connection.adopt(own, {
    onEvent: deliver,
    onDetached(sessionId) {
      if (sessionId !== own) return;
      open = false;
      setImmediate(() => transport.onclose?.("The browser has ended."));
    },
  });
  return transport;
}
