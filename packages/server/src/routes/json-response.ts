import { setImmediate as letOthersRun } from "node:timers/promises";

const ITEMS_AT_ONCE = 1000;

async function* piecesOf(name: string, items: unknown[], others: object): AsyncGenerator<Buffer> {
  yield Buffer.from(JSON.stringify({ ...others, [name]: [] }).slice(0, -"]}".length));
  for (let start = 0; start < items.length; start += ITEMS_AT_ONCE) {
    const piece = JSON.stringify(items.slice(start, start + ITEMS_AT_ONCE)).slice(1, -1);
    yield Buffer.from(start === 0 ? piece : `,${piece}`);
    await letOthersRun();
  }
  yield Buffer.from("]}");
}

/** A long list is written in pieces, since writing it at once would hold up every other request. */
export function jsonResponse(output: unknown): Response {
  const fields: [string, unknown][] =
    typeof output !== "object" || Array.isArray(output) ? [] : Object.entries(Object(output));
  for (const [name, items] of fields) {
    if (!Array.isArray(items) || items.length <= ITEMS_AT_ONCE) continue;
    const others = Object.fromEntries(fields.filter(([other]) => other !== name));
    return new Response(ReadableStream.from(piecesOf(name, items, others)), {
      headers: { "content-type": "application/json" },
    });
  }
  return Response.json(output);
}
