import * as fc from "fast-check";
import { expect, test } from "vitest";
import { quotedStatements, statementsOf } from "./statements.ts";

const PAGE = String.raw`Paid in full | https://inn.example/paid-in-full
Tabs: 0 (this one), 1 "All done"
# Room 4 is booked
No booking confirmed
Status: unconfirmed
Paid $1,000. Thank you! A receipt is on its way.
Balance -20
Order shipped?
<alert> Payment declined [7 button "Book"] </alert>
[3 textbox "Note" ="Refund ] sent"][4 "See your stays"]
Read [5 "the terms"] before you come [6 "Print"]
|[8 "Ann"]|Friday|Cancelled|[9 "Edit"]|
# [10 "Top story"]
Price ~~$30~~ $20
ご予約が確定しました。ありがとうございます。
(2 of 2 matching lines.)`;

const proves = (quote, page = PAGE) => quotedStatements(quote, statementsOf(page)).length > 0;

test.for([
  "room 4 is booked.",
  "# Room 4 is booked",
  "No booking confirmed",
  "Paid $1,000",
  "Paid $1,000. Thank you!",
  "Room 4 is booked\nNo booking confirmed",
  "Payment declined",
  "Read the terms before you come",
  "Ann | Friday | Cancelled",
  '|[8 "Ann"]|Friday|Cancelled|[9 "Edit"]|',
  "Top story",
  "Price $20",
  "ご予約が確定しました",
])("%j is a whole statement of the page", (quote) => expect(proves(quote)).toBe(true));

test.for([
  "confirmed",
  "Booking confirmed",
  "Status: confirmed",
  "Paid $10.00",
  "Paid $1.000",
  "Paid €1,000",
  "Balance 20",
  "Order shipped",
  "Book",
  "See your stays",
  "Refund sent",
  "Cancelled",
  "Price $30",
  "Paid in full",
  "All done",
  "2 of 2 matching lines",
  "",
])("%j is not", (quote) => expect(proves(quote)).toBe(false));

test("in a list of changes, only what has come counts", () => {
  const view = "Inn | https://inn.example/\nChanged:\n- Your room is booked\n  Name\n+ Your room is cancelled";
  expect(statementsOf(view, true).map(({ text }) => text)).toEqual(["Your room is cancelled"]);
});

test("a line proves itself, and nothing that lacks a word of it or changes a digit", () => {
  const word = fc.oneof(fc.stringMatching(/^[a-z]{3,8}$/), fc.stringMatching(/^\$?[1-8]\d{0,2}([.,]\d{2,3})?$/));
  const property = fc.property(fc.array(word, { minLength: 2, maxLength: 8 }), fc.nat(), (words, pick) => {
    const line = words.join(" ");
    const page = `Title | https://inn.example/\n${line}`;
    expect(proves(line.toUpperCase(), page)).toBe(true);
    expect(proves(words.toSpliced(pick % words.length, 1).join(" "), page)).toBe(false);
    if (/\d/.test(line)) expect(proves(line.replace(/\d/, "9"), page)).toBe(false);
    if (/\d[.,]\d/.test(line)) expect(proves(line.replace(/[.,]/, ""), page)).toBe(false);
  });
  void fc.assert(property, { seed: 13, numRuns: 300 });
});

test("links that stand side by side stay separate words", () => {
  expect(statementsOf('Title\nSent to [1 "Ann"][2 "Bo"] today')).toMatchObject([{ text: "Sent to Ann Bo today" }]);
});
