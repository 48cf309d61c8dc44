import { OpenAIChatCompletionsModel, OpenAIResponsesModel, Usage, type Model } from "@openai/agents";
import { assistantMessage, functionCall } from "@openai/agents/testing";
import { AzureOpenAI, OpenAI } from "openai";
import { z } from "zod";
import type { Script } from "../../shared/script.ts";

const blockSchema = z.object({ text: z.string() });
const resultSchema = z.object({
  name: z.string(),
  output: z.union([blockSchema, z.tuple([blockSchema]).transform(([block]) => block)]),
});
const taskSchema = z.object({ role: z.literal("user"), content: z.string() });

/** A stand-in for a model, as the SDK wants one. There is no `finish` tool here, so its summary is the answer. */
export function scriptedModel(script: Script): Model {
  return {
    async getResponse({ input }) {
      const items = typeof input === "string" ? [{ role: "user", content: input }] : input;
      const results = items
        .flatMap((item) => resultSchema.safeParse(item).data ?? [])
        .map(({ name, output }) => ({ name, text: output.text }));
      const { name, args } = script({ task: taskSchema.parse(items[0]).content, results });
      const callId = crypto.randomUUID();
      const item = name === "finish" ? assistantMessage(String(args.summary)) : functionCall(name, args, { callId });
      return { usage: new Usage(), output: [item] };
    },
    getStreamedResponse() {
      throw new Error("The scripted stand-in does not stream. Run it without `stream`.");
    },
  };
}

/** The model that WINDOWSEAT_MODEL names. */
export function namedModel(name: string): Model {
  const [, provider, model] = /^(openai|azure_openai):(.+)$/.exec(name.trim()) ?? [];
  if (!model) throw new Error(`This example takes openai:MODEL or azure_openai:DEPLOYMENT, and not ${name}.`);
  if (provider === "openai") return new OpenAIResponsesModel(new OpenAI(), model);
  const azure = new AzureOpenAI({
    endpoint: process.env.AZURE_OPENAI_ENDPOINT,
    apiKey: process.env.AZURE_OPENAI_API_KEY,
    apiVersion: process.env.AZURE_OPENAI_API_VERSION,
    deployment: model,
  });
  return new OpenAIChatCompletionsModel(azure, model);
}
