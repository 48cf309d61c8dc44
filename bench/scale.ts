import { forBoth, race, startBoth, type Contender, type Pair } from "./support/contenders.ts";
import { millisecondsFor, median, ratio, table } from "./support/figures.ts";
import { serveSite } from "./support/site.ts";

const [SMALL, LARGE] = [5_000, 50_000];
const ELEMENTS_PER_ROW = 10;

// With a checkbox and a button in each row, Playwright MCP times out on the large page and gives no figure.
const row = (number: number): string => `<tr>
  <td><span>Day ${number % 28}</span></td>
  <td><a href="/orders/${number}">Order ${number}</a></td>
  <td><b>${number % 97} parcels</b> for <i>customer ${number % 311}</i></td>
  <td><a href="/orders/${number}/cancel">Cancel</a></td></tr>`;

function orders(elements: number): string {
  const rows = Array.from({ length: elements / ELEMENTS_PER_ROW }, (_, index) => row(index + 1));
  return `<!doctype html><title>Orders</title><table>${rows.join("")}</table><p>End of the orders</p>`;
}

interface Times extends Pair<number> {
  firstPart: number;
  /** A sentence for each side that ever left out the page's end, which makes its time look better than it is. */
  shortfalls: string[];
}

async function timesAt(sides: Pair<Contender>, elements: number, rounds: number): Promise<Times> {
  using site = await serveSite({ "/": orders(elements) });
  await forBoth(sides, (side) => side.open(site.url));
  const cutShort: string[] = [];
  const whole = await race(sides, rounds, async (side) => {
    if (!(await side.wholePage()).includes("End of the orders"))
      cutShort.push(side === sides.ours ? "Windowseat" : "Playwright MCP");
  });
  const shortfalls = [...Map.groupBy(cutShort, (name) => name)].map(
    ([name, { length }]) =>
      `At ${elements.toLocaleString("en")} elements, ${name} left out the page's end in ${length} of ${rounds + 1} snapshots.`,
  );
  const parts: number[] = [];
  while (parts.length < rounds) parts.push(await millisecondsFor(() => sides.ours.snapshot()));
  return { ...whole, firstPart: median(parts), shortfalls };
}

/** How a snapshot's time grows with the page. */
export async function scale(rounds: number): Promise<string> {
  await using sides = await startBoth();
  const [small, large] = [await timesAt(sides, SMALL, rounds), await timesAt(sides, LARGE, rounds)];
  const times = table(
    ["elements", "Windowseat, first part, ms", "Windowseat, whole, ms", "Playwright MCP, ms", "ratio, whole"],
    [
      [SMALL, small.firstPart, small.ours, small.peer, ratio(small.ours, small.peer)],
      [LARGE, large.firstPart, large.ours, large.peer, ratio(large.ours, large.peer)],
      [
        "growth",
        ratio(large.firstPart, small.firstPart),
        ratio(large.ours, small.ours),
        ratio(large.peer, small.peer),
        "",
      ],
    ],
  );
  return [times, ...small.shortfalls, ...large.shortfalls].join("\n\n");
}
