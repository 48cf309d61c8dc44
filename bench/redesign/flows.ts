import { isDeepStrictEqual } from "node:util";
import type { Entry } from "./site.ts";

export type Values = Record<string, string>;

export interface Flow {
  /** Also the path of its first page. */
  name: string;
  taught: Values;
  /** For the first run on a redesign, and for the second. */
  runs: [Values, Values];
  /** What an agent sends to `browser_run` on that page, with the taught values. */
  lesson: object[];
  /** The one record that doing it with these values leaves. */
  meant(values: Values): Entry;
}

const fill = (name: string, value: string): object => ({ op: "fill", role: "textbox", name, value });
const select = (name: string, value: string): object => ({ op: "select", role: "combobox", name, values: [value] });
const click = (name: string): object => ({ op: "click", role: "button", name });

const guest = { firstName: "Ann", lastName: "Lee", email: "ann@example.test", date: "2031-03-14", guests: "2" };
const cancellation = { order: "A-1042", reason: "mistake" };
const profile = { displayName: "annie", city: "Bath", currency: "EUR" };

// Each ends in another kind of assertion: an address, a value, and a wording that a redesign may change.
export const FLOWS: Flow[] = [
  {
    name: "bookings",
    taught: guest,
    runs: [
      { firstName: "Bo", lastName: "Okafor", email: "bo@example.test", date: "2031-05-02", guests: "5" },
      { firstName: "Chloé", lastName: "Marsh", email: "cm@example.test", date: "2031-11-30", guests: "3" },
    ],
    lesson: [
      {
        actions: [
          fill("First name", guest.firstName),
          fill("Last name", guest.lastName),
          fill("Email", guest.email),
          fill("Date", guest.date),
          select("Guests", guest.guests),
          { op: "check", role: "radio", name: "Terrace" },
          click("Book table"),
          { op: "expect", url: "/bookings/done/*" },
        ],
      },
    ],
    meant: (values) => ({ did: "book", ...values, voucher: "", seating: "terrace" }),
  },
  {
    name: "orders",
    taught: cancellation,
    runs: [
      { order: "A-1045", reason: "late" },
      { order: "A-1041", reason: "price" },
    ],
    lesson: [
      { code: `await page.locator("tr", { hasText: "${cancellation.order}" }).getByText("Cancel").click()` },
      {
        actions: [
          select("Reason", cancellation.reason),
          click("Cancel order"),
          { op: "expect", gone: cancellation.order },
        ],
      },
    ],
    meant: (values) => ({ did: "cancel", ...values }),
  },
  {
    name: "settings",
    taught: profile,
    runs: [
      { displayName: "bo_o", city: "Porto", currency: "USD" },
      { displayName: "007", city: "Kyoto", currency: "JPY" },
    ],
    lesson: [
      {
        actions: [
          fill("Display name", profile.displayName),
          fill("City", profile.city),
          select("Currency", profile.currency),
          { op: "check", role: "checkbox", name: "Weekly digest" },
          click("Save changes"),
          { op: "expect", text: "Settings saved" },
        ],
      },
    ],
    meant: (values) => ({ did: "save", ...values, company: "Acme", digest: "true", isPublic: "false" }),
  },
];

export interface Verdict {
  /** The site has the record that was meant. */
  done: boolean;
  /** Every other record, a second copy of the right one included. */
  wrong: Entry[];
  /** Whether the run said that it had succeeded. */
  claimed: boolean;
  /** Why it stopped, in its own words. */
  stop?: string;
}

export function judge(flow: Flow, values: Values, records: Entry[]): Pick<Verdict, "done" | "wrong"> {
  const right = records.findIndex((entry) => isDeepStrictEqual(entry, flow.meant(values)));
  return { done: right >= 0, wrong: records.filter((_, index) => index !== right) };
}
