import { once } from "node:events";
import { createServer, get } from "node:http";
import { duplexPair } from "node:stream";
import { expect, onTestFinished, test } from "vitest";
import { BridgeAgent } from "./bridge.ts";

test("requests in a row share one connection over a bridge, and leave no listeners on it", async () => {
  const [near, far] = duplexPair();
  const site = createServer((_, response) => response.end("ok"));
  const connect = async () => (site.emit("connection", far), near);
  const [agent, route] = [new BridgeAgent(), { bridge: { id: "b", connect }, to: { host: "localhost", port: 1 } }];
  onTestFinished(() => agent.destroy());
  const listeners = new Set();
  for (let count = 0; count < 5; count++) {
    const request = get({ agent, route }, (response) => response.resume());
    await once(request, "close");
    expect(request.reusedSocket).toBe(count > 0);
    listeners.add(near.listenerCount("error"));
  }
  expect(listeners.size).toBe(1);
});
