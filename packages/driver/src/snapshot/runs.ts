import { BODY, CLOSE, OPEN } from "../reader-api.ts";

/** A rating, a keypad or a month of days is shorter than this. */
const SHORTEST_FOLDED = 40;
const KEPT = 3;
const NAMELESS = `(?:clickable|hoverable|draggable|button|link)(?! ")[^${CLOSE}]*`;
const START = `${OPEN}[\\d:]+${BODY}`;
const RUN = new RegExp(`${START}(${NAMELESS})${CLOSE}(?:\\s*${START}\\1${CLOSE})*`, "g");

/** Cuts each long run of nameless controls that read alike, such as the squares of a heat map, to its first few. */
export function withRunsFolded(text: string): string {
  return text.replace(RUN, (run) => {
    const controls = run.split(CLOSE).slice(0, -1);
    if (controls.length < SHORTEST_FOLDED) return run;
    const first = controls.slice(0, KEPT).join(CLOSE) + CLOSE;
    return `${first} (and ${controls.length - KEPT} more alike, which find shows)`;
  });
}
