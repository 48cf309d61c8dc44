import { serveCorpus } from "./corpus.ts";
import { launchReference, VIEWPORT } from "./support/chromium.ts";
import { forBoth, race, startBoth, type Pair } from "./support/contenders.ts";
import { ratio, sum, table, tokensIn, type Cell } from "./support/figures.ts";

interface Row {
  name: string;
  plainTokens: number;
  words: number;
  tokens: Pair<number>;
  lost: Pair<number>;
  time: Pair<number>;
}

const wordsIn = (text: string): Set<string> => new Set(text.toLowerCase().match(/[\p{L}\p{N}]+/gu));

/** A line break inside a quoted value is written `\n`, which must not join the word after it. */
function wordsLost(plain: string, snapshot: string): number {
  const shown = wordsIn(`${snapshot} ${snapshot.replaceAll("\\n", " ")}`);
  return [...wordsIn(plain)].filter((word) => !shown.has(word)).length;
}

function totalOf(rows: Row[]): Row {
  const both = (field: "tokens" | "lost" | "time"): Pair<number> => ({
    ours: sum(rows.map((row) => row[field].ours)),
    peer: sum(rows.map((row) => row[field].peer)),
  });
  const [plainTokens, words] = [sum(rows.map((row) => row.plainTokens)), sum(rows.map((row) => row.words))];
  return { name: "all", plainTokens, words, tokens: both("tokens"), lost: both("lost"), time: both("time") };
}

function sizeCells({ name, plainTokens, words, tokens, lost }: Row): Cell[] {
  const side = (key: keyof Pair<number>): Cell[] => [
    tokens[key],
    ratio(tokens[key], plainTokens),
    `${ratio(100 * lost[key], words)}%`,
  ];
  return [name, plainTokens, ...side("ours"), ...side("peer")];
}

/** Tokens, words lost and time of a whole-page snapshot, on each page of the corpus. */
export async function pages(rounds: number): Promise<string> {
  using corpus = await serveCorpus();
  await using sides = await startBoth();
  await using reference = await launchReference();
  const rows: Row[] = [];
  for (const { name, url } of corpus.pages) {
    const page = await reference.newPage({ viewport: VIEWPORT });
    await page.goto(url);
    const plain = await page.innerText("body");
    await page.close();
    await forBoth(sides, (side) => side.open(url));
    const time = await race(sides, rounds, (side) => side.wholePage());
    const { ours, peer } = await forBoth(sides, (side) => side.wholePage());
    const tokens = { ours: tokensIn(ours), peer: tokensIn(peer) };
    const lost = { ours: wordsLost(plain, ours), peer: wordsLost(plain, peer) };
    rows.push({ name, plainTokens: tokensIn(plain), words: wordsIn(plain).size, tokens, lost, time });
  }
  rows.push(totalOf(rows));
  const sizeHead = (side: string): string[] => [`${side}, tokens`, "over plain", "words lost"];
  return [
    table(
      ["page", "plain text, tokens", ...sizeHead("Windowseat"), ...sizeHead("Playwright MCP")],
      rows.map(sizeCells),
    ),
    table(
      ["page", "Windowseat, ms", "Playwright MCP, ms", "ratio"],
      rows.map(({ name, time }) => [name, time.ours, time.peer, ratio(time.ours, time.peer)]),
    ),
    `Pages: ${corpus.credits.join("; ")}.`,
    ...corpus.leftOut,
  ].join("\n\n");
}
