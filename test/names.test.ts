// Roles and names in browser_snapshot, against Chromium's own accessibility tree.
// Allowed differences: whitespace, icon-font glyphs, and finer roles than a model needs (see accessibility-tree.ts).
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { defineBrowser } from "windowseat";
import { serveCorpus } from "../bench/corpus.ts";
import { chromiumPath, LOOPBACK_ONLY, VIEWPORT } from "../bench/support/chromium.ts";
import { serveSite } from "../bench/support/site.ts";
import { controlIn, pairWithTree } from "./support/accessibility-tree.ts";
import { cleanUp } from "./support/command.ts";
import { HARD_NAMES } from "./support/hard-names.ts";
import { LEAN } from "./support/person.ts";
import { toolsFor, useDataFolder } from "./support/stage.ts";

const browser = defineBrowser({ localhost: true, viewport: VIEWPORT });
let corpus, reference, page;

beforeAll(async () => {
  useDataFolder();
  [corpus, reference] = await Promise.all([
    serveCorpus(),
    chromium.launch({ executablePath: chromiumPath(), args: [LOOPBACK_ONLY, LEAN] }),
  ]);
  page = await reference.newPage({ viewport: VIEWPORT });
}, 400_000);

afterAll(async () => {
  corpus?.[Symbol.dispose]();
  await Promise.all([browser.close(), reference?.close()]);
  await cleanUp();
});

async function shownAt(url) {
  const tools = toolsFor(browser, "names");
  await tools.goto(url);
  const { text } = await tools.snapshot({ maxTokens: 1_000_000 });
  const marks = [...text.matchAll(/(?<!\\)\[\d+ ((?:"(?:[^"\\]|\\.)*"|[^"\]])*)\]/g)];
  return marks.flatMap(([, description]) => controlIn(description) ?? []);
}

async function treeAt(url) {
  await page.goto(url);
  return await pairWithTree(page);
}

async function compare(url) {
  const [shown, { pairs, missing }] = await Promise.all([shownAt(url), treeAt(url)]);
  // The two browsers list the same controls in the same order, which ties each one of the snapshot to its element.
  expect(shown, url).toEqual(pairs.map(({ read }) => read));
  const differing = pairs.filter(({ read, chromium }) => read !== chromium);
  return {
    count: shown.length,
    differing: differing.map(({ read, chromium }) => [read, chromium]),
    missing,
  };
}

test("on real pages, 99% of the controls have Chromium's role and name, and no visible one is missing", async () => {
  const results = [];
  for (const { name, url } of corpus.pages) {
    const result = await compare(url);
    expect(result.count, name).toBeGreaterThan(10);
    expect.soft(result.missing, `missing from ${name}`).toEqual([]);
    results.push(result);
  }
  const count = results.reduce((sum, result) => sum + result.count, 0);
  const differing = results.flatMap((result) => result.differing);
  console.info([`${count - differing.length} of ${count} controls agree.`, ...corpus.leftOut].join("\n"));
  expect(differing.length / count, `ours, Chromium's:\n${differing.join("\n")}`).toBeLessThanOrEqual(0.01);
}, 120_000);

/** Where Chromium's name would tell a model less than a person sees, or other words than the page has. */
const ON_PURPOSE = [
  ['textbox "Fallback"', 'textbox ""'], // A hidden label does not cost a field its placeholder.
  ['textbox "Muted label"', 'textbox ""'], // The label is aria-hidden, but drawn.
  ['textbox "Two lines"', 'textbox "Twolines"'],
  ['button ""', 'button "Choose File"'], // It gets a hint instead, which tells one file field from another.
  ['link "longword"', 'link "long word"'],
  ['button "quiet words"', 'button "QUIET WORDS"'], // text-transform is styling, and capitals cost more tokens.
  [`button "each word's start"`, `button "Each Word's Start"`],
  ['link "Tooltip"', 'link ""'], // Chromium's name is the icon's glyph.
  ['link "Card Body"', 'link ""'], // Chromium takes no name from inside an article.
];

test("the hard cases of naming come out as in Chromium, but for those that differ on purpose", async () => {
  using site = await serveSite({ "/": HARD_NAMES });
  const { count, differing, missing } = await compare(site.url);
  expect({ differing, missing }).toEqual({ differing: ON_PURPOSE, missing: [] });
  expect(count).toBeGreaterThan(100);
});
