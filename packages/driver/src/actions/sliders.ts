import { WindowseatError } from "@windowseat/protocol";
import { NotYet } from "@windowseat/runtime";
import type { Found, Step } from "./step.ts";

const MOST_PRESSES = 500;
const ANSWER_MS = 300;
/** Page keys usually move by ten steps, so they are tried only for a longer way than that. */
const STEPS_IN_A_PAGE = 10;

/** Moves a slider that the page draws itself with the keys that ARIA prescribes, and watches the value that it declares. */
export async function slide(step: Step, { document, label }: Found, from: number, goal: number): Promise<void> {
  const { keyboard } = await step.tab.page();
  const pressed: string[] = (step.retrace.exact = []);
  let now = from;
  const distance = (): number => Number(Math.abs(goal - now).toFixed(9));

  /** Returns how far the key moved the slider, with its sign. */
  async function press(key: string): Promise<number> {
    const before = now;
    pressed.push(key);
    await keyboard.press(key);
    now = await step.context.poll<number>({ forMs: ANSWER_MS, everyMs: 10 }, async () => {
      const value = (await document.call("sliderValue")) ?? before;
      return value === before ? new NotYet(`${label} to move`, () => before) : value;
    });
    return now - before;
  }

  /** Presses whichever of two opposite keys leads nearer, until one more press would not. Returns the last stride. */
  async function approach(up: string, down: string, most = MOST_PRESSES): Promise<number> {
    let stride = 0;
    let isReversed = false;
    for (let count = 0; count < most && distance() > stride / 2; count++) {
      const rises = goal > now;
      const moved = await press(rises === isReversed ? down : up);
      // A slider that runs from right to left goes the other way, or stays at its end.
      const isWrongWay = moved === 0 || moved > 0 !== rises;
      if (isWrongWay && isReversed) break;
      isReversed ||= isWrongWay;
      stride = Math.abs(moved);
    }
    return stride;
  }

  for (const [up, down] of [
    ["ArrowRight", "ArrowLeft"],
    ["ArrowUp", "ArrowDown"],
  ] as const) {
    const stride = await approach(up, down, 2);
    if (stride > 0 && distance() > stride * STEPS_IN_A_PAGE * 2) await approach("PageUp", "PageDown");
    if (stride > 0 && distance() > stride / 2) await approach(up, down);
    if (distance() === 0) return;
    if (stride > 0) break;
  }
  step.did = `moved ${label} to ${now}`;
  throw new WindowseatError("wrong_target", `${label} is at ${now}, and its keys lead no nearer to ${goal}.`, {
    advice: "Give a value that it can take, or drag it.",
  });
}
