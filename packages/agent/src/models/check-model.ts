import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { AIMessage, HumanMessage, ToolMessage, type BaseMessage, type ContentBlock } from "@langchain/core/messages";
import { messageOf, parseDefinition, parseToolInput, TOOLS, type Check } from "@windowseat/protocol";
import { abortable, shortened } from "@windowseat/runtime";
import { createAgent, createMiddleware } from "langchain";
import { z } from "zod";
import { browserMiddleware } from "../middleware/browser-middleware.ts";
import { CUT } from "@windowseat/runtime";
import { clientOf, unwrapped } from "./client.ts";
import { reportedFault } from "./faults.ts";
import { loadModel } from "./load-model.ts";
import { structuredModel } from "./structured.ts";

interface Probe extends Pick<Check, "name" | "required" | "remedy"> {
  /** Says what held, or throws what did not. */
  run(model: BaseChatModel, signal: AbortSignal): Promise<string>;
}

const PROBE_SECONDS = 90;
const GREEN_SQUARE =
  "iVBORw0KGgoAAAANSUhEUgAAAEAAAABACAIAAAAlC+aJAAAATElEQVR42u3PQQkAAAgAseufxohG8C0MVmA1/SYgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgcFm9wQCm4tMdPQAAAABJRU5ErkJggg==";
const SHOP = "https://shop.example/";

/** One turn of the model, sent as the agent sends it. No tool runs, so no browser is needed. */
async function turn(model: BaseChatModel, messages: BaseMessage[], signal: AbortSignal): Promise<AIMessage> {
  const service = (): never => {
    throw new Error("This check has no browser.");
  };
  const { name, tools, wrapModelCall } = browserMiddleware({ service, definition: parseDefinition({}) });
  const oneTurn = createMiddleware({
    name,
    tools,
    wrapModelCall,
    afterModel: { canJumpTo: ["end"], hook: () => ({ jumpTo: "end" }) },
  });
  const state = await createAgent({ model, middleware: [oneTurn] }).invoke({ messages }, { signal });
  const answer = state.messages.at(-1);
  if (!AIMessage.isInstance(answer) || reportedFault(answer)) throw new Error(answer?.text);
  return answer;
}

const madeCall = (name: string, args = {}): AIMessage =>
  new AIMessage({ content: "", tool_calls: [{ id: `call_${crypto.randomUUID().slice(0, 8)}`, name, args }] });

/** The answer, with `content` as the result of each of its calls. */
function answered(answer: AIMessage, content: string | ContentBlock[], artifact?: object): BaseMessage[] {
  const results = (answer.tool_calls ?? []).map(
    ({ id = "", name }) => new ToolMessage({ tool_call_id: id, name, content, artifact }),
  );
  return [answer, ...results];
}

const withPage = (answer: AIMessage, text: string): BaseMessage[] =>
  answered(answer, `Shop | ${SHOP}\n${text}`, { type: "browser_view", shows: "page", url: SHOP, at: 0 });

const said = ({ text, tool_calls = [] }: AIMessage): string =>
  JSON.stringify(shortened(text || tool_calls.map(({ name }) => name).join(), 200));

const toolCall: Probe = {
  name: "tool call",
  required: true,
  remedy: "Choose a model that supports tool calling.",
  async run(model, signal) {
    const answer = await turn(model, [new HumanMessage(`Open ${SHOP} in the browser.`)], signal);
    const call = answer.tool_calls?.find(({ name }) => name === "browser_run");
    if (!call) throw new Error(`It did not call browser_run, and answered ${said(answer)}`);
    parseToolInput(TOOLS.browser_run, call.args);
    return "it called browser_run with valid input";
  },
};

const image: Probe = {
  name: "image",
  required: false,
  remedy: "Jobs that need no screenshot still work. For charts and canvases, choose a model that takes images.",
  async run(model, signal) {
    if (!clientOf(await unwrapped(model)).takesImages) throw new Error("It takes no images");
    const question = new HumanMessage("Take one screenshot, and then name its colour in one word.");
    const content = [
      { type: "text", text: "A screenshot of the page." },
      { type: "image", mimeType: "image/png", data: GREEN_SQUARE },
    ];
    const answer = await turn(model, [question, ...answered(madeCall("browser_screenshot"), content)], signal);
    if (!/green/i.test(answer.text)) throw new Error(`It was shown a green square, and answered ${said(answer)}`);
    return "it named the colour of a screenshot";
  },
};

