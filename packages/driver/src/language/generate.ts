import type { ClientLLM } from "@browserbasehq/stagehand";
import { WindowseatError, type Secrets, type LanguageModel } from "@windowseat/protocol";
import { z } from "zod";
import { redact } from "../guards/secrets.ts";
import type { Trees } from "./trees.ts";

/** About 120,000 tokens. */
const LONGEST_PROMPT = 400_000;
const LINE_ID = /(^ *\[\d+-\d+\])/m;

/** What passed between Stagehand and the model. */
export interface Exchange {
  answer?: unknown;
  /** Stagehand would turn it into a line of text. */
  failure?: unknown;
}

interface Parties {
  model: LanguageModel;
  secrets: Secrets;
  trees: Trees;
  signal: AbortSignal;
}

/** The only way from Stagehand to the model. */
export function generator({ model, secrets, trees, signal }: Parties, exchange: Exchange): ClientLLM["generate"] {
  // A secret that is a number must not be taken out of an id.
  const clean = (text: string): string =>
    text
      .split(LINE_ID)
      .map((part, index) => (index % 2 === 1 ? part : redact(secrets, part)))
      .join("");

  async function ask({
    systemPrompt = "",
    messages,
    responseFormat,
  }: Parameters<ClientLLM["generate"]>[0]): Promise<unknown> {
    if (responseFormat?.type !== "json_schema") throw new Error("Stagehand asked for free text.");
    // After an extraction it asks whether that was complete, only to word a line of its log. That is worth no tokens.
    if (responseFormat.name === "Metadata") return { progress: "", completed: true };
    const blocks = messages.flatMap(({ content }) => content);
    const user = trees.unmarked(blocks.flatMap((block) => (block.type === "text" ? [block.text] : [])).join("\n"));
    if (user.length > LONGEST_PROMPT)
      throw new WindowseatError(
        "too_large",
        "The page is too long for act and extract. Use browser_snapshot with find, or code.",
      );
    const prompt = { system: clean(systemPrompt), user: clean(user) };
    return (exchange.answer = (await model.answer(prompt, Object(responseFormat.schema), signal)) ?? null);
  }

  return async (request) => {
    const answer = await ask(request).catch((error: unknown) => {
      exchange.failure = error;
      throw error;
    });
    const structuredContent = z.json().parse(answer);
    return { role: "assistant", content: [], outputFormat: "json_schema", structuredContent };
  };
}
