import type { Settings } from "@windowseat/protocol";
import type { BrowserHost } from "@windowseat/service";
import { baseApp } from "./base-app.ts";
import { isLoopback } from "./guards.ts";
import { listen, type Listening } from "./listen.ts";
import { cdpRoutes } from "./routes/cdp.ts";
import { linkRoutes } from "./routes/links.ts";

/** The default port of `serve`, so that one proxy configuration fits both. */
const PROXIED_PORT = 4747;
const CHOSEN_BY = { host: "WINDOWSEAT_LINK_HOST", port: "WINDOWSEAT_LINK_PORT" };

/**
 * Where to listen so that the public URL leads here. Plain HTTP with a port names this process itself, and any other
 * public URL names a proxy in front of it. With no public URL, any port will do.
 */
export function linkAddress({ publicUrl, linkHost, linkPort }: Settings): { hostname: string; port?: number } {
  const url = publicUrl === undefined ? undefined : new URL(publicUrl);
  const isDirect = url?.protocol === "http:" && url.port !== "" && url.pathname === "/";
  if (!isDirect || (linkPort !== undefined && linkPort !== Number(url.port)))
    return { hostname: linkHost ?? "127.0.0.1", port: linkPort ?? (url && PROXIED_PORT) };
  const name = url.hostname.replace(/^\[|\]$/g, "");
  const everywhere = name === url.hostname ? "0.0.0.0" : "::";
  return { hostname: linkHost ?? (isLoopback(name) ? name : everywhere), port: Number(url.port) };
}

/** Serves handoff links and DevTools addresses, and nothing else, for a pool that lives inside another program. */
export async function startLinkServer(host: BrowserHost, settings: Settings, preferredPort = 0): Promise<Listening> {
  const { publicUrl, frameOrigins } = settings;
  const { hostname, port } = linkAddress(settings);
  const app = baseApp({ hostname, publicUrl, frameOrigins })
    .route("/handoff", linkRoutes(host, frameOrigins))
    .route("/cdp", cdpRoutes(host));
  const listenOn = (chosen: number): Promise<Listening> =>
    listen(app, { hostname, port: chosen, holdsProcess: false, chosenBy: CHOSEN_BY });
  const listening = await (port ? listenOn(port) : listenOn(preferredPort).catch(() => listenOn(0)));
  host.servedAt(listening.url);
  return listening;
}
