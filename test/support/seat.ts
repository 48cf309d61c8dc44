import { once } from "node:events";
import WebSocket from "ws";

const KEYS = { "\n": ["Enter", 13], "\t": ["Tab", 9] };

/** Hands a window off, and takes the person's seat over the link's own socket, without Studio. */
export async function takeSeat({ call }) {
  const { link, id } = (await call("browser_handoff", { reason: "Over to you" })).artifact;
  const socket = new WebSocket(`${link.replace("http", "ws")}/live`);
  const events = [];
  await new Promise((framed, fail) => {
    socket.on("error", fail).on("message", (data, isFrame) => (isFrame ? framed() : events.push(JSON.parse(data))));
  });
  const send = (input) => socket.send(JSON.stringify(input));
  return {
    id,
    link,
    events,
    send,
    async type(text) {
      for (const character of text) {
        const [key, keyCode] = KEYS[character] ?? [character, 0];
        for (const action of ["down", "up"]) send({ type: "key", action, key, code: "", keyCode });
      }
      // The answer to a ping comes after the keys have arrived.
      socket.ping();
      await once(socket, "pong");
    },
    async handBack() {
      const response = await fetch(`${link}/end`, { method: "POST", body: "{}" });
      if (!response.ok) throw new Error(await response.text());
    },
  };
}
