import { writeFileSync, mkdirSync } from "node:fs";
import { serveCorpus } from "./corpus.ts";
import { asWindowseat } from "./support/contenders.ts";
import { overStdio, windowseat } from "./support/servers.ts";
import { tokensIn } from "./support/figures.ts";
using corpus = await serveCorpus();
await using s = await overStdio(windowseat("mcp"));
const w = asWindowseat(s.client);
mkdirSync("/tmp/snap", { recursive: true });
const plain = { shop: 160, form: 659, table: 2461, dashboard: 916, mailbox: 598, docs: 5541, "long-docs": 21833 };
for (const { name, url } of corpus.pages) {
  await w.open(url);
  const t = await w.wholePage();
  writeFileSync(`/tmp/snap/${name}.txt`, t);
  console.log(name, tokensIn(t), (tokensIn(t) / plain[name]).toFixed(2));
}
