import type { Caller } from "./caller.ts";
import type { ChatModel } from "./model.ts";

/** A value that the model types as `{{NAME}}`, and never sees. Give `value` or `totp`. */
export interface Secret {
  /** The text to type. */
  value?: string | undefined;
  /** A base32 key or an `otpauth://totp/` address, from which the current one-time code is made. */
  totp?: string | undefined;
  /** With a user name, `value` is also the password for HTTP authentication on `hosts`. */
  username?: string | undefined;
  /** The hosts whose fields may be given it. */
  hosts: string[];
}

/** What a browser is and what it may do. */
export interface DefinitionInput {
  /**
   * Browsers of different names share nothing.
   * @default "default"
   */
  name?: string | undefined;
  /**
   * Who owns a browser and its logins: each thread, or each verified user across all of their threads.
   * @default "thread"
   */
  scope?: "thread" | "user" | undefined;
  /**
   * A browser that has been idle this long is stopped. The next call brings back its logins and tabs.
   * @default 600
   */
  idleTtlSeconds?: number | undefined;
  /**
   * The hosts that pages may reach, each as `host`, `host:port`, `*.host`, or `*` for any public host.
   * @default ["*"]
   * @example ["shop.example", "*.shop.example"]
   */
  allowList?: string[] | undefined;
  /**
   * The ports of the agent's machine that pages may reach, or `true` for all of them.
   * @default false
   */
  localhost?: boolean | number[] | undefined;
  /**
   * Requests that go out only while a person holds the window.
   * @example ["POST https://shop.example/checkout*"]
   */
  humanOnly?: string[] | undefined;
  /**
   * Values that the model types by name. A function gives each caller their own, and is asked before every call.
   * @example { SHOP_PASSWORD: { value: process.env.SHOP_PASSWORD, hosts: ["login.shop.example"] } }
   */
  secrets?:
    | Record<string, Secret>
    | ((caller: Caller) => Record<string, Secret> | Promise<Record<string, Secret>>)
    | undefined;
  /** Your own hosts, written as in `allowList`. On their pages, results list console errors and failed requests. */
  debugOn?: string[] | undefined;
  /** Hosts on which the model's code may run in a page that is signed in, written as in `allowList`. The default is none. */
  evaluateOn?: string[] | undefined;
  /** A LangChain chat model, or its name as PROVIDER:MODEL, for `act` and `extract`. The default is WINDOWSEAT_MODEL. */
  model?: ChatModel | string | undefined;
  /**
   * What has gone unused for this many days is erased, logins included.
   * @default 30
   */
  retentionDays?: number | undefined;
  /** The language that sites see, such as "de-DE". The default is this machine's. */
  locale?: string | undefined;
  /** The time zone that sites see, such as "Europe/Berlin". The default is this machine's. */
  timeZone?: string | undefined;
  /**
   * The size of a page, from 200 to 4,000 pixels a side.
   * @default { width: 1280, height: 720 }
   */
  viewport?: { width: number; height: number } | undefined;
}
