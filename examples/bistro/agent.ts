import { createBrowserAgent, type BrowserAgentOptions } from "windowseat";
import { modelOr } from "../shared/scripted-model.ts";
import { browser } from "./browser.ts";
import { BISTRO_URL } from "./settings.ts";
import { standIn } from "./stand-in.ts";
import { verify } from "./verify.ts";

export { modelLabel } from "../shared/scripted-model.ts";

export const options: BrowserAgentOptions = {
  model: modelOr(standIn),
  browser,
  systemPrompt: `You run errands on the web. The person's restaurant is Bistro Lune, at ${BISTRO_URL}.`,
  verify,
};

export const agent = createBrowserAgent(options);
