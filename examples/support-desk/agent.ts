import { createBrowserAgent, type BrowserAgentOptions } from "windowseat";
import { modelOr } from "../shared/scripted-model.ts";
import { browser } from "./browser.ts";
import { INSTRUCTIONS } from "./settings.ts";
import { standIn } from "./stand-in.ts";
import { checkTicket, ticketIn } from "./verify.ts";

export { modelLabel } from "../shared/scripted-model.ts";

export const options: BrowserAgentOptions = {
  model: modelOr(standIn),
  browser,
  systemPrompt: INSTRUCTIONS,
  async verify({ task, page }) {
    const id = ticketIn(task);
    if (!id) return null;
    const verdict = await checkTicket(id);
    const isShown = page.includes(`#${id} `) && page.includes("Status: Resolved");
    return verdict.ok && !isShown ? { ok: false, evidence: "End on the resolved ticket's page." } : verdict;
  },
};

export const agent = createBrowserAgent(options);
