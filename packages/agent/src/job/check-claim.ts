import { messageOf, withDeadline, type Caller, type Outcome } from "@windowseat/protocol";
import { z } from "zod";
import { callerOf } from "../tools/caller.ts";
import type { Job } from "./ending.ts";
import { taskOf } from "./history.ts";

const VERIFY_MS = 30_000;
const PAGE_TOKENS = 1500;
const SHORTEST_QUOTE = 3;

/** What `verify` is asked about. */
export interface Claim {
  /** The person's message. */
  task: string;
  /** What the model says that it has done. */
  summary: string;
  url: string;
  /** A fresh snapshot. */
  page: string;
  caller: Caller;
}

const verdictSchema = z.union([
  z.null(),
  z.boolean().transform((ok) => ({ ok })),
  z.object({ ok: z.boolean(), evidence: z.string().optional() }),
]);
type Verdict = z.input<typeof verdictSchema>;

/**
 * Says, from the application's own records, whether the job is done. The model is shown `evidence`. Null is for a job
 * that the records say nothing about, which then needs a quote from the page.
 */
export type Verify = (claim: Claim) => Verdict | Promise<Verdict>;

export interface Checked {
  evidence: Partial<Outcome["evidence"]>;
  /** Why the claim does not stand. */
  fault?: string;
  /** `verify` itself failed, so the job may be done, and must not be tried again. */
  broken?: boolean;
}

/** The words that a person reads in a snapshot. Its header and what was typed are the model's own doing. */
export function isOnPage(quote: string, snapshot: string): boolean {
  const control = /(?<!\\)\[\d+ (?:[a-z]+ )?("(?:[^"\\]|\\.)*")?(?:"(?:[^"\\]|\\.)*"|[^\]"])*\]/g;
  const wordsOf = (text: string): string =>
    text
      .replace(control, " $1 ")
      .normalize("NFKC")
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, "");
  const wanted = wordsOf(quote);
  const body = snapshot.replace(/^.*\n?/, "").replace(/^\(.*\)$(?![^])/m, "");
  return wanted.length >= SHORTEST_QUOTE && wordsOf(body).includes(wanted);
}

async function ask(verify: Verify, claim: Claim): Promise<{ ok: boolean; evidence?: string } | null> {
  const verdict = await withDeadline(Promise.resolve(verify(claim)), VERIFY_MS, "It gave no answer in 30 s");
  const parsed = verdictSchema.safeParse(verdict);
  if (parsed.success) return parsed.data;
  throw new Error("It has to return a boolean, null, or { ok, evidence }");
}

/** Reads the page again, and asks the application. Every check that can be made has to hold. */
export async function checkClaim(
  { binding, messages, config }: Job,
  { summary, quote }: { summary: string; quote?: string },
  verify: Verify | undefined,
): Promise<Checked> {
  const caller = callerOf(config, binding.userId);
  async function read(input: object): Promise<{ url: string; page: string }> {
    const { text, artifact } = await binding
      .service()
      .call(caller, "browser_snapshot", input, { signal: config.signal });
    return artifact?.type === "browser_view"
      ? { url: artifact.url, page: text.slice(artifact.at) }
      : { url: "", page: text };
  }
  const seen = await read({ maxTokens: PAGE_TOKENS });
  const isQuoted =
    quote !== undefined && (isOnPage(quote, seen.page) || isOnPage(quote, (await read({ find: quote })).page));
  const evidence = { ...seen, quote: isQuoted ? quote : undefined };
  if (quote !== undefined && !isQuoted) return { evidence, fault: `The page does not show ${JSON.stringify(quote)}.` };
  const byQuote = { evidence, fault: isQuoted ? undefined : "No text from the page was given as proof." };
  if (!verify) return byQuote;
  try {
    const verdict = await ask(verify, { ...seen, task: taskOf(messages), summary, caller });
    if (!verdict) return byQuote;
    const fault = `The application's own check says that the job is not done${verdict.evidence ? `: ${verdict.evidence}` : "."}`;
    return { evidence: { ...evidence, verify: verdict }, fault: verdict.ok ? undefined : fault };
  } catch (error) {
    const fault = `The application's verify function failed: ${messageOf(error)}. The job may be done, so look before you repeat it.`;
    return { evidence, fault, broken: true };
  }
}
