import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";

export const HOSTILE = `<img src=x onerror="document.title='hacked'"><b>Windowseat</b>`;

/** Each fills a tenth of the page's height and the left half of its width, at any size. */
export const CONTROLS = {
  field: `<input type="email" placeholder="Email" onkeydown="event.key === 'Enter' && (log('typed ' + this.value), (this.value = ''))">`,
  slider: `<input type="range" value="0" onchange="log('slid ' + this.value)">`,
  date: `<input type="date" value="2031-01-02" onchange="log('date ' + this.value)">`,
  colour: `<input type="color" onchange="log('colour ' + this.value)">`,
  ask: `<button onclick="log('answer ' + prompt(hostile, 'Ann') + ' ' + confirm('Sure?'))">Ask</button>`,
  file: `<input type="file" onchange="fetch('/upload/' + this.files[0].name, { method: 'POST', body: this.files[0] })">`,
  popup: `<button onclick="window.open('/popup')">Popup</button>`,
  vault: `<a href="/vault">Vault</a>`,
};

const page = (title: string, body: string) => `<!doctype html><title>${title}</title>
  <meta name="viewport" content="width=device-width"><style>
    body { margin: 0; font: 16px system-ui }
    p { height: 10vh; width: 50vw; margin: 0 }
    p > * { display: block; box-sizing: border-box; width: 100%; height: 100%; margin: 0 }
  </style><script>
    const hostile = ${JSON.stringify(HOSTILE)};
    const log = (line) => fetch('/log/' + encodeURIComponent(line));
    onpageshow = () => log('shown ' + location.pathname);
    onresize = () => log('size ' + innerWidth + ' ' + innerHeight);
    onscroll = () => log('scrolled ' + Math.round(scrollY));
    onmousedown = ({ x, y }) => log('down ' + x + ' ' + y);
    onmouseup = ({ x, y }) => log('up ' + x + ' ' + y);
  </script>${body}`;

const ROWS = Object.values(CONTROLS).map((control) => `<p>${control}</p>`);
const PAGES: Record<string, string> = {
  "/": page("Sign in", `${ROWS.join("")}<div style="height: 300vh"></div>`),
  "/popup": page(HOSTILE, "Popup"),
  "/vault": page("Vault", "Vault"),
};

/** A loopback site with one of each thing that a person may meet, and a log of what was done on it. */
export async function startCardSite() {
  const log: string[] = [];
  async function answer(request, response) {
    const { pathname, searchParams } = new URL(request.url ?? "", "http://site");
    const [, kind, rest = ""] = pathname.split("/").map(decodeURIComponent);
    const login = Buffer.from(request.headers.authorization?.slice(6) ?? "", "base64").toString();
    // After Back, a page's requests would be answered from the cache.
    response.setHeader("cache-control", "no-store");
    if (kind === "log") log.push(rest);
    if (kind === "upload")
      log.push(
        `file ${rest} ${createHash("sha1")
          .update(await buffer(request))
          .digest("hex")}`,
      );
    if (kind === "vault" && login) log.push(`login ${login}`);
    if (kind === "vault" && !login) response.writeHead(401, { "www-authenticate": 'Basic realm="<i>Staff</i>"' });
    else response.setHeader("content-type", "text/html; charset=utf-8");
    const application = `<script>heard = []; onmessage = ({ data }) => heard.push(data)</script>
      <iframe width="900" height="700" src="${searchParams.get("link")}"></iframe>`;
    response.end(kind === "application" ? application : PAGES[pathname]);
  }
  const server = createServer((request, response) => void answer(request, response)).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  return { url: `http://127.0.0.1:${port}`, port, log, close: () => server.close().closeAllConnections() };
}
