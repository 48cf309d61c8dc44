import * as fc from "fast-check";
import { expect, test } from "vitest";
import { merged, WriteBatch } from "./write-batch.ts";

function effectOf(writes) {
  const hashes = {};
  for (const [command, key, ...args] of writes) {
    if (command === "DEL") delete hashes[key];
    for (let at = 0; at < args.length; at += 2) (hashes[key] ??= {})[args[at]] = args[at + 1];
  }
  return hashes;
}

test("merging writes never changes their effect", async () => {
  const name = fc.constantFrom("a", "b");
  const write = fc.oneof(fc.tuple(fc.constant("HSET"), name, name, fc.nat()), fc.tuple(fc.constant("DEL"), name));
  const property = fc.property(fc.array(write), (writes) => {
    expect(effectOf(merged(writes))).toEqual(effectOf(writes));
  });
  await fc.assert(property, { seed: 1 });
});

test("a write that can wait goes with the next, and its failure is told", async () => {
  const sent = [];
  const batch = new WriteBatch(async (writes) => {
    if (sent.push(writes) > 1) throw new Error("away");
  });
  batch.addLater([["ZADD", "steps", 1, "click"]]);
  await Promise.all([batch.add([["HSET", "window", "a", 1]]), batch.add([["HSET", "window", "b", 2]])]);
  await batch.written();
  expect(sent).toEqual([
    [
      ["ZADD", "steps", 1, "click"],
      ["HSET", "window", "a", 1, "b", 2],
    ],
  ]);
  batch.addLater([["ZADD", "steps", 2, "fill"]]);
  await expect(batch.written()).rejects.toThrow("away");
});
