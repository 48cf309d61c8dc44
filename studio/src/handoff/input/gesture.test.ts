import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Gesture } from "./gesture.ts";

const coordinate = fc.integer({ min: -30, max: 30 });
const point = fc.record({ clientX: coordinate, clientY: coordinate });
const step = fc.oneof(point, point, fc.constantFrom("hold", "addFinger", "lift", "cancel"));

test("a touch scrolls or presses once, never both, and leaves no button down", async () => {
  const touches = fc.property(point, fc.array(step), fc.constantFrom("lift", "cancel"), (start, steps, last) => {
    let done = "";
    const gesture = new Gesture(start, {
      mouse(action, at) {
        done += `${action} `;
        if (action === "down") expect(at).toEqual(start);
      },
      scroll: () => (done += "scroll "),
    });
    for (const next of [...steps, last]) {
      if (typeof next === "string") gesture[next]();
      else gesture.move(next);
    }
    expect(done).toMatch(/^((scroll )*|hover down (drag )*up )$/);
  });
  await fc.assert(touches, { seed: 5, numRuns: 500 });
});
