import { existsSync, writeFileSync } from "node:fs";

const FILES = {
  "browser.ts": `import { defineBrowser } from "windowseat";

export const browser = defineBrowser({ scope: "user", idleTtlSeconds: 600 });
`,
  "agent.ts": `import { createBrowserAgent } from "windowseat";
import { browser } from "./browser.ts";

// A name such as "anthropic:claude-sonnet-4-5". Any LangChain chat model can take its place.
const model = process.env.WINDOWSEAT_MODEL;

export const modelLabel = model;
export const agent = model ? createBrowserAgent({ model, browser }) : undefined;
`,
};

export function init(): void {
  for (const [name, text] of Object.entries(FILES)) {
    const kept = existsSync(name);
    if (!kept) writeFileSync(name, text, { flag: "wx" });
    console.log(kept ? `Kept ${name}, which was there already` : `Wrote ${name}`);
  }
  console.log('\nNext, put WINDOWSEAT_MODEL and its provider\'s key in .env, and run "npx windowseat dev".');
}
