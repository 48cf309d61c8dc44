import { forBoth, startBoth } from "./support/contenders.ts";
import { table, tokensIn } from "./support/figures.ts";

/** What the tools cost at every turn, before any is called. */
export async function definitions(): Promise<string> {
  await using sides = await startBoth();
  const { ours, peer } = await forBoth(sides, async ({ client }) => {
    const { tools } = await client.listTools();
    return [tools.length, tokensIn(JSON.stringify(tools))];
  });
  return table(
    ["server", "tools", "tokens"],
    [
      ["Windowseat", ...ours],
      ["Playwright MCP", ...peer],
    ],
  );
}
