import * as fc from "fast-check";
import { expect, test } from "vitest";
import { matchesRequest, parseRequestPattern } from "./request-pattern.ts";

const matches = (pattern, method, url) => matchesRequest(parseRequestPattern(pattern), { method, url });

test("no spelling of a guarded request gets past its pattern", async () => {
  const pattern = fc.constantFrom(
    "POST https://shop.example/checkout*",
    "post https://Shop.example:443/checkout",
    "* *://*.example/checkout/*",
    "POST https://shop.example/*",
  );
  const host = fc.mixedCase(
    fc.constantFrom("shop.example", "shop.example.", "shop.example:443", "ann:pw@shop.example"),
  );
  const path = fc.mixedCase(fc.constantFrom("/checkout", "//checkout", "/%63heckout", "/a/../checkout", "/checkout/"));
  const holds = (given, name, place, tail) => {
    expect(matches(given, "POST", `https://${name}${place}${tail}`)).toBe(true);
  };
  await fc.assert(fc.property(pattern, host, path, fc.constantFrom("", "?a=1", "#b"), holds), {
    seed: 6,
    numRuns: 500,
  });
});

test("other requests pass, and what is no pattern is refused", () => {
  expect(matches("POST https://shop.example/checkout*", "GET", "https://shop.example/checkout")).toBe(false);
  expect(matches("POST https://shop.example/checkout*", "POST", "https://shop.example/cart?next=/checkout")).toBe(
    false,
  );
  expect(matches("POST https://shop.example/pay", "POST", "https://shop.example/payslips")).toBe(false);
  expect(["/checkout", "POST shop.example/checkout", "https://shop.example/"].map(parseRequestPattern)).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});
