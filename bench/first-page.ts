import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { asPlaywrightMcp, asWindowseat, show } from "./support/contenders.ts";
import { median, millisecondsFor, ratio, table } from "./support/figures.ts";
import { overHttp, playwrightMcp, windowseat } from "./support/servers.ts";
import { serveSite } from "./support/site.ts";

/** Long enough for either server to finish what the last visitor left it. */
const REST_MS = 3500;
/** The time between connecting and the first call, in which a quick model takes its first turn. */
const TURN_MS = 1000;
const BROWSER = `import { defineBrowser } from "windowseat"; defineBrowser({ scope: "user" });`;
const PAGES = {
  "/": `<!doctype html><title>Home</title><h1 id=who></h1><script>who.append("Hello " + document.cookie + (localStorage.token ?? ""))</script>`,
  "/cookie": `<!doctype html><script>document.cookie = "who=ann"</script>Hello`,
  "/storage": `<!doctype html><script>localStorage.token = "t-1"</script>Hello`,
};
const VISITORS = [
  { name: "a new owner", signIn: undefined, sees: "Hello" },
  { name: "an owner who comes back, signed in by a cookie", signIn: "/cookie", sees: "Hello who=ann" },
  { name: "an owner who comes back, signed in by localStorage", signIn: "/storage", sees: "Hello t-1" },
  { name: "the same owner, calling the moment they connect", signIn: "/storage", sees: "Hello t-1", turnMs: 0 },
];
const browsersSchema = z.object({ browsers: z.array(z.object({ id: z.string() })) });

type Server = Awaited<ReturnType<typeof overHttp>>;

async function stopBrowsers({ url, key }: Server): Promise<void> {
  const headers = { authorization: `Bearer ${key}` };
  const { browsers } = browsersSchema.parse(
    await (await fetch(`${url}/v1/browsers?state=running`, { headers })).json(),
  );
  for (const { id } of browsers)
    await fetch(`${url}/studio/browser/stop`, { method: "POST", headers, body: JSON.stringify({ id }) });
}

async function ourTime(server: Server, site: string, who: (typeof VISITORS)[number]): Promise<number> {
  const { signIn, sees, turnMs = TURN_MS } = who;
  const user = { "X-User-Id": crypto.randomUUID() };
  if (signIn) await asWindowseat(await server.connect(user)).open(site + signIn);
  await stopBrowsers(server);
  await sleep(REST_MS);
  const visitor = asWindowseat(await server.connect(user));
  await sleep(turnMs);
  return millisecondsFor(() => show(visitor, `${site}/`, sees));
}

async function peerTime(server: Server, site: string): Promise<number> {
  await sleep(REST_MS);
  const client = await server.connect();
  await sleep(TURN_MS);
  const time = await millisecondsFor(() => show(asPlaywrightMcp(client), `${site}/`, "Hello"));
  await client.callTool({ name: "browser_close", arguments: {} });
  return time;
}

/** From a client's first call until a result shows the page, on a server that is running and at rest. */
export async function firstPage(rounds: number): Promise<string> {
  using site = await serveSite(PAGES);
  const peerProgram = await playwrightMcp("--host", "127.0.0.1", "--port", "0");
  await using ours = await overHttp({ ...windowseat("serve", "--port", "0"), files: { "browser.ts": BROWSER } });
  await using idlePeer = await overHttp(peerProgram);
  await using busyPeer = await overHttp(peerProgram);
  await asPlaywrightMcp(await busyPeer.connect()).open(`${site.url}/`);
  const contenders = [
    () => peerTime(idlePeer, site.url),
    () => peerTime(busyPeer, site.url),
    ...VISITORS.map((visitor) => () => ourTime(ours, site.url, visitor)),
  ];
  const times = contenders.map((): number[] => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [index, measure] of contenders.entries()) times[index]?.push(await measure());
  }
  const [launching = NaN, sharing = NaN, ...own] = times.map((each) => median(each.slice(1)));
  return table(
    ["first page", "ms", "over the peer's new browser", "over its new context"],
    [
      ["Playwright MCP, a new browser", launching, "", ""],
      ["Playwright MCP, a new context beside another client's", sharing, "", ""],
      ...own.map((ms, index) => [`Windowseat, ${VISITORS[index]?.name}`, ms, ratio(ms, launching), ratio(ms, sharing)]),
    ],
  );
}
