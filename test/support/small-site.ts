import { once } from "node:events";
import { createServer } from "node:http";

const PAGES: Record<string, string> = {
  "/": `<title>Small site</title><h1>Small site</h1>
    <button onclick="fetch('/log/pressed')">Press</button> <a href="/file" download="résumé 100%.bin">File</a>`,
  "/pad": `<title>Pad</title><body style="margin:0;height:3000px" onscroll="fetch('/log/scrolled')">
    <input aria-label="Pad" style="position:absolute;left:900px;top:500px;width:120px;height:40px"
      onkeydown="event.key === 'Enter' && fetch('/log/' + encodeURIComponent(this.value))">`,
};

export const FILE_BYTES = Buffer.from([0, 255, 13, 10, 128]);

/** A loopback site that keeps a log of what was done on it. `/login` sets a session cookie, which `/me` shows. */
export async function startSmallSite() {
  const log: string[] = [];
  const server = createServer(({ url = "", headers }, response) => {
    if (url.startsWith("/log/")) log.push(decodeURIComponent(url.slice(5)));
    if (url === "/file") return void response.end(FILE_BYTES);
    if (url === "/login") response.setHeader("set-cookie", "session=ann; HttpOnly");
    response.setHeader("content-type", "text/html; charset=utf-8");
    response.end(PAGES[url] ?? `<p>${headers.cookie === "session=ann" ? "Signed in" : "Signed out"}</p>`);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  return { url: `http://127.0.0.1:${port}`, port, log, close: () => server.close().closeAllConnections() };
}

/** Input for browser_run that logs `mark` and then waits far longer than a test does. */
export function stall(siteUrl: string, mark: string) {
  return {
    actions: [
      { op: "goto", url: `${siteUrl}/log/${mark}` },
      { op: "wait", text: "Never shown" },
    ],
    timeoutSeconds: 200,
  };
}
