import {
  callerSchema,
  OPERATIONS,
  operationsFrom,
  type BrowserService,
  type Definition,
  type Operation,
} from "@windowseat/protocol";
import type { Remote } from "./exchange.ts";
import { send } from "./send.ts";
import type { Tunnel } from "./tunnel/tunnel.ts";

/** `BrowserService` over a server's HTTP API. The ports of `localhost` are opened to its callers' browsers, by a tunnel. */
export function connectService(remote: Remote, localhost: Definition["localhost"] = false): BrowserService {
  const hasPorts = Array.isArray(localhost) ? localhost.length > 0 : localhost;
  let tunnel: Promise<Tunnel> | undefined;
  return {
    ...operationsFrom(async (name, input, signal) => {
      const { browser }: Operation = OPERATIONS[name];
      // `prepare` opens no page, so it must not take localhost from the client that called last.
      if (!hasPorts || browser !== "caller" || name === "prepare") return send(remote, name, input, signal);
      tunnel ??= import("./tunnel/tunnel.ts").then(({ Tunnel }) => new Tunnel(remote, localhost));
      const binding = await (await tunnel).bindingFor(callerSchema.parse(input));
      return send({ ...remote, binding }, name, input, signal);
    }),
    close: async () => (await tunnel)?.close(),
  };
}
