import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Pacer } from "./pacing.ts";

test("one frame at most is on its way, none goes out of order, and the newest always arrives", async () => {
  const holds = (moves) => {
    const sent = [];
    const pacer = new Pacer((frame) => sent.push(frame));
    let [newest, acknowledged] = [0, 0];
    pacer.offer(newest);
    for (const move of moves) {
      if (move === "frame") pacer.offer(++newest);
      else if (acknowledged < sent.length) {
        acknowledged++;
        pacer.acknowledge();
      }
      expect(sent.length - acknowledged).toBeLessThanOrEqual(1);
    }
    pacer.acknowledge();
    expect(sent.at(-1)).toBe(newest);
    expect(sent).toEqual([...new Set(sent)].sort((a, b) => a - b));
  };
  await fc.assert(fc.property(fc.array(fc.constantFrom("frame", "ack"), { maxLength: 40 }), holds), { seed: 7 });
});
