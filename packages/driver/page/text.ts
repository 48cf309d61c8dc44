// Control characters are the reading's own markup. The rest draws nothing that a person could read:
// soft hyphens, zero-width spaces, direction overrides, icon-font glyphs and Unicode tags.
const UNSEEN =
  // oxlint-disable-next-line no-control-regex
  /[\0-\x08\x0e-\x1f\x7f\u00ad\u200b\u2060\ufeff\u202a-\u202e\u2066-\u2069\ue000-\uf8ff\u{e0000}-\u{e007f}]/gu;

export function legible(text: string): string {
  return text.replace(UNSEEN, "");
}

export function squeezed(text: string): string {
  return legible(text).replace(/\s+/g, " ").trim();
}

export function quoted(text: string): string {
  return JSON.stringify(legible(text));
}

export function shortened(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most).toWellFormed()}…` : text;
}

/** Letters and digits only, for telling whether two texts say the same. */
export function gist(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "");
}
