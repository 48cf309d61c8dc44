// Runs on the machine of agent-machine.ts: one tool call for each line of input. It never closes its browser.
import { readFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import net from "node:net";
import { createInterface } from "node:readline";
import { defineBrowser } from "../../dist/index.js";
import { WebSocketServer } from "ws";

const [port, certificate, key] = process.argv.slice(2);
const SOCKET_PAGE = `<body><script>
  const socket = new WebSocket("ws://" + location.host);
  socket.onopen = () => socket.send("hello");
  socket.onmessage = async ({ data }) => { window.unread = await fetch("/large"); document.body.append(data) };
</script>`;

const downloads = [];

function site({ method, url }, response) {
  console.error(method, url);
  if (url === "/large") downloads.push(response);
  if (url === "/large") return response.setHeader("cache-control", "no-store").end(Buffer.alloc(30e6));
  return response
    .setHeader("content-type", "text/html")
    .end(url === "/socket" ? SOCKET_PAGE : "On the agent's machine");
}
/** Only the client under test may keep this process alive. */
const listen = (server, at) =>
  server
    .listen(Number(at), "127.0.0.1")
    .unref()
    .on("connection", (line) => line.unref());

new WebSocketServer({ server: listen(http.createServer(site), port) }).on("connection", (socket) =>
  socket.on("message", (data: Buffer) => socket.send(`echoed ${data.toString()}`)),
);
listen(https.createServer({ cert: readFileSync(certificate), key: readFileSync(key) }, site), 8443);
listen(
  net.createServer((client) => {
    const out = net.connect("way-out").unref();
    client
      .on("error", () => out.destroy())
      .pipe(out.on("error", () => client.destroy()))
      .pipe(client);
  }),
  new URL(process.env.WINDOWSEAT_URL).port,
);

const tools = defineBrowser({ scope: "user", localhost: true }).tools();
for await (const line of createInterface(process.stdin)) {
  const [identity, name, args] = JSON.parse(line);
  const configurable = { thread_id: identity, langgraph_auth_user: { identity } };
  const call = { type: "tool_call", id: crypto.randomUUID(), name, args };
  const { text, artifact } = await tools.find((tool) => tool.name === name).invoke(call, { configurable });
  console.log(JSON.stringify({ text, artifact }));
  // The next call is to meet the load balancer afresh.
  http.globalAgent.destroy();
}
// The site's own unfinished write would hold the process, tunnel or no tunnel.
for (const response of downloads) response.destroy();
