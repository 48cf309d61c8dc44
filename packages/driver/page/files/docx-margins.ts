import { strFromU8, unzipSync } from "fflate";
import { squeezed } from "../text.ts";

/** A text box is stored twice, the second time for older programs. */
const FALLBACK = "Fallback";

function linesOfPart(xml: Uint8Array): string[] {
  const part = new DOMParser().parseFromString(strFromU8(xml), "application/xml");
  for (const copy of part.querySelectorAll(FALLBACK)) copy.remove();
  return [...part.querySelectorAll("p")].map((paragraph) => {
    const own = [...paragraph.querySelectorAll("t, tab, br")].filter((run) => run.closest("p") === paragraph);
    return squeezed(own.map((run) => (run.localName === "t" ? run.textContent : " ")).join(""));
  });
}

/** What the page headers or footers say, each line once. Mammoth leaves them out. */
export function marginLines(bytes: Uint8Array, kind: "header" | "footer"): string[] {
  const isPart = new RegExp(`^word/${kind}\\d*\\.xml$`);
  const parts = Object.values(unzipSync(bytes, { filter: ({ name }) => isPart.test(name) }));
  return [...new Set(parts.flatMap(linesOfPart))].filter(Boolean).map((line) => `(Page ${kind}) ${line}`);
}
