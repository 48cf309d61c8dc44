import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { z } from "zod";

const PAGE = `<!doctype html><title>Accounts</title><button>Sign in</button>
<button onclick="ask('/order').then(() => say('Ordered'))">Order</button><p></p><script>
  const say = (text) => (document.querySelector("p").textContent = text);
  const ask = (path, more = "") => fetch(path + location.search + more, { method: "POST" }).then((answer) => answer.text());
  const checked = ask("/seen", "&token=" + (localStorage.token ?? "")).then(() => say("Checked"));
  document.querySelector("button").onclick = async () => {
    await checked;
    localStorage.token = await ask("/session");
    say("Signed in");
  };
</script>`;

/** What a browser brought when it loaded the page. `owner` is whom the soak sent there. */
interface Sighting {
  owner: string;
  returning: boolean;
  cookie: string;
  token: string;
}

export interface Accounts extends Disposable {
  /** What is done on this page is put down to that call. */
  pageFor(owner: string, returning: boolean, callId: string): string;
  /** The calls that signed in or ordered more than once. */
  repeated(): string[];
  /** The owners who came back without the cookie and the token of their latest sign-in, or never came back. */
  lost(owners: string[]): string[];
  /** The owners whose cookie or token turned up in another's browser. */
  seenByAnother(): string[];
}

/** A loopback site whose login is a session cookie and a localStorage token. Its records are the soak's judge. */
export async function serveAccounts(): Promise<Accounts> {
  const ownerOf = new Map<string, string>();
  const latest = new Map<string, string>();
  const sightings: Sighting[] = [];
  const actions: string[] = [];
  const server = createServer(({ url = "", headers }, response) => {
    const { pathname, searchParams } = new URL(url, "http://site");
    const owner = searchParams.get("owner") ?? "";
    if (pathname === "/session" || pathname === "/order") actions.push(searchParams.get("call") ?? "");
    if (pathname === "/session") {
      const session = randomUUID();
      ownerOf.set(session, owner);
      latest.set(owner, session);
      return void response.setHeader("set-cookie", `session=${session}; HttpOnly`).end(session);
    }
    if (pathname !== "/seen") return void response.setHeader("content-type", "text/html").end(PAGE);
    const cookie = headers.cookie?.replace("session=", "") ?? "";
    sightings.push({ owner, returning: searchParams.has("back"), cookie, token: searchParams.get("token") ?? "" });
    response.end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = z.object({ port: z.number() }).parse(server.address());

  function isKept(owner: string): boolean {
    const returns = sightings.filter((sighting) => sighting.owner === owner && sighting.returning);
    const session = latest.get(owner);
    return returns.length > 0 && returns.every(({ cookie, token }) => cookie === session && token === session);
  }

  return {
    pageFor: (owner, returning, callId) =>
      `http://127.0.0.1:${port}/?owner=${owner}&call=${callId}${returning ? "&back" : ""}`,
    repeated: () => [...Map.groupBy(actions, (call) => call)].filter(([, all]) => all.length > 1).map(([call]) => call),
    lost: (owners) => owners.filter((owner) => !isKept(owner)),
    seenByAnother() {
      const others = sightings.flatMap(({ owner, cookie, token }) =>
        [cookie, token].flatMap((session) => ownerOf.get(session) ?? []).filter((holder) => holder !== owner),
      );
      return [...new Set(others)];
    },
    [Symbol.dispose]: () => server.close().closeAllConnections(),
  };
}
