// Fields whose value a demonstration must not keep: passwords, one-time codes, and a card's number and code.
import { secretAskedFor } from "../src/live/secret-words.ts";
import type { DeedTarget } from "../src/reader-api.ts";

const DECLARED = /\b(one-time-code|cc-number|cc-csc)\b/;

/** `autocomplete` says which secret it is even where the page does not, or a login's password might be typed there. */
export function concealed(target: DeedTarget, kind: string | undefined): DeedTarget {
  const autocomplete = kind === undefined || kind === "current-password" ? target.meaning.autocomplete : kind;
  return { ...target, password: true, meaning: { ...target.meaning, type: "password", autocomplete } };
}

export function concealedIfSecret(element: Element, target: DeedTarget): DeedTarget {
  const { autocomplete = "", name, label, placeholder, field, id } = target.meaning;
  const declared = DECLARED.exec(autocomplete)?.[0];
  if (declared) return concealed(target, declared);
  if (!(element instanceof HTMLInputElement) || !/^(text|tel|number|password)$/.test(element.type)) return target;
  const asked = [field, id, name, label, placeholder].map((text) => secretAskedFor(text ?? "")).find(Boolean);
  // A box for one character is one of a row that takes a code.
  const kind = asked ?? (element.maxLength === 1 ? "one-time-code" : undefined);
  return kind ? concealed(target, kind) : target;
}

/** By its length, its first digit and Luhn's check, for a field that does not say what it is for. */
export function isCardNumber(value: string): boolean {
  const digits = value.replace(/[\s-]/g, "");
  if (!/^[2-6]\d{14,15}$/.test(digits)) return false;
  const weighted = Array.from(digits, Number)
    .reverse()
    .map((digit, place) => (place % 2 === 0 ? digit : digit * 2 - (digit > 4 ? 9 : 0)));
  return weighted.reduce((sum, digit) => sum + digit) % 10 === 0;
}