const trimmedHistory: Probe = {
  name: "trimmed history",
  required: true,
  remedy: "Long jobs would fail. Give the model a larger context, or choose another model.",
  async run(model, signal) {
    const task = new HumanMessage(
      "Call browser_snapshot until the page shows an order number. Then tell me that number.",
    );
    const long = "No order is listed here yet. ".repeat(CUT.minChars / 25);
    const history = [task, ...withPage(madeCall("browser_snapshot"), long)];
    // The model's own answer follows the long page, so any signature on it covers the page that is then left out.
    const own = await turn(model, history, signal);
    history.push(...(own.tool_calls?.length ? withPage(own, "Loading") : [own, task]));
    for (let turns = 0; turns < CUT.minTurnsApart; turns += 1)
      history.push(...withPage(madeCall("browser_snapshot"), "Loading"));
    const answer = await turn(
      model,
      [...history, ...withPage(madeCall("browser_snapshot"), "Order number 4817")],
      signal,
    );
    if (!answer.text.includes("4817"))
      throw new Error(`The last page showed order 4817, and it answered ${said(answer)}`);
    return "it went on after an old page was left out";
  },
};

const structuredOutput: Probe = {
  name: "structured output",
  required: false,
  remedy: "The act and extract ops would fail. Give defineBrowser another `model` for them.",
  async run(model, signal) {
    const schema = z.object({ euros: z.number() });
    const structured = (await structuredModel(model)).withStructuredOutput(z.toJSONSchema(schema), { name: "answer" });
    const data = await structured.invoke(
      [
        ["system", "Extract the price."],
        ["human", "Soup, 12 euros"],
      ],
      { signal },
    );
    if (schema.safeParse(data).data?.euros === 12) return "it extracted a price";
    throw new Error(`The price was 12, and it answered ${shortened(JSON.stringify(data), 200)}`);
  },
};

const statusSchema = z.looseObject({
  status: z.number().optional().catch(undefined),
  status_code: z.number().optional(),
  statusCode: z.number().optional(),
  $metadata: z.object({ httpStatusCode: z.number().optional() }).optional(),
});

/** Each client has its own field for the HTTP status, and LangChain wraps its error in others. */
function statusOf(error: unknown): number | undefined {
  const fields = statusSchema.safeParse(error).data;
  const status = fields?.status ?? fields?.status_code ?? fields?.statusCode ?? fields?.$metadata?.httpStatusCode;
  return status ?? (error instanceof Error && error.cause ? statusOf(error.cause) : undefined);
}

const REMEDIES: Record<number, string> = {
  401: "Check the API key in .env.",
  402: "Add credit to the account at the provider.",
  403: "Check that the key may use this model.",
  404: "Check the model's name against the provider's list. On Azure it is a deployment's name, and Ollama has to pull it first.",
  429: "Wait a minute, or raise the account's rate limit or quota.",
};
const UNREACHABLE = "Check the provider's address and this machine's way to it, and try again.";

function remedyFor(error: unknown): string | undefined {
  const status = statusOf(error);
  if (status) return status >= 500 ? "The provider has a fault of its own. Try again later." : REMEDIES[status];
  return /Connection error|fetch failed|ECONNREFUSED|ENOTFOUND/.test(messageOf(error)) ? UNREACHABLE : undefined;
}

async function attempt(probe: Probe, model: BaseChatModel): Promise<Check> {
  const { name, required } = probe;
  const signal = AbortSignal.timeout(PROBE_SECONDS * 1000);
  try {
    return { name, required, ok: true, detail: await abortable(probe.run(model, signal), signal) };
  } catch (error) {
    if (signal.aborted)
      return { name, required, ok: false, detail: `No answer came in ${PROBE_SECONDS} s`, remedy: UNREACHABLE };
    const detail = shortened(messageOf(error).replaceAll(/\s+/g, " ").trim(), 400);
    return { name, required, ok: false, detail, remedy: remedyFor(error) ?? probe.remedy };
  }
}

/** Makes five small calls to the named model. After a failed tool call it makes no more, as they would fail alike. */
export async function checkModel(name: string): Promise<Check[]> {
  const loading = { name: "model", required: true };
  let model: BaseChatModel;
  try {
    // A client would otherwise retry for a minute before it says what is wrong.
    model = await loadModel(name, { maxRetries: 1 });
  } catch (error) {
    return [{ ...loading, ok: false, detail: messageOf(error) }];
  }
  const first = await attempt(toolCall, model);
  const rest = first.ok ? [image, trimmedHistory, structuredOutput] : [];
  return [
    { ...loading, ok: true, detail: name },
    first,
    ...(await Promise.all(rest.map((probe) => attempt(probe, model)))),
  ];
}
