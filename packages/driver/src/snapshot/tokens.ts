export type Measure = (text: string) => number;

/** A tokenizer's time grows with the square of a word's length, so it is given short stretches. */
const STRETCH = 2000;

/** Counts tokens as OpenAI's o200k does. Its tables are large, and are loaded only when they are needed. */
export async function tokenCounter(): Promise<Measure> {
  const { countTokens } = await import("gpt-tokenizer/encoding/o200k_base");
  const options = { disallowedSpecial: new Set<string>() };
  return (text) => {
    let tokens = 0;
    for (let at = 0; at < text.length; at += STRETCH) tokens += countTokens(text.slice(at, at + STRETCH), options);
    return tokens;
  };
}

/** No text has more tokens than bytes, so bytes will do for one that fits its budget even so. */
export async function measureFor(lines: string[], budget: number): Promise<Measure> {
  const bytes: Measure = (text) => Buffer.byteLength(text);
  let room = budget;
  return lines.every((line) => (room -= bytes(line) + 1) >= 0) ? bytes : tokenCounter();
}
