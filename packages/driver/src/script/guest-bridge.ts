// Runs inside QuickJS: the script's only way out.
import type { Link, Reply, WorkerMessage } from "./messages.ts";
import { adviceFor } from "./refusals.ts";

declare const bridge: (message: string) => void;

const post = bridge;
const waiting = new Map<number, (reply: Reply) => void>();
const chains = new WeakMap<object, Link[]>();
let lastId = 0;

export const state = { url: "", viewport: { width: 0, height: 0 } };
/** Calls that the script did not await still count: it is over when they are. */
export const pending = new Set<Promise<unknown>>();

export function chainOf(value: unknown): Link[] | undefined {
  return typeof value === "object" && value !== null ? chains.get(value) : undefined;
}

function encode(_: string, value: unknown): unknown {
  if (value instanceof RegExp) return { $regexp: value.source, flags: value.flags };
  if (typeof value === "function") return { $function: String(value) };
  const chain = chainOf(value);
  return chain ? { $locator: chain } : value;
}

export function send(message: WorkerMessage): void {
  post(JSON.stringify(message, encode));
}

/** Makes the error before any wait, while the stack still holds the script's line. */
export function errorHere(): (code: string, message: string) => Error {
  const error = new Error("");
  return (code, message) => Object.assign(error, { code, message });
}

export function ask(chain: Link[], method: string, args: unknown[], failure = errorHere()): Promise<unknown> {
  const id = ++lastId;
  const answer = new Promise((resolve, reject) => {
    waiting.set(id, ({ value, error }) => (error ? reject(failure(error.code, error.message)) : resolve(value)));
  });
  const forget = (): boolean => pending.delete(answer);
  pending.add(answer);
  answer.then(forget, forget);
  send({ type: "request", id, request: { chain, method, args } });
  return answer;
}

export function receive(text: string): void {
  const reply: Reply = JSON.parse(text);
  state.url = reply.url;
  waiting.get(reply.id)?.(reply);
  waiting.delete(reply.id);
}

/** An object that says what to use instead when it is asked for something that it lacks. */
export function strict<T extends object>(name: string, members: T, chain?: Link[]): T {
  const guarded = new Proxy(members, {
    get(target, member) {
      if (typeof member === "symbol" || member in target || member === "then" || member === "toJSON")
        return Reflect.get(target, member);
      throw errorHere()("refused", `${name}.${member} is not available. ${adviceFor(member, Object.keys(target))}`);
    },
  });
  if (chain) chains.set(guarded, chain);
  return guarded;
}
