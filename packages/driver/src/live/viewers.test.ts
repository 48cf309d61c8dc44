import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Viewers } from "./viewers.ts";

function setUp() {
  const viewers = new Viewers(() => {});
  function join(id) {
    const viewer = { yours: undefined, event: ({ yours }) => (viewer.yours = yours) };
    viewers.add(viewer);
    viewers.identify(viewer, id);
    return viewer;
  }
  return { viewers, join };
}

test("the first viewer gets control back by reconnecting, until another has taken it", () => {
  const { viewers, join } = setUp();
  const [dead, second] = [join("first"), join("second")];
  expect(join("second").yours).toBe(false);
  const back = join("first");
  viewers.remove(dead);
  expect([back.yours, second.yours]).toEqual([true, false]);
  viewers.remove(back);
  expect(join("first").yours).toBe(true);
  viewers.takeControl(second);
  expect([join("first").yours, second.yours]).toEqual([false, true]);
});

test("exactly one of those connected is told that it has control, and a newcomer takes it from nobody", async () => {
  const moves = fc.array(fc.tuple(fc.constantFrom("join", "remove", "takeControl"), fc.nat(3)), { maxLength: 30 });
  const holds = fc.property(moves, (made) => {
    const { viewers, join } = setUp();
    const connected = [];
    for (const [move, which] of made) {
      if (move === "join") connected.push(join(`tab ${which}`));
      else if (connected[which]) viewers[move](move === "remove" ? connected.splice(which, 1)[0] : connected[which]);
      expect(connected.filter(({ yours }) => yours)).toEqual(connected.length > 0 ? [viewers.controller] : []);
    }
    expect(join("newcomer").yours).toBe(connected.length === 0);
  });
  await fc.assert(holds, { seed: 1 });
});
