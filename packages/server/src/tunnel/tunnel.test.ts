import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:net";
import { buffer, text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { parseBinding } from "@windowseat/client";
import { Hono } from "hono";
import { expect, onTestFinished, test, vi } from "vitest";
import { Tunnel } from "../../../client/src/tunnel/tunnel.ts";
import { listen } from "../listen.ts";
import { tunnelRoutes } from "./routes.ts";
import { Tunnels } from "./tunnels.ts";

async function startSite(onConnection, host = "127.0.0.1") {
  const visit = vi.fn((socket) => onConnection(socket.on("error", () => {})));
  const server = createServer(visit).listen(0, host);
  onTestFinished(() => void server.close());
  await once(server, "listening");
  return { port: server.address().port, visit };
}

/** A server with no policy of its own, which asks its clients for whatever a test says. */
async function startServer() {
  const tunnels = new Tunnels();
  const controls = vi.spyOn(tunnels, "acceptControl");
  const app = new Hono()
    .use((c, next) => (c.set("holder", { kind: "backend", name: "a test" }), next()))
    .route("/tunnel", tunnelRoutes(tunnels));
  const server = await listen(app, { hostname: "127.0.0.1", port: 0, holdsProcess: true });
  onTestFinished(() => server.close());
  async function client(ports) {
    const end = new Tunnel(server, ports);
    onTestFinished(() => end.close());
    const { tunnel } = parseBinding(await end.bindingFor({ threadId: "t" }));
    return { tunnel, dial: (port) => tunnels.dial({ tunnel, host: "localhost", port }) };
  }
  return { tunnels, controls, client };
}

test("a client dials only its declared ports and its own loopback, whatever the server asks", async () => {
  const [mine, theirs] = [await startSite((it) => it.end("mine")), await startSite((it) => it.end("theirs"))];
  const elsewhere = await startSite((it) => it.end(), "127.0.0.2");
  const { client, tunnels } = await startServer();
  const [me, they] = [await client([mine.port, elsewhere.port]), await client([theirs.port])];

  tunnels.deliver({ tunnel: me.tunnel, ticket: "any", host: "127.0.0.2", port: elsewhere.port });
  await expect(me.dial(theirs.port)).rejects.toThrow("did not declare");
  await expect(they.dial(mine.port)).rejects.toMatchObject({ code: "blocked" });
  expect(await text(await me.dial(mine.port))).toBe("mine");
  expect([mine, theirs, elsewhere].map(({ visit }) => visit.mock.calls.length)).toEqual([1, 0, 0]);
});

test("a reader that stalls holds the site back, and then gets every byte", async () => {
  const sent = randomBytes(16 * 1024 * 1024);
  const site = await startSite((it) => it.end(sent));
  const stream = await (await (await startServer()).client(true)).dial(site.port);
  await expect.poll(() => stream.readableLength).toBeGreaterThan(500_000);
  await sleep(200);
  expect([stream.readableLength < 2e6, site.visit.mock.calls[0][0].writableFinished]).toEqual([true, false]);
  expect((await buffer(stream)).equals(sent)).toBe(true);
});

test("a connection that is wanted while the control socket is down waits for it to come back", async () => {
  const site = await startSite((it) => it.once("data", (data) => it.end(data)));
  const { client, controls } = await startServer();
  const { dial } = await client(true);
  controls.mock.calls[0][1].terminate();
  const stream = await dial(site.port);
  stream.write("echo");
  expect(await text(stream)).toBe("echo");
  expect(controls).toHaveBeenCalledTimes(2);
});
