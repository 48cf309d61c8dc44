import { createAgent } from "langchain";
import { browser } from "./browser.ts";
import { ScriptedModel } from "./examples/bistro/scripted-model.ts";
import { BISTRO_URL } from "./examples/bistro/settings.ts";

const modelName = process.env.WINDOWSEAT_MODEL;

/** What Studio shows as the model. */
export const modelLabel = modelName || "Scripted stand-in, not a real model";

export const agent = createAgent({
  model: modelName || new ScriptedModel(BISTRO_URL),
  systemPrompt: `You run errands on the web. The person's restaurant is Bistro Lune, at ${BISTRO_URL}. Today is ${new Date().toDateString()}.`,
  middleware: [browser.middleware()],
});
