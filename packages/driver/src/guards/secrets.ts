import { isListed, WindowseatError, type Secrets } from "@windowseat/protocol";
import { TOTP, URI } from "otpauth";

type Secret = Secrets[string];

export const PLACEHOLDER = /\{\{\s*(\w+)\s*\}\}/g;
/** Anything shorter is in too much ordinary text. */
export const SHORTEST_REDACTED = 4;

export function isFor({ hosts }: Secret, origin: string): boolean {
  return isListed(hosts, origin);
}

function valueOf({ value, totp = "" }: Secret): string {
  return (
    value ??
    (totp.startsWith("otpauth:") ? URI.parse(totp) : new TOTP({ secret: totp.replace(/[\s-]/g, "") })).generate()
  );
}

/**
 * The text with its secrets put in; undefined if it names none.
 * @param origin That of the frame that the field is in, whatever page is around it.
 */
export function withSecrets(secrets: Secrets, text: string, origin: string | undefined): string | undefined {
  const known = new Map(Object.entries(secrets));
  let found = false;
  const revealed = text.replace(PLACEHOLDER, (placeholder, name: string) => {
    const secret = known.get(name);
    if (!secret && known.size > 0 && placeholder === text) {
      throw new WindowseatError(
        "refused",
        `There is no secret ${name}. The secrets are ${[...known.keys()].join(", ")}.`,
      );
    }
    if (!secret) return placeholder;
    if (origin === undefined)
      throw new WindowseatError("refused", `The secret ${name} needs a field. Give the step a target.`);
    if (!isFor(secret, origin)) {
      throw new WindowseatError(
        "refused",
        `The secret ${name} is for ${secret.hosts.join(", ")}, and this field is on ${origin}. Nothing was typed.`,
        { advice: "If the site needs a login, hand off." },
      );
    }
    found = true;
    return valueOf(secret);
  });
  return found ? revealed : undefined;
}

/** Tells a model which secrets it may type on a page. */
export function offerSecrets(secrets: Secrets, url: string): string | undefined {
  const names = Object.entries(secrets).flatMap(([name, secret]) => (isFor(secret, url) ? [`{{${name}}}`] : []));
  return names.length > 0 ? `Secrets for this site, to fill in as written: ${names.join(", ")}` : undefined;
}

/** For a site that echoes a secret. Code could re-encode one, which is why it may not run where one was typed. */
export function redact(secrets: Secrets, text: string): string {
  const spellings = Object.entries(secrets).flatMap(([name, { value = "", username }]) => {
    if (value.length < SHORTEST_REDACTED) return [];
    const escaped = [
      JSON.stringify(value).slice(1, -1),
      encodeURIComponent(value),
      ...(username === undefined ? [] : [Buffer.from(`${username}:${value}`).toString("base64")]),
      new URLSearchParams({ "": value }).toString().slice(1),
    ];
    return [value, ...escaped].map((spelling) => ({ name, spelling }));
  });
  return spellings
    .sort((a, b) => b.spelling.length - a.spelling.length)
    .reduce(
      (redacted, { name, spelling }) =>
        redacted.replaceAll(spelling, (found, at: number) =>
          redacted[at - 1] === "[" && /^\d+$/.test(found) ? found : `{{${name}}}`,
        ),
      text,
    );
}

/** The same JSON value, with every text in it redacted. */
export function redactAll<T>(secrets: Secrets, value: T): T {
  if (Object.keys(secrets).length === 0) return value;
  return JSON.parse(JSON.stringify(value), (_, field) => (typeof field === "string" ? redact(secrets, field) : field));
}
