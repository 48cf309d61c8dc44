import { expect, test } from "vitest";
import { isOnPage } from "./check-claim.ts";

const PAGE = `Paid in full | https://inn.example/paid-in-full
# Room 4 is booked
[3 textbox "Note" ="Refund ] sent"] [4 "See your stays"]
(2 of 2 matching lines.)`;

test.for([
  ["room 4 is booked", true],
  ["See your stays", true],
  ["Room 5 is booked", false],
  ["Paid in full", false],
  ["sent", false],
  ["matching lines", false],
  ["4", false],
])("%s", ([quote, found]) => expect(isOnPage(quote, PAGE)).toBe(found));
