import type { Client } from "@modelcontextprotocol/client";
import { tokensIn } from "../../support/figures.ts";

const LONGEST_CALL_MS = 180_000;

/**
 * What the stand-in for a model knows. On a `first` visit it acts only on what it has been shown or given.
 * When an application is `familiar`, it knows every control's name beforehand.
 */
export const VISITS = ["first", "familiar"] as const;
export type Visit = (typeof VISITS)[number];

export interface Call {
  tool: string;
  input: object;
  result: string;
  failed: boolean;
  ms: number;
}

export type ToolCaller = Pick<Client, "callTool">;

export async function call(client: ToolCaller, tool: string, input: Record<string, unknown> = {}): Promise<Call> {
  const began = performance.now();
  const { content, isError } = await client.callTool({ name: tool, arguments: input }, { timeout: LONGEST_CALL_MS });
  const result = content.flatMap((block) => (block.type === "text" ? block.text : [])).join("\n");
  return { tool, input, result, failed: Boolean(isError), ms: performance.now() - began };
}

/** What a model writes and reads for a call. */
export function tokensOf({ tool, input, result }: Call): number {
  return tokensIn(tool + JSON.stringify(input)) + tokensIn(result);
}

export function transcriptOf(calls: Call[]): string {
  return calls.map(({ tool, input, result }) => `> ${tool} ${JSON.stringify(input)}\n${result}\n`).join("\n");
}
