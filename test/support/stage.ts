import { once } from "node:events";
import { createServer } from "node:http";
import { text as bodyOf } from "node:stream/consumers";
import { afterAll, beforeAll } from "vitest";
import { defineBrowser } from "windowseat";
import { cleanUp, newFolder } from "./command.ts";

/** In each page, `record(x)` writes to the site's own records. */
const RECORD = `<script>var record = (what) => navigator.sendBeacon("/record", String(what))</script>`;

/** A loopback site whose pages a test gives as HTML, or as handlers. It is also reached as another site, `otherUrl`. */
export async function startSite(pages = {}) {
  const records = [];
  const requests = [];
  async function answer(request, response) {
    const { pathname } = new URL(request.url, "http://site");
    const body = await bodyOf(request).catch(() => "");
    if (pathname === "/record") {
      records.push(body);
      response.writeHead(204).end();
      return;
    }
    requests.push(`${request.method} ${request.url}`);
    const page = pages[pathname];
    const html = typeof page === "function" ? await page({ request, response, body }) : page;
    if (page === undefined) response.writeHead(404).end("Not here");
    if (typeof html !== "string") return;
    response.setHeader("content-type", "text/html; charset=utf-8").end(`<!doctype html>${RECORD}${html}`);
  }
  const server = createServer((request, response) => void answer(request, response)).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  const close = () => server.close().closeAllConnections();
  return {
    url: `http://127.0.0.1:${port}`,
    otherUrl: `http://localhost:${port}`,
    port,
    server,
    pages,
    records,
    requests,
    close,
  };
}

/** The id of the control that a result shows with this name. */
export function idIn({ text }, name, nth = 0) {
  const found = [...text.matchAll(/(?<!\\)\[(\d+) (?:[a-z]+ )?(?:hint=)?("(?:[^"\\]|\\.)*")/g)].filter(
    (match) => JSON.parse(match[2]) === name,
  )[nth];
  if (!found) throw new Error(`No control is named "${name}" in:\n${text}`);
  return Number(found[1]);
}

/** Calls a browser's tools as LangGraph does, for one thread. */
export function toolsFor(browser, threadId, userId?) {
  const configurable = { thread_id: threadId, langgraph_auth_user: userId && { identity: userId } };
  async function call(name, args = {}, signal?) {
    const tool = browser.tools().find((candidate) => candidate.name === name);
    const { content, status, artifact } = await tool.invoke(
      { type: "tool_call", id: crypto.randomUUID(), name, args },
      { configurable, signal },
    );
    const blocks = typeof content === "string" ? [{ text: content }] : content;
    const text = blocks.flatMap((block) => block.text ?? []).join("\n");
    return {
      text,
      isError: status === "error",
      code: artifact?.code,
      artifact,
      image: blocks.find(({ type }) => type === "image"),
    };
  }
  return {
    threadId,
    call,
    run: (...actions) => call("browser_run", { actions }),
    goto: (url) => call("browser_run", { actions: [{ op: "goto", url }] }),
    code: (code, timeoutSeconds?) => call("browser_run", { code, timeoutSeconds }),
    snapshot: (input = {}) => call("browser_snapshot", input),
  };
}

export function useDataFolder() {
  const dataDir = newFolder();
  process.env.WINDOWSEAT_DATA_DIR = dataDir;
  return dataDir;
}

/** One real browser for a file of tests. `open` gives each test a site and a window of its own in it. */
export function useStage(options = {}) {
  const browser = defineBrowser({ scope: "user", localhost: true, ...options });
  const sites = [];
  beforeAll(() => void useDataFolder());
  afterAll(async () => {
    await browser.close();
    for (const site of sites) site.close();
    await cleanUp();
  });
  return async function open(html, pages = {}) {
    const site = await startSite({ "/": html, ...pages });
    sites.push(site);
    const tools = toolsFor(browser, crypto.randomUUID(), "tester");
    const page = await tools.goto(site.url);
    return { ...tools, browser, site, records: site.records, page, id: (name, nth = 0) => idIn(page, name, nth) };
  };
}
