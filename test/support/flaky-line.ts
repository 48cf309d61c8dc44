import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";

/** A relay to a loopback port, whose connections can be cut, or made to fall silent as when a phone changes network. */
export async function startFlakyLine(port: number) {
  const sockets: Socket[] = [];
  const server = createServer((near) => {
    const far = connect(port, "127.0.0.1");
    for (const socket of [near, far]) socket.on("error", () => {});
    near.once("data", (head) => head.includes("websocket") && sockets.push(near, far));
    near.pipe(far).pipe(near);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const cut = () => sockets.splice(0).forEach((socket) => socket.destroy());
  return {
    port: server.address().port,
    cut,
    silence: () => sockets.forEach((socket) => socket.unpipe()),
    close: () => void (cut(), server.close()),
  };
}
