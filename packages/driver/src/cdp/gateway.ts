import { messageOf, type CdpEnd, type CdpTransport } from "@windowseat/protocol";
import { z } from "zod";
import type { BrowserWindow } from "../tabs/window.ts";
import { IGNORED, refusalOf } from "./rules.ts";
import { parseMessage, type Message } from "./wire.ts";

const attachedSchema = z.object({
  method: z.literal("Target.attachedToTarget"),
  params: z.object({ sessionId: z.string(), targetInfo: z.object({ type: z.string() }) }),
});
const cookieSchema = z.object({ url: z.string().optional(), domain: z.string().optional() });
const cookiesSchema = z.union([
  z.object({ cookies: z.array(cookieSchema) }),
  cookieSchema.transform((one) => ({ cookies: [one] })),
]);

interface GatewayOptions {
  /** It gets the tabs that the client opens. */
  window: BrowserWindow;
  transport: CdpTransport;
  client: CdpEnd;
  /** Runs when the client asks which extensions there are, as Stagehand does before it uses its own. */
  beforeListingExtensions?: () => Promise<void>;
}

/** Joins a client to the browser, under the rules. Closing either end closes the other. */
export function openGateway({ window, transport, client, beforeListingExtensions }: GatewayOptions): CdpEnd {
  const partSessions = new Set<string | undefined>();

  async function openTab({ url }: Record<string, unknown>): Promise<object> {
    const tab = await window.openTab();
    if (url && url !== "about:blank") tab.session.send("Page.navigate", { url: z.string().parse(url) }).catch(() => {});
    return { targetId: tab.targetId };
  }

  function noteCookies({ method = "", params }: Message): void {
    const { cookies = [] } = /\.setCookies?$/.test(method) ? (cookiesSchema.safeParse(params).data ?? {}) : {};
    const urls = cookies.map(({ url, domain = "" }) => url ?? `https://${domain.replace(/^\./, "")}`);
    if (urls.length > 0) window.source.signedInSites.add(urls).catch(() => {});
  }

  transport.onclose = () => client.close();
  transport.onmessage = (message) => {
    const attached =
      "method" in message && message.method === "Target.attachedToTarget"
        ? attachedSchema.parse(message).params
        : undefined;
    if (attached && attached.targetInfo.type !== "browser") partSessions.add(attached.sessionId);
    client.send(JSON.stringify(message));
  };
  return {
    send(text) {
      const command = parseMessage(text);
      if (!command) return transport.close();
      const { id, sessionId, method = "" } = command;
      const reply = (answer: object): void => client.send(JSON.stringify({ id, sessionId, ...answer }));
      const fail = (message: string): void => reply({ error: { code: -32000, message } });
      const isListing = method === "Extensions.getExtensions" && beforeListingExtensions;
      const refusal = isListing ? undefined : refusalOf(command, !partSessions.has(sessionId));
      if (refusal) return fail(refusal);
      noteCookies(command);
      if (isListing)
        beforeListingExtensions().then(
          () => transport.send(command),
          (error: unknown) => fail(messageOf(error)),
        );
      else if (method === "Target.createTarget" && !command.params?.hidden)
        openTab(command.params ?? {}).then(
          (result) => reply({ result }),
          (error: unknown) => fail(messageOf(error)),
        );
      else if (IGNORED.has(method) || method === "Browser.close") reply({ result: {} });
      else transport.send(command);
      // The browser is not the client's to close.
      if (method === "Browser.close") transport.close();
    },
    close: () => transport.close(),
  };
}
