import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import WebSocket from "ws";
import { openRelay } from "./relay.ts";

test("the relay takes one client, which has the token and is no page", async () => {
  const sent = [];
  const relay = await openRelay({ send: (message) => sent.push(message), close() {} });
  onTestFinished(() => relay.close());
  const dial = async (url, options?) => {
    const socket = new WebSocket(url, options);
    await once(socket, "open");
    return socket;
  };
  await expect(dial(new URL("/guess", relay.url))).rejects.toThrow("socket hang up");
  await expect(dial(relay.url, { origin: "http://shop.example" })).rejects.toThrow("socket hang up");
  const socket = await dial(relay.url);
  socket.send("not a message");
  socket.send('{"id":1,"method":"Browser.getVersion"}');
  await expect.poll(() => sent).toEqual([{ id: 1, method: "Browser.getVersion" }]);
  await expect(dial(relay.url)).rejects.toThrow("ECONNREFUSED");
});
