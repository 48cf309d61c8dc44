import { unescape } from "node:querystring";
import { messageOf, WindowseatError } from "@windowseat/protocol";
import { withDeadline } from "@windowseat/runtime";
import { Cluster, Redis, type ClusterOptions, type RedisOptions } from "ioredis";
import { tlsConnector } from "./tls-connector.ts";

export type Connection = Redis | Cluster;

const URL_FORM = /^redis(s?)(?:\+(sentinel|cluster))?:\/\/(?:([^:@/]*)(?::(.*))?@)?([^/?@]+)([^?]*)(?:\?(.*))?$/;
const FORMS =
  "redis://HOST:PORT/DB, redis+sentinel://HOST:PORT,HOST:PORT/MASTER/DB or redis+cluster://HOST:PORT,HOST:PORT, with rediss for TLS";
const RETRY_MS = 250;
const FIRST_CONNECTION_MS = 10_000;

/** No message may quote the URL, which holds a password. */
function parseUrl(url: string): { kind?: string; hosts: { host: string; port: number }[]; options: RedisOptions } {
  const [, tls, kind, username, password, list = "", path = "", query] = URL_FORM.exec(url.trim()) ?? [];
  const hosts = list.split(",").map((each) => URL.parse(`redis://${each}`));
  const segments = path.split("/").filter(Boolean);
  const [name, db = "0"] = kind === "sentinel" ? segments : [undefined, ...segments];
  const isWhole =
    list && hosts.every(Boolean) && /^\d+$/.test(db) && (kind ? name || kind === "cluster" : hosts.length === 1);
  if (!isWhole) throw new WindowseatError("bad_option", `WINDOWSEAT_REDIS_URL has to be ${FORMS}.`);
  return {
    kind,
    hosts: hosts.map((each) => ({
      host: each?.hostname.replace(/^\[|\]$/g, "") ?? "",
      port: Number(each?.port || (kind === "sentinel" ? 26_379 : 6379)),
    })),
    options: {
      name,
      db: Number(db),
      username: username ? unescape(username) : undefined,
      password: password && unescape(password),
      sentinelPassword: new URLSearchParams(query).get("sentinelPassword") ?? undefined,
      ...(tls && { tls: {}, sentinelTLS: {}, enableTLSForSentinelMode: true }),
      ...(tls &&
        kind !== "sentinel" && {
          Connector: tlsConnector(hosts.map((each) => each?.hostname.replace(/^\[|\]$/g, "") ?? "")),
        }),
    },
  };
}

/** ioredis would resolve a seed's name, and then look for the address in its certificate. */
const keepName: ClusterOptions["dnsLookup"] = (host, done) => done(null, host);

/** A command is neither queued nor sent again, so that it fails at once while Redis is away and never lands late. */
function dial(url: string, commandTimeout: number): Connection {
  const { kind, hosts, options } = parseUrl(url);
  const retry = (): number => RETRY_MS;
  const own = {
    ...options,
    commandTimeout,
    maxRetriesPerRequest: 0,
    autoResendUnfulfilledCommands: false,
    keepAlive: 5000,
  };
  if (kind === "cluster")
    return new Cluster(hosts, {
      enableOfflineQueue: false,
      clusterRetryStrategy: retry,
      dnsLookup: keepName,
      redisOptions: own,
    });
  const where = kind ? { sentinels: hosts, sentinelRetryStrategy: retry, failoverDetector: true } : hosts[0];
  // After a failover, the old master answers as a replica.
  const reconnectOnError = ({ message }: Error): boolean => message.startsWith("READONLY");
  return new Redis({ ...own, ...where, enableOfflineQueue: false, retryStrategy: retry, reconnectOnError });
}

export async function connect(url: string, commandTimeout: number): Promise<Connection> {
  const connection = dial(url, commandTimeout);
  let why = "no answer";
  connection.on("error", (error: unknown) => (why = messageOf(error) || why));
  try {
    await withDeadline(new Promise((resolve) => connection.once("ready", resolve)), FIRST_CONNECTION_MS, "");
    return connection;
  } catch (cause) {
    connection.disconnect();
    const message = `Redis cannot be used (${why}). Start it, or correct WINDOWSEAT_REDIS_URL.`;
    throw new WindowseatError("store_unavailable", message, { cause });
  }
}

export async function answerOf<T>(command: Promise<T>): Promise<T> {
  try {
    return await command;
  } catch (cause) {
    const why = messageOf(cause);
    if (why.includes("OOM"))
      throw new WindowseatError(
        "storage_failed",
        "Redis is out of memory. Raise its maxmemory, erase browsers, or restart with a lower retentionDays.",
        { cause },
      );
    const isAway = /enableOfflineQueue|max retries|Connection is closed/.test(why);
    const message = `Redis is not available (${isAway ? "no connection" : why}). Try again shortly: service returns when it does.`;
    throw new WindowseatError("store_unavailable", message, { cause });
  }
}
