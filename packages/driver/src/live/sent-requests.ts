// The agent must learn that a person pressed "Confirm", or it would say that nothing happened, or do it again.
import { unescape } from "node:querystring";
import {
  matchesRequest,
  parseRequestPattern,
  type Definition,
  type Secrets,
  type RequestPattern,
  type SentRequest,
} from "@windowseat/protocol";
import { shortened } from "@windowseat/runtime";
import { redact } from "../guards/secrets.ts";
import type { TrafficListener } from "../tabs/traffic.ts";

const MOST_KINDS = 50;
const MOST_UNANSWERED = 200;
const TYPED_CHARS_KEPT = 20_000;
const SHORTEST_TYPED = 3;
const LONGEST_URL = 200;
/** A mail address, a long number such as a code or a card, or a token. */
const LOOKS_PRIVATE = /@|\d{6}|^(?=.*\d)\S{20}/;

/** An address without its query, in which each part of the path that was typed or looks private is masked. */
export function withoutPrivateParts(address: string, typed: string): string {
  const url = URL.parse(address);
  if (!url) return "";
  const isPrivate = (part: string): boolean =>
    LOOKS_PRIVATE.test(part) ||
    [part, ...part.split(/[^\p{L}\p{N}]+/u)].some((word) => word.length >= SHORTEST_TYPED && typed.includes(word));
  const path = url.pathname.split("/").map((part) => (isPrivate(unescape(part).toLowerCase()) ? "…" : part));
  return shortened(url.origin + path.join("/"), LONGEST_URL);
}

/** Counts the requests of a window that may change something, while a person holds it. */
export class SentRequests implements TrafficListener {
  readonly #secrets: Secrets;
  readonly #humanOnly: RequestPattern[];
  readonly #onChange: () => void;
  readonly #kinds: SentRequest[];
  readonly #unanswered = new Map<string, SentRequest>();
  /** It stays in memory, and serves only to keep what was typed out of the addresses. */
  #typed = "";

  constructor(
    { secrets, humanOnly }: Pick<Definition, "humanOnly"> & { secrets: Secrets },
    earlier: SentRequest[],
    onChange: () => void,
  ) {
    this.#secrets = secrets;
    this.#humanOnly = humanOnly.flatMap((text) => parseRequestPattern(text) ?? []);
    this.#kinds = structuredClone(earlier);
    this.#onChange = onChange;
  }

  get list(): SentRequest[] {
    return structuredClone(this.#kinds);
  }

  typed(text: string): void {
    this.#typed = (this.#typed + text.toLowerCase()).slice(-TYPED_CHARS_KEPT);
  }

  erased(): void {
    this.#typed = this.#typed.slice(0, -1);
  }

  sent(id: string, request: { method: string; url: string }, mayChange: boolean): void {
    const humanOnly = this.#humanOnly.some((pattern) => matchesRequest(pattern, request));
    if (!mayChange && !humanOnly) return;
    const url = redact(this.#secrets, withoutPrivateParts(request.url, this.#typed));
    const sent = { method: request.method, url, count: 1, humanOnly };
    this.#unanswered.set(id, sent);
    const [oldest] = this.#unanswered.keys();
    if (oldest && this.#unanswered.size > MOST_UNANSWERED) this.#unanswered.delete(oldest);
    this.#count(sent, 1);
    this.#onChange();
  }

  answered(id: string, status: number): void {
    const sent = this.#unanswered.get(id);
    if (!sent) return;
    this.#unanswered.delete(id);
    this.#count(sent, -1);
    this.#count({ ...sent, status }, 1);
    this.#onChange();
  }

  #count(request: SentRequest, by: number): void {
    const kinds = this.#kinds;
    const { method, url, status, humanOnly } = request;
    const same = kinds.find(
      (kind) => kind.method === method && kind.url === url && kind.status === status && kind.humanOnly === humanOnly,
    );
    if (same) same.count += by;
    else if (by > 0) kinds.push({ ...request });
    if (same?.count === 0) kinds.splice(kinds.indexOf(same), 1);
    if (kinds.length <= MOST_KINDS) return;
    const oldestPlain = kinds.findIndex((kind) => !kind.humanOnly);
    kinds.splice(Math.max(0, oldestPlain), 1);
  }
}
