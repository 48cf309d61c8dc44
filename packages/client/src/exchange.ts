import { request as httpRequest, type IncomingMessage } from "node:http";
import { request as httpsRequest } from "node:https";
import { buffer } from "node:stream/consumers";
import { errorBodySchema, LIMITS, messageOf, WindowseatError, type Policy } from "@windowseat/protocol";
import { traceHeaders } from "@windowseat/runtime";
import { z } from "zod";
import { encodePolicy, POLICY_HEADER } from "./policy-header.ts";
import { requestTooLarge } from "./too-large.ts";
import { TUNNEL_HEADER } from "./tunnel/wire.ts";

export interface Remote {
  url: string;
  apiKey?: string;
  policy?: Policy;
  /** Ties the caller's owner to this client's tunnel. */
  binding?: string;
}

export interface Exchange {
  method: string;
  path: string;
  body?: object;
  seconds: number;
  signal?: AbortSignal;
}

/** Not `fetch`: that gives up after five minutes without headers, which a long batch can take. */
function open(
  { url, apiKey, policy, binding }: Remote,
  { method, path }: Exchange,
  json: string | undefined,
  signal: AbortSignal,
): Promise<IncomingMessage> {
  const headers = {
    ...traceHeaders(),
    ...(apiKey && { authorization: `Bearer ${apiKey}` }),
    ...(policy && { [POLICY_HEADER]: encodePolicy(policy) }),
    ...(binding && { [TUNNEL_HEADER]: binding }),
    ...(json && { "content-type": "application/json" }),
  };
  const request = /^https:/i.test(url) ? httpsRequest : httpRequest;
  return new Promise((resolve, reject) => {
    request(url + path, { method, headers, signal }, resolve)
      .on("error", reject)
      .end(json);
  });
}

const brokenOff = z.object({ code: z.enum(["ECONNRESET", "EPIPE", "ETIMEDOUT", "ABORT_ERR"]) });

function failure({ url }: Remote, { body, signal }: Exchange, cause: unknown): WindowseatError {
  if (signal?.aborted) return new WindowseatError("cancelled", "The call was cancelled.", { cause });
  const server = `The server at ${new URL(url).origin}`;
  const why = z.object({ code: z.string() }).safeParse(cause).data?.code ?? messageOf(cause);
  if (body && brokenOff.safeParse(cause).success) {
    const message = `${server} did not answer (${why}), and may have acted. Look at the page before you try again.`;
    return new WindowseatError("outcome_unknown", message, { cause });
  }
  const message = `${server} cannot be reached (${why}). Start it with "windowseat serve", or correct WINDOWSEAT_URL.`;
  return new WindowseatError("unreachable", message, { cause });
}

/** Reads an answer's JSON, and says so when something other than Windowseat wrote it. */
export function parseAnswer<Schema extends z.ZodType>(schema: Schema, bytes: Buffer, status = 200): z.output<Schema> {
  try {
    return schema.parse(JSON.parse(bytes.toString()));
  } catch (cause) {
    const message = `The answer (HTTP ${status}) is not Windowseat's. Check WINDOWSEAT_URL, and any proxy in between.`;
    throw new WindowseatError("unreachable", message, { cause });
  }
}

/** One request to a server. Resolves with the body, and rejects with the server's own error. */
export async function exchange(remote: Remote, request: Exchange): Promise<Buffer> {
  const json = request.body && JSON.stringify(request.body);
  if (json && Buffer.byteLength(json) > LIMITS.requestBytes) throw requestTooLarge(LIMITS.requestBytes);
  const deadline = AbortSignal.timeout(Math.ceil(request.seconds * 1000));
  const signal = request.signal ? AbortSignal.any([deadline, request.signal]) : deadline;
  const { status, bytes } = await open(remote, request, json, signal)
    .then(async (response) => ({ status: response.statusCode, bytes: await buffer(response) }))
    .catch((cause: unknown) => Promise.reject(failure(remote, request, cause)));
  if (status === 200) return bytes;
  const { error } = parseAnswer(errorBodySchema, bytes, status);
  throw new WindowseatError(error.code, error.message, { reason: error.reason });
}
