import { datePicker, longDate } from "./date-picker.js";
import { field, form, h, link } from "./dom.js";

const p = (text, look = false) => h("p", { class: look }, text);
const query = (name) => new URLSearchParams(location.search).get(name);
const summary = ({ party, date, time }) => `Table for ${party} on ${longDate(date)} at ${time}`;
const bookingOf = (guest) => guest.bookings.find(({ id }) => String(id) === query("booking"));
const options = (values, chosen) => values.map((value) => h("option", { selected: value === chosen }, value));

/** Each page is its heading, then its content. */
export const OPEN_PAGES = {
  "/": () => [
    "Supper under the moon",
    p("Twelve tables, a short menu that follows the market, and a terrace that stays open late."),
    p("Open every evening from 18:00 to 23:00."),
    link("/book", "Reserve your evening", "primary"),
  ],
  "/login": ({ demoEmail }) => [
    "Sign in",
    form(
      { action: "/login", submit: "Sign in", next: () => `/login/code${location.search}` },
      field("Email", h("input", { name: "email", type: "email", required: true, placeholder: demoEmail })),
      field("Password", h("input", { name: "password", type: "password", required: true })),
    ),
    p(`This is a demo. Sign in as ${demoEmail}; the password is in the terminal that started it.`, "hint"),
  ],
  "/login/code": () => [
    "Enter your code",
    form(
      { action: "/code", submit: "Verify", next: () => (query("next") in GUEST_PAGES ? query("next") : "/account") },
      field("One-time code", h("input", { name: "code", inputmode: "numeric", autocomplete: "one-time-code" })),
    ),
    p("This is a demo, so the six digits went to the terminal that started it.", "hint"),
  ],
};

export const GUEST_PAGES = {
  "/book": () => [
    "Book a table",
    form(
      { action: "/bookings", submit: "Confirm booking", next: ({ id }) => `/booking?booking=${id}` },
      datePicker("date"),
      field("Guests", h("select", { name: "party" }, options(["1", "2", "3", "4", "5", "6", "7", "8"], "4"))),
      field("Time", h("select", { name: "time" }, options(["18:00", "19:00", "20:00", "21:00"], "19:00"))),
    ),
  ],
  "/booking": ({ guest }) => {
    const booking = bookingOf(guest);
    if (!booking) return ["We have no such booking"];
    const heading = booking.status === "confirmed" ? "Your table is booked" : "Your booking is cancelled";
    return [heading, p(summary(booking), "card"), link("/account", "Back to your account")];
  },
  "/booking/cancel": ({ guest }) => {
    const booking = bookingOf(guest);
    if (!booking) return ["We have no such booking"];
    const next = () => `/booking${location.search}`;
    const action = `/bookings/${booking.id}/cancel`;
    return ["Cancel this booking?", p(summary(booking), "card"), form({ action, submit: "Yes, cancel it", next })];
  },
  "/account": ({ guest }) => {
    const upcoming = guest.bookings.filter(({ status }) => status === "confirmed");
    const row = (booking) => {
      const attributes = { href: `/booking/cancel?booking=${booking.id}`, "aria-label": `Cancel: ${summary(booking)}` };
      return h("p", { class: "card" }, summary(booking), h("a", attributes, "Cancel"));
    };
    return [
      "Your account",
      h("h2", {}, "Bookings"),
      upcoming.length > 0 ? upcoming.map(row) : p("You have no upcoming bookings."),
      h("h2", {}, "Wine club"),
      link("/club", "Your membership"),
    ];
  },
  "/club": ({ guest }) =>
    guest.subscription === "active"
      ? ["Wine club", p("Three bottles a month from our cellar, for €39.", "card"), link("/club/plan", "Manage plan")]
      : ["Your subscription is cancelled", p("No more boxes will be sent, and nothing more will be charged.")],
  "/club/plan": () => [
    "Your plan",
    p("Cellar box, billed on the first of each month.", "card"),
    link("/club/leave", "Thinking of leaving?"),
  ],
  "/club/leave": () => [
    "Before you go",
    p("Next month's box has the Jura white that everyone asks about."),
    link("/club", "Keep my membership"),
    form({ action: "/subscription/cancel", submit: "Cancel subscription", next: () => "/club" }),
  ],
};
