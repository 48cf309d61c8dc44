import { z } from "zod";

/** A server asks a client for one connection to the client's own loopback. No other host can be spelled. */
export const tunnelRequestSchema = z.object({
  tunnel: z.uuid(),
  /** Comes back with the connection's socket, and leads to the browser that is waiting for it. */
  ticket: z.string().max(2000),
  host: z.enum(["localhost", "127.0.0.1", "::1"]),
  port: z.int().min(1).max(65_535),
});
export type TunnelRequest = z.infer<typeof tunnelRequestSchema>;

/**
 * Opens one connection through a tunnel. Rejects with `blocked` or `unreachable`.
 * It gives a Node `Duplex`, which this package cannot name, since Studio compiles it too.
 */
export type DialTunnel = (request: Omit<TunnelRequest, "ticket">) => Promise<unknown>;
