import { fromWire, splitRoute } from "@windowseat/client";
import {
  errorOf,
  OPERATION_NAMES,
  OPERATIONS,
  parseOrThrow,
  parseToolName,
  perform,
  toolResultSchema,
  type ErrorCode,
  type Fields,
  type Operation,
} from "@windowseat/protocol";
import { traced } from "@windowseat/runtime";
import type { BrowserHost } from "@windowseat/service";
import { Hono, type Context } from "hono";
import { z } from "zod";
import { inputFor, requireKindIn } from "../access.ts";
import { jsonResponse } from "./json-response.ts";
import { readBody } from "./read-body.ts";

/** These are faults of the client. Any other failure of a call is for the model to read, and so a result. */
const REFUSALS = new Set<ErrorCode | undefined>(["wrong_user", "call_conflict", "definition_mismatch"]);

async function readInput(c: Context, operation: Operation): Promise<Fields> {
  const inPath: Record<string, string> = { ...c.req.param() };
  // URLs resolve the segments "." and ".." however they are escaped, so those two ids come in the query.
  if (inPath.thread === "-") inPath.thread = c.req.query("thread") ?? "-";
  if (inPath.tool !== undefined) parseToolName(inPath.tool);
  const known = Object.entries(fromWire(operation, c.req.query())).filter(([name]) => name in operation.input.shape);
  const given = c.req.method === "POST" ? await readBody(c, z.looseObject({})) : Object.fromEntries(known);
  const advice = { subject: "The request", remedy: "Nothing ran. See docs/http.md." };
  return parseOrThrow(operation.input, fromWire(operation, { ...given, ...inPath }), advice);
}

/** A route for each row of `OPERATIONS`. */
export function operationRoutes(host: BrowserHost): Hono {
  const app = new Hono();
  for (const name of OPERATION_NAMES) {
    const operation: Operation = OPERATIONS[name];
    const { method, path } = splitRoute(operation.route);
    app.on(method, path.replace(/\{(\w+)\}/g, ":$1"), async (c) => {
      requireKindIn(c.get("holder"), operation.keys);
      const input = await inputFor(c.get("holder"), host, name, await readInput(c, operation));
      // A client that gave a callId can come back for the result, so its call outlives the connection.
      const outlives = input.callId !== undefined && input.cancelId === undefined;
      const output = await traced(`windowseat.serve ${name}`, { kind: "SERVER", from: c.req.header() }, () =>
        perform(host, name, input, outlives ? undefined : c.req.raw.signal),
      );
      if (name === "call" && REFUSALS.has(Object(output).code)) throw errorOf(toolResultSchema.parse(output));
      if (operation.mediaType === "text/plain") return c.text(String(output));
      if (!(output instanceof Uint8Array)) return jsonResponse(output);
      const headers = { "content-type": "application/octet-stream", "content-disposition": "attachment" };
      return c.body(new Uint8Array(output), 200, headers);
    });
  }
  return app;
}
