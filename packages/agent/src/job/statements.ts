// A quote proves something only as a whole statement: "Booking confirmed" is also part of "No booking confirmed".

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"`;
const CONTROL = new RegExp(
  String.raw`(?<!\\)\[(?:\d+ ([a-z]+\b)? ?|([a-z]+) (?=")|(?="))(${QUOTED})?(?:${QUOTED}|[^\]"])*\]`,
  "g",
);
const MARKUP = /^#+ |<\/?(?:nav|alert|dialog|frame)>|\\(?=\[)/g;
const STRUCK_THROUGH = /~~.*?~~/g;
/** A number keeps its sign and separators, a question stays a question, and a currency counts. */
const TOKEN = /(?:(?<![\p{L}\p{N}])[-−])?\p{N}+(?:[.,:/'-]\p{N}+)*|[\p{L}\p{M}]+|[\p{Sc}%?]/gu;
const SHORTEST = 3;

/** Lines of a view that the page does not say: the tabs, what has gone, and a remark on how much is shown. */
const NOT_THE_PAGE = /^(Tabs: \d.*|Changed:|\(.*\)(?![^]))$/m;

const sentences = new Intl.Segmenter(undefined, { granularity: "sentence" });

/** Text as it is compared: its words and numbers, whatever the case, spacing and punctuation between them. */
export function wordsOf(text: string): string {
  return (text.normalize("NFKC").toLowerCase().match(TOKEN) ?? []).join(" ");
}

export interface Statement {
  text: string;
  /** Its words with the names of its links, and without them. */
  forms: string[];
}

/** A link's name can be part of a sentence. A button's label, or what was typed into a field, states nothing. */
function readable(line: string, withLinks: boolean): string {
  return line
    .replaceAll("][", "] [")
    .replace(CONTROL, (_, role?: string, goneRole?: string, name = '""') =>
      withLinks && !role && !goneRole ? name.slice(1, -1).replace(/\\(.)/g, "$1") : " ",
    )
    .replace(STRUCK_THROUGH, " ")
    .replace(MARKUP, "")
    .replace(/\s+/g, " ")
    .trim();
}

function statementsOfLine(line: string): Statement[] {
  const [full, plain] = [readable(line, true), readable(line, false)];
  // A link that stands alone is a control, unless the page has made it a heading.
  if (wordsOf(plain) === "" && !line.startsWith("#")) return [];
  const parts = line.startsWith("|") ? [] : Array.from(sentences.segment(full), ({ segment }) => segment.trim());
  // A cell means nothing without its row.
  if (parts.length > 1) return parts.map((text) => ({ text, forms: [wordsOf(text)] }));
  const beforeLinks = readable(line.replace(new RegExp(String.raw`(?:[\s|]*${CONTROL.source})+[\s|]*$`), ""), true);
  return [{ text: full, forms: [...new Set([full, beforeLinks].map(wordsOf))] }];
}

/** The sentences, lines and table rows of a view, in order. With `changes`, its lines begin with "+", "-" or a space. */
export function statementsOf(view: string, changes = false): Statement[] {
  const lines = view
    .replace(/^.*\n?/, "")
    .replace(new RegExp(NOT_THE_PAGE, "gm"), "")
    .split("\n");
  const shown = changes ? lines.filter((line) => line.startsWith("+ ")).map((line) => line.slice(2)) : lines;
  return shown.flatMap(statementsOfLine).filter(({ forms }) => forms.some(Boolean));
}

/** The statements in a row that the quote consists of. Empty if it begins or ends inside one, or is not there. */
export function quotedStatements(quote: string, statements: Statement[]): Statement[] {
  const wanted = wordsOf(readable(quote, true));
  if (wanted.length < SHORTEST) return [];
  for (const first of statements.keys()) {
    let rest = `${wanted} `;
    for (let next = first; next < statements.length; next++) {
      const form = statements[next]?.forms.find((each) => rest.startsWith(`${each} `));
      if (form === undefined) break;
      rest = rest.slice(form.length + 1);
      if (rest === "") return statements.slice(first, next + 1);
    }
  }
  return [];
}

/** A statement that has the quote's words among others. */
export function statementAround(quote: string, statements: Statement[]): Statement | undefined {
  const wanted = wordsOf(readable(quote, true));
  return statements.find(({ forms }) => wanted !== "" && forms.some((form) => ` ${form} `.includes(` ${wanted} `)));
}
