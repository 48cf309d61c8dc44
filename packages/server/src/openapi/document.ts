import {
  browserInfoSchema,
  errorBodySchema,
  errorCodeSchema,
  handoffRequestSchema,
  handoffSchema,
  procedureInfoSchema,
  procedureRunSchema,
  runEventSchema,
  serviceEventSchema,
  toolResultSchema,
} from "@windowseat/protocol";
import { z } from "zod";
import { OPERATIONS, type Operation } from "./operations.ts";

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

function parametersOf(path: string, query: z.ZodObject = z.object()): object[] {
  const inPath = [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => name);
  const { properties = {}, required = [] } = z.toJSONSchema(query, { io });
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

export function openApiDocument(version: string): object {
  const registry = z.registry<{ id: string }>();
  for (const [id, schema] of Object.entries(NAMED)) registry.add(schema, { id });

  function json(schema: z.ZodType, id: string): object {
    if (!registry.has(schema)) registry.add(schema, { id });
    return { "application/json": { schema: { $ref: uri(registry.get(schema)?.id ?? id) } } };
  }

  function describe(id: string, path: string, { summary, query, body, answer, isKeyless }: Operation): object {
    const content = Array.isArray(answer)
      ? Object.fromEntries(answer.map((type) => [type, {}]))
      : json(answer, `${id}.answer`);
    return {
      operationId: id,
      summary,
      parameters: parametersOf(path, query),
      requestBody: body && { required: !body.safeParse({}).success, content: json(body, `${id}.body`) },
      responses: {
        200: { description: "Done.", content },
        default: { description: "Refused, or failed.", content: json(errorBodySchema, "Error") },
      },
      security: isKeyless ? [] : undefined,
    };
  }

  const paths: Record<string, object> = {};
  for (const [id, operation] of Object.entries(OPERATIONS)) {
    const [method = "", path = ""] = operation.route.split(" ");
    paths[path] = { ...paths[path], [method.toLowerCase()]: describe(id, path, operation) };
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
      securitySchemes: { apiKey: { type: "http", scheme: "bearer", description: "The server's WINDOWSEAT_API_KEY." } },
    },
  };
}
