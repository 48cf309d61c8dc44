import { splitRoute, toWire } from "@windowseat/client";
import {
  browserInfoSchema,
  errorBodySchema,
  errorCodeSchema,
  handoffRequestSchema,
  handoffSchema,
  procedureInfoSchema,
  procedureRunSchema,
  procedureToolsOf,
  runEventSchema,
  serviceEventSchema,
  toolResultSchema,
  OPERATION_NAMES,
  OPERATIONS,
  SERVER_FIELDS,
  TOOL_NAMES,
  TOOLS,
  type Operation,
  type ProcedureInfo,
} from "@windowseat/protocol";
import { z } from "zod";

const NAMED = {
  Browser: browserInfoSchema,
  Error: errorBodySchema,
  ErrorCode: errorCodeSchema,
  Event: z.union([serviceEventSchema, runEventSchema]),
  Handoff: handoffSchema,
  HandoffRequest: handoffRequestSchema,
  Procedure: procedureInfoSchema,
  ProcedureRun: procedureRunSchema,
  ToolResult: toolResultSchema,
};

const uri = (id: string): string => `#/components/schemas/${id}`;
/** As input, an object may have more fields, which leaves later releases free to add to an answer. */
const io = "input";

interface Described extends Pick<Operation, "route" | "summary"> {
  input?: z.ZodObject;
  /** The schema of its JSON, or else its media types. */
  answer: z.ZodType | string[];
  isKeyless?: boolean;
  keys?: Operation["keys"];
}

const ok = z.object({ ok: z.literal(true) });

/** The routes that are no operation of the service. */
const OTHER_ROUTES: Record<string, Described> = {
  events: {
    route: "GET /v1/events",
    summary: "Server-sent events. Each `data:` line is an Event.",
    answer: ["text/event-stream"],
  },
  mcp: {
    route: "POST /mcp",
    summary: "The four tools over MCP's Streamable HTTP, whose own specification describes this exchange.",
    answer: ["application/json", "text/event-stream"],
  },
  openApi: { route: "GET /v1/openapi.json", summary: "This document.", answer: z.looseObject({}) },
  metrics: { route: "GET /metrics", summary: "This node's metrics, for Prometheus.", answer: ["text/plain"] },
  health: { route: "GET /healthz", summary: "Whether the process answers.", answer: ok, isKeyless: true },
  readiness: { route: "GET /readyz", summary: "Whether it should be sent calls.", answer: ok, isKeyless: true },
  devTools: {
    route: "GET /cdp/{token}",
    summary: "The WebSocket at an address that `connect` gave.",
    answer: [],
    isKeyless: true,
  },
  handoffPage: {
    route: "GET /handoff/{token}",
    summary: "The person's page. It is HTML also with 410, once it has ended, and with 404.",
    answer: ["text/html"],
    isKeyless: true,
  },
};

/** `call` stands once for each tool, with that tool's input. */
function publicRoutes(): [string, Described][] {
  const operations = OPERATION_NAMES.flatMap((name): [string, Described][] => {
    const { route, summary, input, output, mediaType, keys }: Operation = OPERATIONS[name];
    if (!route.includes(" /v1/")) return [];
    if (name !== "call") return [[name, { route, summary, keys, input, answer: mediaType ? [mediaType] : output }]];
    return TOOL_NAMES.map((tool) => [
      tool,
      {
        route: `POST /v1/threads/{thread}/tools/${tool}`,
        summary: TOOLS[tool].description,
        keys,
        input: input.omit({ tool: true }).extend({ input: TOOLS[tool].input.optional() }),
        answer: output,
      },
    ]);
  });
  return [...operations, ...Object.entries(OTHER_ROUTES)];
}

/** `runProcedure` stands once more for each procedure, with its own parameters and outputs. */
function procedureRoutes(procedures: ProcedureInfo[]): [string, Described][] {
  const { input } = OPERATIONS.runProcedure;
  return procedureToolsOf(procedures).map(({ name, procedure, description, params, outputs }) => [
    name,
    {
      route: `POST /v1/procedures/${encodeURIComponent(procedure)}/runs`,
      summary: description,
      input: input.omit({ name: true }).extend({ params: params.safeParse({}).success ? params.optional() : params }),
      answer: procedureRunSchema.extend({ outputs }),
    },
  ]);
}

const DOTS = z.string().optional().describe('The id, where the path has "-" because no URL can carry "." or "..".');

function parametersOf(inPath: string[], query: z.ZodRawShape): object[] {
  const all = z.object(inPath.includes("thread") ? { ...query, thread: DOTS } : query);
  const { properties = {}, required = [] } = z.toJSONSchema(all, { io });
  return [
    ...inPath.map((name) => ({ name, in: "path", required: true, schema: { type: "string" } })),
    ...Object.entries(properties).map(([name, schema]) => ({
      name,
      in: "query",
      required: required.includes(name),
      schema,
    })),
  ];
}

export function openApiDocument(version: string, procedures: ProcedureInfo[]): object {
  const registry = z.registry<{ id: string }>();
  for (const [id, schema] of Object.entries(NAMED)) registry.add(schema, { id });

  function json(schema: z.ZodType, id: string): object {
    if (!registry.has(schema)) registry.add(schema, { id });
    return { "application/json": { schema: { $ref: uri(registry.get(schema)?.id ?? id) } } };
  }

  function describe(id: string, { route, summary, input, answer, isKeyless, keys }: Described): object {
    const { method, inPath } = splitRoute(route);
    const fields = Object.entries(toWire<z.ZodType>(input?.shape ?? {})).filter(
      ([name]) => !inPath.includes(name) && !SERVER_FIELDS.includes(name),
    );
    const body = method === "POST" && input ? z.strictObject(Object.fromEntries(fields)) : undefined;
    const content = Array.isArray(answer)
      ? Object.fromEntries(answer.map((type) => [type, {}]))
      : json(answer, `${id}.answer`);
    return {
      operationId: id,
      summary,
      description: keys && `Keys: ${["the server's own", ...keys].join(", ")}.`,
      parameters: parametersOf(inPath, body ? {} : Object.fromEntries(fields)),
      requestBody: body && { required: !body.safeParse({}).success, content: json(body, `${id}.body`) },
      responses: {
        200: { description: "Done.", content },
        default: { description: "Refused, or failed.", content: json(errorBodySchema, "Error") },
      },
      security: isKeyless ? [] : undefined,
    };
  }

  const paths: Record<string, object> = {};
  for (const [id, operation] of [...publicRoutes(), ...procedureRoutes(procedures)]) {
    const { method, path } = splitRoute(operation.route);
    paths[path] = { ...paths[path], [method.toLowerCase()]: describe(id, operation) };
  }
  const schemas = Object.entries(z.toJSONSchema(registry, { io, uri }).schemas).map(
    ([id, { $id: _id, $schema: _dialect, ...schema }]) => [id, schema] as const,
  );
  return {
    openapi: "3.1.0",
    info: { title: "Windowseat", version, license: { name: "MIT", identifier: "MIT" } },
    security: [{ apiKey: [] }],
    paths,
    components: {
      schemas: Object.fromEntries(schemas),
      securitySchemes: {
        apiKey: { type: "http", scheme: "bearer", description: "The server's WINDOWSEAT_API_KEY, or one of its keys." },
      },
    },
  };
}
