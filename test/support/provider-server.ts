import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import type { PlannedCall } from "./graphs.ts";
import { anthropicRequest, completionsRequest, ollamaRequest, responsesRequest } from "./provider-rules.ts";

type Call = { id: string; name: string; args: object };
/** The whole answer, and the same as server-sent events. */
type Reply = { whole: object; events?: object[] };

function anthropicReply(calls: Call[]): Reply {
  const uses = calls.map(({ id, name, args }) => ({ type: "tool_use", id, name, input: args }));
  const content = uses.length > 0 ? uses : [{ type: "text", text: "Done." }];
  const stop_reason = uses.length > 0 ? "tool_use" : "end_turn";
  const usage = { input_tokens: 1, output_tokens: 1 };
  const message = { id: `msg_${crypto.randomUUID()}`, type: "message", role: "assistant", model: "m", usage };
  const blocks = content.flatMap((block, index) => {
    const [start, delta] =
      "input" in block
        ? [
            { ...block, input: {} },
            { type: "input_json_delta", partial_json: JSON.stringify(block.input) },
          ]
        : [
            { ...block, text: "" },
            { type: "text_delta", text: block.text },
          ];
    return [
      { type: "content_block_start", index, content_block: start },
      { type: "content_block_delta", index, delta },
      { type: "content_block_stop", index },
    ];
  });
  const events = [
    { type: "message_start", message: { ...message, content: [] } },
    ...blocks,
    { type: "message_delta", delta: { stop_reason }, usage },
    { type: "message_stop" },
  ];
  return { whole: { ...message, content, stop_reason }, events };
}

function completionsReply(calls: Call[]): Reply {
  const tool_calls = calls.map(({ id, name, args }, index) => ({
    id,
    index,
    type: "function",
    function: { name, arguments: JSON.stringify(args) },
  }));
  const message = { role: "assistant", ...(calls.length > 0 ? { content: null, tool_calls } : { content: "Done." }) };
  const choice = { index: 0, finish_reason: calls.length > 0 ? "tool_calls" : "stop" };
  const id = `chatcmpl-${crypto.randomUUID()}`;
  return {
    whole: { id, choices: [{ ...choice, message }] },
    events: [{ id, choices: [{ ...choice, delta: message }] }],
  };
}

function responsesReply(calls: Call[]): Reply {
  const made = calls.map(({ id, name, args }) => ({
    type: "function_call",
    id: `fc_${id}`,
    call_id: id,
    name,
    arguments: JSON.stringify(args),
  }));
  const content = [{ type: "output_text", text: "Done.", annotations: [] }];
  const output = made.length > 0 ? made : [{ type: "message", id: "msg_1", role: "assistant", content }];
  return { whole: { id: `resp_${crypto.randomUUID()}`, object: "response", status: "completed", output } };
}

function ollamaReply(calls: Call[]): Reply {
  const tool_calls = calls.map(({ name, args }) => ({ function: { name, arguments: args } }));
  return {
    whole: { message: { role: "assistant", content: calls.length > 0 ? "" : "Done.", tool_calls }, done: true },
  };
}

const ROUTES = [
  { path: /^\/v1\/messages/, rules: anthropicRequest, reply: anthropicReply },
  {
    path: /^\/(v1|openai\/deployments\/[\w.-]+)\/chat\/completions/,
    rules: completionsRequest,
    reply: completionsReply,
  },
  { path: /^\/v1\/responses/, rules: responsesRequest, reply: responsesReply },
  { path: /^\/api\/chat/, rules: ollamaRequest, reply: ollamaReply },
];

/** A stand-in for the providers, on loopback. It refuses what they refuse, and answers by `plan`, then with "Done." */
export async function startProviderServer(plan: PlannedCall[][]) {
  const accepted: string[] = [];
  const server = createServer((request, response) => {
    void json(request).then((body) => {
      const route = ROUTES.find(({ path }) => path.test(request.url ?? ""));
      const message = route ? route.rules.safeParse(body).error?.message : `No route ${request.url}`;
      response.setHeader("content-type", "application/json");
      if (!route || message) return response.writeHead(400).end(JSON.stringify({ error: { message } }));
      const turn = accepted.push(JSON.stringify(body)) - 1;
      const calls = (plan[turn] ?? []).map(([name, args], index) => ({ id: `call_${turn}_${index}`, name, args }));
      const { whole, events } = route.reply(calls);
      if (!events || !(body as { stream?: boolean }).stream) return response.end(`${JSON.stringify(whole)}\n`);
      response.setHeader("content-type", "text/event-stream");
      const lines = events.map(
        (data) => `${"type" in data ? `event: ${String(data.type)}\n` : ""}data: ${JSON.stringify(data)}\n\n`,
      );
      return response.end(lines.join(""));
    });
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    accepted,
    /** Points every client here. */
    env: {
      ANTHROPIC_API_KEY: "stand-in",
      ANTHROPIC_API_URL: url,
      OPENAI_API_KEY: "stand-in",
      OPENAI_API_BASE: `${url}/v1`,
      AZURE_OPENAI_API_KEY: "stand-in",
      AZURE_OPENAI_ENDPOINT: url,
      AZURE_OPENAI_API_VERSION: "2024-10-21",
      OLLAMA_BASE_URL: url,
    },
    close: () => server.close().closeAllConnections(),
  };
}
