import { forBoth, race, startBoth, type Contender, type Pair } from "./support/contenders.ts";
import { millisecondsFor, median, ratio, table } from "./support/figures.ts";
import { serveSite } from "./support/site.ts";

const [SMALL, LARGE] = [5_000, 50_000];
const ELEMENTS_PER_ROW = 10;

const row = (number: number): string => `<tr>
  <td><input type="checkbox" aria-label="Pick ${number}"></td>
  <td><a href="/orders/${number}">Order ${number}</a></td>
  <td><b>${number % 97} parcels</b> for <i>customer ${number % 311}</i></td>
  <td><button>Cancel</button></td></tr>`;

function orders(elements: number): string {
  const rows = Array.from({ length: elements / ELEMENTS_PER_ROW }, (_, index) => row(index + 1));
  return `<!doctype html><title>Orders</title><table>${rows.join("")}</table><p>End of the orders</p>`;
}

async function readToTheEnd(side: Contender): Promise<void> {
  if (!(await side.wholePage()).includes("End of the orders")) throw new Error("A snapshot left out the page's end.");
}

async function timesAt(
  sides: Pair<Contender>,
  elements: number,
  rounds: number,
): Promise<Pair<number> & { part: number }> {
  using site = await serveSite({ "/": orders(elements) });
  await forBoth(sides, (side) => side.open(site.url));
  const whole = await race(sides, rounds, readToTheEnd);
  const parts: number[] = [];
  while (parts.length < rounds) parts.push(await millisecondsFor(() => sides.ours.snapshot()));
  return { ...whole, part: median(parts) };
}

/** How a snapshot's time grows with the page. */
export async function scale(rounds: number): Promise<string> {
  await using sides = await startBoth();
  const [small, large] = [await timesAt(sides, SMALL, rounds), await timesAt(sides, LARGE, rounds)];
  return table(
    ["elements", "Windowseat, first part, ms", "Windowseat, whole, ms", "Playwright MCP, ms", "ratio, whole"],
    [
      [SMALL, small.part, small.ours, small.peer, ratio(small.ours, small.peer)],
      [LARGE, large.part, large.ours, large.peer, ratio(large.ours, large.peer)],
      ["growth", ratio(large.part, small.part), ratio(large.ours, small.ours), ratio(large.peer, small.peer), ""],
    ],
  );
}
