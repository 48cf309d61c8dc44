import { upgradeWebSocket } from "@hono/node-server";
import { WindowseatError } from "@windowseat/protocol";
import type { BrowserHost } from "@windowseat/service";
import { Hono } from "hono";
import type { WSContext } from "hono/ws";

/** The token in the path is the key. The browser is joined before the upgrade, so that a refusal has its status. */
export function cdpRoutes(host: BrowserHost): Hono {
  return new Hono().get(
    "/:token",
    upgradeWebSocket(async (c) => {
      let socket: WSContext | undefined;
      let isClosed = false;
      const browser = await host.openCdp(c.req.param("token") ?? "", {
        send: (text) => socket?.send(text),
        close: () => ((isClosed = true), socket?.close()),
      });
      return {
        onOpen(_, opened) {
          socket = opened;
          if (isClosed) opened.close();
        },
        onMessage: ({ data }) => (typeof data === "string" ? browser.send(data) : browser.close()),
        onClose: () => browser.close(),
      };
    }),
    () => {
      throw new WindowseatError("bad_input", "This route is a WebSocket. Let any proxy pass the Upgrade header on.");
    },
  );
}
