import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";

const KEYS = { "\n": ["Enter", 13], "\t": ["Tab", 9] };

/** Hands a window off, and takes the person's seat over the link's own socket, without Studio. */
export async function takeSeat({ call }) {
  const { link, id } = (await call("browser_handoff", { reason: "Over to you" })).artifact;
  return { id, ...(await sitAt(link)) };
}

/** One more viewer of a link. It acknowledges frames unless it is `stalled`, and asks for control if it `asks`. */
export async function sitAt(link, { stalled = false, asks = true } = {}) {
  const frames = [];
  const socket = new WebSocket(`${link.replace("http", "ws")}/live`);
  const events = [];
  await new Promise((framed, fail) => {
    socket.on("error", fail).on("message", (data, isFrame) => {
      if (!isFrame) return void events.push(JSON.parse(data));
      framed(frames.push(data));
      if (!stalled) socket.send('{"type":"ack"}');
    });
  });
  const send = (input) => socket.send(JSON.stringify(input));
  if (asks) send({ type: "control" });
  return {
    link,
    events,
    frames,
    latest: (type) => events.findLast((event) => event.type === type),
    /** Presses at the first point, moves through the rest and lets go. Points are in CSS pixels of the page. */
    async mouse(points, { width = 1280, height = 720 } = {}) {
      const at = (action, [x, y], button) =>
        send({ type: "mouse", action, x: x / width, y: y / height, button, clickCount: action === "move" ? 0 : 1 });
      at("move", points[0], "none");
      at("down", points[0], "left");
      // A hand takes time, and a drag begins only once the page has seen a move.
      for (const point of points.slice(1)) await sleep(60).then(() => at("move", point, "left"));
      at("up", points.at(-1), "left");
    },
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
