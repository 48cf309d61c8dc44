// Fields whose value a demonstration must not keep: passwords, one-time codes, and a card's number and code.
import type { Meaning } from "@windowseat/protocol";
import { asksForSecret } from "../src/live/secret-words.ts";

const AUTOCOMPLETE = /\b(one-time-code|cc-number|cc-csc)\b/;

export function isConfidential(field: Element, meaning: Meaning): boolean {
  if (meaning.type === "password" || AUTOCOMPLETE.test(meaning.autocomplete ?? "")) return true;
  if (!(field instanceof HTMLInputElement) || !/^(text|tel|number)$/.test(field.type)) return false;
  // A box for one character is one of a row that takes a code.
  if (field.maxLength === 1) return true;
  return [meaning.name, meaning.label, meaning.placeholder, meaning.field, meaning.id].some(
    (text) => text !== undefined && asksForSecret(text),
  );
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
