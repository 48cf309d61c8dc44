import { regExpSourceOf } from "@windowseat/protocol";

const segmenter = new Intl.Segmenter(undefined, { granularity: "word" });

/** Case, spacing, and the colon or star beside a label make no other name. */
export function folded(text = ""): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/^[ *]+|[ *:…]+$/g, "");
}

/** The reader keeps this much of a text, and marks the cut with an ellipsis. */
const CUT_AT = 80;

function isCutFrom(short: string | undefined, whole: string): boolean {
  return short !== undefined && short.length === CUT_AT + 1 && short.endsWith("…") && whole.startsWith(folded(short));
}

export function isSame(a: string | undefined, b: string | undefined): boolean {
  const [first, second] = [folded(a), folded(b)];
  return first !== "" && (first === second || isCutFrom(a, second) || isCutFrom(b, first));
}

export function wordsOf(text = ""): string[] {
  const spaced = text.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").replaceAll("_", " ");
  return [...segmenter.segment(folded(spaced))].flatMap(({ segment, isWordLike }) => (isWordLike ? [segment] : []));
}

/** From 0 to 1. A word counts for one that it begins, as "book" does for "booking" and "subscribe" does not for "unsubscribe". */
export function similarity(a: string | undefined, b: string | undefined): number {
  const [first, second] = [wordsOf(a), wordsOf(b)];
  if (first.length === 0 || second.length === 0) return 0;
  if (first.join("") === second.join("")) return 1;
  const isKin = (word: string, other: string): boolean =>
    word === other || (Math.min(word.length, other.length) >= 4 && (word.startsWith(other) || other.startsWith(word)));
  // One word may be two on the other side, as "email" is "e-mail" and "checkout" is "check out".
  const pairsOf = (words: string[]): string[] => words.slice(1).map((word, at) => words[at] + word);
  const shared = (words: string[], others: string[]): number =>
    words.filter(
      (word, at) =>
        others.some(
          (other) =>
            isKin(word, other) ||
            pairsOf(words)
              .slice(Math.max(0, at - 1), at + 1)
              .includes(other),
        ) || pairsOf(others).includes(word),
    ).length;
  return (shared(first, second) + shared(second, first)) / (first.length + second.length);
}

/** Finds `part` only where no letter or digit touches it, so that "Ann" is not in "Anna" nor 12 in 112. */
export function wholeWords(part: string): RegExp {
  const source = regExpSourceOf(part);
  const touching = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{N}@]`;
  return new RegExp(`(?<!${touching}[.-]?)${source}(?![.-]?${touching})`, "iu");
}

/** The verbs of harm in the web's most used languages. They only ever rule a match out. */
const HARM = new RegExp(
  [
    String.raw`\b(delet|remov|eras|destroy|discard|trash|wipe|purge|reset|clear|cancel|revok|terminat|deactivat|disabl|unsubscrib|(close|closing)\b.*\baccount|(log|sign) ?(out|off))`,
    "lösch|entfern|verwerf|stornier|kündig|abbrech|zurücksetz|abmeld|supprim|effac|annul|résili|réinitialis",
    "elimin|borrar|descart|exclu|apagar|rimuov|verwijder|usuń|anuluj|radera|удал|отмен|削除|取り消|キャンセル|删除|取消|삭제|취소",
  ].join("|"),
  "u",
);

export function soundsHarmful(name: string): boolean {
  return HARM.test(folded(name));
}
