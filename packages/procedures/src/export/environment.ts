import { isListed, type Secrets, type Meaning } from "@windowseat/protocol";
import { string, type Quote } from "./literals.ts";

const PLACEHOLDER = /(\{\{\s*\w+\s*\}\})/;

/** Turns secrets and passwords into environment variables, and knows which ones the file reads. */
export class Environment {
  readonly variables = new Set<string>();
  readonly #secrets: Map<string, Secrets[string]>;
  readonly #passwords = new Map<string, string>();

  constructor(secrets: Secrets) {
    this.#secrets = new Map(Object.entries(secrets));
  }

  readonly quote: Quote = (text) => this.#reveal(text, () => true);

  /** For a text that a site would get without the browser having checked that the secret is for it. */
  quoteFor(address: string): Quote {
    return (text) => this.#reveal(text, (hosts) => isListed(hosts, address));
  }

  /** Nobody knows whether two fields took the same password, so a further field takes the first one's unless told. */
  password({ name = "", field = "" }: Partial<Meaning> = {}): string {
    const key = `${name}\n${field}`;
    const variable = this.#passwords.get(key) ?? this.#freeName();
    this.#passwords.set(key, variable);
    const [first = variable] = this.#passwords.values();
    this.variables.add(first);
    return variable === first ? `env(${string(first)})` : `process.env.${variable} ?? env(${string(first)})`;
  }

  secret(name: string): string {
    this.variables.add(name);
    const value = `env(${string(name)})`;
    return this.#secrets.get(name)?.totp === undefined ? value : `oneTimeCode(${value})`;
  }

  #freeName(): string {
    for (let count = 1; ; count++) {
      const name = count === 1 ? "PASSWORD" : `PASSWORD_${count}`;
      if (!this.#secrets.has(name) && ![...this.#passwords.values()].includes(name)) return name;
    }
  }

  #reveal(text: string, allows: (hosts: string[]) => boolean): string {
    const parts: string[] = [];
    let plain = "";
    for (const [index, part] of text.split(PLACEHOLDER).entries()) {
      const name = part.slice(2, -2).trim();
      const secret = index % 2 === 1 ? this.#secrets.get(name) : undefined;
      if (!secret || !allows(secret.hosts)) {
        plain += part;
        continue;
      }
      if (plain) parts.push(string(plain));
      parts.push(this.secret(name));
      plain = "";
    }
    return [...parts, ...(plain || parts.length === 0 ? [string(plain)] : [])].join(" + ");
  }
}
