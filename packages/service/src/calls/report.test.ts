import { expect, test } from "vitest";
import { hasSubmitted } from "./report.ts";

test.for([
  ["https://www.shop.co.uk/cart", "POST https://api.shop.co.uk/orders", true],
  ["https://www.shop.co.uk/cart", "POST https://metrics.other.co.uk/collect", false],
  ["https://shop.github.io/", "POST https://other.github.io/collect", false],
  ["http://10.0.1.5/", "POST http://192.168.1.5/collect", false],
])("on %s, %s counts as the job's own submit: %s", ([url, request, counts]) => {
  expect(hasSubmitted({ url, effect: { sent: [{ request }] } })).toBe(counts);
});
