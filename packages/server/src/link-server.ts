import type { BrowserHost } from "@windowseat/protocol";
import { baseApp } from "./base-app.ts";
import type { Address } from "./guards.ts";
import { listen, type Listening } from "./listen.ts";
import { linkRoutes } from "./routes/links.ts";

/** Serves handoff links, and nothing else, for a pool that lives inside another program. */
export async function startLinkServer(
  host: BrowserHost,
  { preferredPort = 0, publicUrl, frameOrigins }: { preferredPort?: number } & Omit<Address, "hostname">,
): Promise<Listening> {
  const hostname = "127.0.0.1";
  const app = baseApp({ hostname, publicUrl, frameOrigins }).route("/handoff", linkRoutes(host, frameOrigins));
  const listenOn = (port: number): Promise<Listening> => listen(app, { hostname, port, holdsProcess: false });
  const listening = await listenOn(preferredPort).catch(() => listenOn(0));
  host.servedAt(listening.url);
  return listening;
}
