import { createBrowserAgent, type BrowserAgentOptions } from "windowseat";
import { z } from "zod";
import { modelOr } from "../shared/scripted-model.ts";
import { readApi } from "../shared/site-api.ts";
import { browser } from "./browser.ts";
import { NOTICE_SECRET } from "./receiver.ts";
import { MARKET_URL, NOTICE_PORT } from "./settings.ts";
import { standIn } from "./stand-in.ts";

export { modelLabel } from "../shared/scripted-model.ts";

const cartSchema = z.array(z.object({ product: z.string(), colour: z.string() }));

export const options: BrowserAgentOptions = {
  model: modelOr(standIn),
  browser,
  systemPrompt: `You shop at Fernmarket, at ${MARKET_URL}. Find products through its catalogue, and never use its search.`,
  notify: [{ webhook: { url: `http://127.0.0.1:${NOTICE_PORT}/notices`, secret: NOTICE_SECRET } }],
  async verify({ task }) {
    const added = (await readApi(`${MARKET_URL}/api/cart`, cartSchema)).at(-1);
    if (!added) return { ok: false, evidence: "The cart is empty." };
    // A product is known by the first word of its name.
    const [make = ""] = added.product.split(" ");
    return {
      ok: [make, added.colour].every((word) => task.toLowerCase().includes(word.toLowerCase())),
      evidence: `The cart's newest line is the ${added.product} in ${added.colour}.`,
    };
  },
};

export const agent = createBrowserAgent(options);
