import { expect, test } from "vitest";
import { secretAskedFor } from "./secret-words.ts";

test.for([
  ["cardNumber", "cc-number"],
  ["Card security code", "cc-csc"],
  ["cvv2", "cc-csc"],
  ["Enter the 6-digit code", "one-time-code"],
  ["user_otp", "one-time-code"],
  ["Your PIN:", "current-password"],
  ["Shipping address", undefined],
  ["PIN code", undefined],
  ["Discount code", undefined],
  ["Passport number", undefined],
  ["Card note", undefined],
])("%s asks for %s", ([text, kind]) => {
  expect(secretAskedFor(text)).toBe(kind);
});
