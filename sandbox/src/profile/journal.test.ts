import * as fc from "fast-check";
import { expect, test } from "vitest";
import { StorageChanges } from "./journal.ts";

const optional = (...values) => fc.constantFrom(undefined, ...values);
const change = fc
  .record({ origin: fc.constantFrom("a", "b"), key: optional("", "x", "y"), value: optional("", "1", "2") })
  .map((drawn) => (drawn.key === undefined ? { origin: drawn.origin } : drawn));

function applied(changes) {
  const stores = { a: new Map([["x", "old"]]), b: new Map([["z", "old"]]) };
  for (const { origin, key, value } of changes) {
    if (key === undefined) stores[origin].clear();
    else if (value === undefined) stores[origin].delete(key);
    else stores[origin].set(key, value);
  }
  return stores;
}

test("the reduced changes have the effect of all of them", async () => {
  const property = fc.property(fc.array(change, { maxLength: 30 }), (changes) => {
    const reduced = new StorageChanges(changes).list();
    expect(applied(reduced)).toEqual(applied(changes));
    expect(reduced.length).toBeLessThanOrEqual(8);
  });
  await fc.assert(property, { seed: 2, numRuns: 500 });
});

test("an origin that floods the journal does not push another's token out", () => {
  const token = { origin: "bank", key: "token", value: "t" };
  const changes = new StorageChanges([token], 100);
  for (let key = 0; key < 1000; key++) changes.note({ origin: "flood", key: String(key) });
  expect(changes.list()).toContainEqual(token);
  expect(changes.list().length).toBeLessThan(20);
});
