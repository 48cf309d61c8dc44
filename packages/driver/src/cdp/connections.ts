import { WindowseatError, type CdpEnd } from "@windowseat/protocol";
import { Extension } from "../language/extension.ts";
import type { BrowserWindow } from "../tabs/window.ts";
import { openGateway } from "./gateway.ts";

const LOAD_MS = 20_000;

/** Stagehand's logic runs in the browser, and has a DevTools connection of its own, which gets the same rules. */
async function lendStagehand(window: BrowserWindow): Promise<() => void> {
  const { chromium } = window.source;
  const [session, transport] = [await chromium.openSession(), await chromium.openTransport()];
  const extension = await Extension.load(chromium, session, AbortSignal.timeout(LOAD_MS), { inPages: true });
  const client = { send: (text: string) => extension.send(JSON.parse(text)), close() {} };
  const gateway = openGateway({ window, transport, client });
  extension.onMessage((text) => gateway.send(text));
  return () => {
    gateway.close();
    extension.unload().catch(() => {});
  };
}

/** Lets a developer's program drive the browser until it disconnects, or a person takes any of the browser's windows. */
export async function connectClient(window: BrowserWindow, client: CdpEnd): Promise<CdpEnd> {
  const { clients, chromium } = window.source;
  const transport = await chromium.openTransport();
  if (window.source.isHeld()) {
    transport.close();
    throw new WindowseatError(
      "in_handoff",
      "A person holds this browser. Connect again once they have handed it back.",
    );
  }
  let lent: Promise<() => void> | undefined;
  const gateway = openGateway({
    window,
    transport,
    client: {
      send: (text) => client.send(text),
      close() {
        clients.delete(connection);
        window.off("closed", connection.close);
        connection.close();
        client.close();
      },
    },
    async beforeListingExtensions() {
      await (lent ??= lendStagehand(window));
    },
  });
  const connection = {
    send: (text: string): void => gateway.send(text),
    close: (): void => {
      gateway.close();
      lent?.then((takeBack) => takeBack()).catch(() => {});
      lent = undefined;
    },
  };
  clients.add(connection);
  window.once("closed", connection.close);
  // The client may sign in on a page that is open already.
  window.source.signedInSites.add(window.tabs.map(({ url }) => url)).catch(() => {});
  return connection;
}
