import { Agent, MCPServerStreamableHttp, Runner, setTracingDisabled, type Model } from "@openai/agents";
import { INSTRUCTIONS } from "../settings.ts";

setTracingDisabled(true);

/** Gives the OpenAI Agents SDK a Windowseat server's tools, and returns the agent's last words. */
export async function work(
  task: string,
  model: Model,
  server: { url: string; apiKey: string; user: string },
): Promise<string> {
  const headers = {
    Authorization: `Bearer ${server.apiKey}`,
    "X-Thread-Id": crypto.randomUUID(),
    "X-User-Id": server.user,
  };
  const browser = new MCPServerStreamableHttp({
    name: "windowseat",
    url: `${server.url}/mcp`,
    requestInit: { headers },
  });
  await browser.connect();
  try {
    const agent = new Agent({ name: "Helpdesk", instructions: INSTRUCTIONS, model, mcpServers: [browser] });
    // The SDK's default of ten turns is too few for a ticket.
    const { finalOutput } = await new Runner({ tracingDisabled: true }).run(agent, task, { maxTurns: 20 });
    return finalOutput ?? "";
  } finally {
    await browser.close();
  }
}
