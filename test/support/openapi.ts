import { Ajv2020 } from "ajv/dist/2020.js";
import { expect } from "vitest";

export function operationsOf({ paths }) {
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ ...operation, route: `${method.toUpperCase()} ${path}` })),
  );
}

/** A client that fails on a body or an answer that the document does not describe, down to one field too many. */
export function heldTo(document, url: string, authorization: string) {
  const closed = JSON.parse(JSON.stringify(document.components), (_, value) =>
    value?.type === "object" && value.properties ? { additionalProperties: false, ...value } : value,
  );
  const ajv = new Ajv2020({ strict: false, validateFormats: false }).addSchema({ components: closed }, "api");
  const check = ({ schema }, value) => expect(ajv.validate(`api${schema.$ref}`, value) || ajv.errors).toBe(true);
  const operations = operationsOf(document);
  const tried = new Set();

  async function send(request: string, body?, status = 200) {
    const [method, path] = request.split(" ");
    const operation = operations.find(({ route }) =>
      new RegExp(`^${route.replaceAll(/\{\w+\}/g, "[^/]+")}(\\?|$)`).test(request),
    );
    tried.add(operation);
    if (body) check(operation.requestBody.content["application/json"], body);
    const headers = operation.security?.length === 0 ? {} : { authorization };
    const response = await fetch(url + path, { method, headers, body: JSON.stringify(body) });
    expect(response.status, request).toBe(status);
    const [type] = response.headers.get("content-type").split(";");
    const { content } = operation.responses[response.status] ?? operation.responses.default;
    expect(Object.keys(content)).toContain(type);
    if (type !== "application/json") return response.text();
    const answer = await response.json();
    check(content[type], answer);
    return answer;
  }
  return { send, untried: () => operations.filter((each) => !tried.has(each)).map(({ route }) => route) };
}
