import MiniSearch from "minisearch";
import { anonymous } from "./lines.ts";

const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}ー]+/gu;
/** Lines that score below this share of the best one only have a common word of the query. */
const LEAST_SHARE = 0.25;

/** Words without case or accents. Scripts that write no spaces give each character and each pair of them. */
export function termsOf(text: string): string[] {
  const folded = text.normalize("NFKD").replace(/\p{M}/gu, "").normalize("NFC").toLowerCase();
  const spaced = folded.replace(UNSPACED, (run) => {
    const characters = Array.from(run);
    return ` ${characters.flatMap((character, index) => [character, ...(index > 0 ? [characters[index - 1] + character] : [])]).join(" ")} `;
  });
  return spaced.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** The indexes of the lines that match a query, best first: BM25, forgiving of endings and typing errors. */
export function rank(lines: string[], query: string): number[] {
  const isWord = (term: string): boolean => !/\d/.test(term);
  const wanted = termsOf(query);
  const texts = lines.map((line) => anonymous(line).replaceAll("\\n", " "));
  const phrase = query.trim().toLowerCase();
  const holdsPhrase = (index: number): boolean => texts[index]?.toLowerCase().includes(phrase) ?? false;
  // Symbols are in no term, so a query such as "%U" or "C++" is first looked for as it is written.
  const literal = /[^\p{L}\p{N}\p{M}\s]/u.test(phrase)
    ? [...texts.keys()].filter((line) => texts[line]?.includes(query.trim()))
    : [];
  if (literal.length > 0) return literal;
  const index = new MiniSearch<{ id: number; text: string }>({
    fields: ["text"],
    tokenize: termsOf,
    processTerm: (term) => term,
  });
  if (wanted.length > 0) index.addAll(texts.map((text, id) => ({ id, text })));
  const results = index.search(query, {
    prefix: (term) => term.length > 2 && isWord(term),
    fuzzy: (term) => term.length > 4 && isWord(term) && 0.25,
    boostDocument: (id: number) => (holdsPhrase(id) ? 3 : 1),
  });
  const best = results[0]?.score ?? 0;
  const answered = new Set<string>();
  const ranked: number[] = [];
  for (const { id, score, queryTerms, terms } of results) {
    // A query may ask for several things, so the best line with each of its words is kept, however weak.
    const answersMore = queryTerms.some((term) => !answered.has(term) && terms.includes(term));
    if (score < best * LEAST_SHARE && !answersMore) continue;
    ranked.push(Number(id));
    for (const term of queryTerms) answered.add(term);
  }
  // A part of a long word matches no term.
  return ranked.length > 0 ? ranked : [...texts.keys()].filter(holdsPhrase);
}
