import { LIMITS, policyOf, type Runs } from "@windowseat/protocol";
import type { BrowserHost } from "@windowseat/service";
import { Hono } from "hono";
import { only, requireKey, serverKeyring, subprotocolKey } from "./access.ts";
import { baseApp } from "./base-app.ts";
import { eraseChatsInTime, erasingChats } from "./erase-chats.ts";
import { eraseNotesWithBrowsers } from "./erase-notes.ts";
import { limitBody, requirePolicy, type Address } from "./guards.ts";
import { listen, type Listening } from "./listen.ts";
import { readManifest } from "./manifest.ts";
import { mcpRoutes } from "./mcp/http.ts";
import { openMetrics } from "./monitoring/metrics.ts";
import type { Node } from "./nodes/node.ts";
import { openApiDocument } from "./openapi.ts";
import { resumeRuns } from "./resume-runs.ts";
import { cdpRoutes } from "./routes/cdp.ts";
import { eventRoutes } from "./routes/events.ts";
import { linkRoutes } from "./routes/links.ts";
import { operationRoutes } from "./routes/operations.ts";
import { studioRoutes, watchSocket } from "./routes/studio.ts";
import { studioAsset, studioPage } from "./routes/studio-files.ts";
import { bindTunnels, tunnelRoutes } from "./tunnel/routes.ts";
import { Tunnels } from "./tunnel/tunnels.ts";

export interface ApiServerOptions extends Address {
  host: BrowserHost;
  port: number;
  /** Given where this is one node of several. */
  node?: Node;
  /** The server's own keys, each of which opens all of the API. */
  keys: string[];
  /** The agent behind Studio's chat. There is none when no model is set. */
  runs?: Runs;
  /** The user as whom Studio's chats run. Where there is one, Studio may also name another. */
  chatUserId?: string;
}

export interface ApiServer extends Listening {
  readonly routes: Hono["routes"];
}

/** The API, MCP over HTTP, Studio and handoff links, on one port. */
export async function startApiServer(options: ApiServerOptions): Promise<ApiServer> {
  const { runs, hostname, port } = options;
  const host = runs ? erasingChats(options.host, runs) : options.host;
  const metrics = openMetrics(() => host.census());
  const tunnels = options.node?.tunnels ?? new Tunnels();
  const keyring = serverKeyring(options.keys, host);
  const app = baseApp(options)
    .get("/healthz", (c) => c.json({ ok: true }))
    .get("/readyz", async (c) => (await host.ready(), c.json({ ok: true })))
    .route("/node", options.node?.routes ?? new Hono())
    .get("/", (c) => studioPage(c))
    .get("/assets/:file", studioAsset)
    .route("/handoff", linkRoutes(host, options.frameOrigins))
    .route("/cdp", cdpRoutes(host))
    .get("/studio/watch", requireKey(keyring, subprotocolKey), only("operator"), watchSocket(host))
    // Whatever is added below this line needs a key, and has to say of which kinds.
    .use(requireKey(keyring), limitBody(LIMITS.requestBytes))
    .use(requirePolicy(policyOf(host.definition)), bindTunnels(host))
    .route("/tunnel", tunnelRoutes(tunnels))
    .route("/", operationRoutes(host))
    .route("/v1/events", eventRoutes(host, runs))
    .get("/v1/openapi.json", only("backend", "operator"), async (c) =>
      c.json(openApiDocument(readManifest().version, (await host.listProcedures({})).procedures)),
    )
    .get("/metrics", only("backend", "operator"), async (c) =>
      c.body(await metrics.scrape(), 200, { "content-type": metrics.contentType }),
    )
    .route("/mcp", mcpRoutes(host))
    .route("/studio", studioRoutes({ ...options, host, linkBase: () => options.publicUrl ?? listening.url }));

  const listening: Listening = await listen(app, { hostname, port, holdsProcess: true });
  const joined = options.node?.join({ url: listening.url, hostname });
  host.servedAt(listening.url, tunnels.dial);
  await joined;
  const stopResuming = runs && resumeRuns(host, runs);
  const stopErasing = runs && eraseNotesWithBrowsers(host, runs);
  const stopSweeping = runs && eraseChatsInTime(host, runs);
  return {
    url: listening.url,
    routes: app.routes,
    close() {
      stopResuming?.();
      stopErasing?.();
      stopSweeping?.();
      metrics.close();
      return listening.close();
    },
  };
}
