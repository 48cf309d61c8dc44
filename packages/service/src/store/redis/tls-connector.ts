import { isIP } from "node:net";
import { checkServerIdentity, connect, type TLSSocket } from "node:tls";
import { AbstractConnector, type RedisOptions } from "ioredis";

const DISCONNECT_MS = 2000;

/**
 * TLS that sends a name, which ioredis does not. A cluster may announce its shards by address, with a certificate that
 * is made out to a name from the URL, so a certificate for any of `seeds` is accepted too.
 */
export function tlsConnector(seeds: string[]): NonNullable<RedisOptions["Connector"]> {
  const names = seeds.filter((host) => !isIP(host));
  return class extends AbstractConnector {
    readonly #options: RedisOptions;

    constructor(options: unknown) {
      super(DISCONNECT_MS);
      this.#options = Object(options);
    }

    async connect(): Promise<TLSSocket> {
      const { host = "", port } = this.#options;
      const socket = connect({
        host,
        port,
        servername: isIP(host) ? names[0] : host,
        checkServerIdentity: (_, certificate) =>
          names.some((name) => !checkServerIdentity(name, certificate))
            ? undefined
            : checkServerIdentity(host, certificate),
      });
      socket.once("error", (error: Error) => (this.firstError = error));
      return (this.stream = socket);
    }
  };
}
