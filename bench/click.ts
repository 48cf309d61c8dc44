import { forBoth, race, startBoth } from "./support/contenders.ts";
import { ratio, table } from "./support/figures.ts";
import { serveSite } from "./support/site.ts";

const tally = (handler: string): string => `<!doctype html><title>Tally</title><h1>Tally</h1>
  <p id="shown">Counted 0 so far</p> <button>Count</button>
  <script>
    let count = 0;
    const show = () => (shown.textContent = "Counted " + ++count + " so far");
    document.querySelector("button").onclick = ${handler};
  </script>`;

const KINDS = {
  "changes the page": tally("show"),
  "fetches, then changes the page": tally(`() => fetch("/answer").then((answer) => answer.text()).then(show)`),
};

/** From a click until a result has shown its outcome, with a snapshot after it if the click's own result did not. */
export async function click(rounds: number): Promise<string> {
  await using sides = await startBoth();
  const rows = [];
  for (const [kind, html] of Object.entries(KINDS)) {
    using site = await serveSite({ "/": html, "/answer": "ok" });
    const clickers = await forBoth(sides, async (side) => {
      await side.open(site.url);
      return { side, click: side.clicker(await side.snapshot(), "Count"), clicks: 0, snapshots: 0 };
    });
    const { ours, peer } = await race(clickers, rounds, async (clicker) => {
      const outcome = `Counted ${++clicker.clicks} so far`;
      if ((await clicker.click()).includes(outcome)) return;
      clicker.snapshots++;
      if (!(await clicker.side.snapshot()).includes(outcome)) throw new Error(`"${outcome}" was never shown.`);
    });
    const calls = await forBoth(clickers, async ({ clicks, snapshots }) => (1 + snapshots / clicks).toFixed(1));
    rows.push([kind, ours, calls.ours, peer, calls.peer, ratio(ours, peer)]);
  }
  return table(["a click that", "Windowseat, ms", "calls", "Playwright MCP, ms", "calls", "ratio"], rows);
}
