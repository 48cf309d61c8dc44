import { finish, follow, idOf, run, type Move } from "../shared/script.ts";
import { readRequest } from "./request.ts";

/** Chooses a move from a page. Undefined when the page is not one it knows. */
export type Errand = (page: string) => Move | undefined;

const tableOn = (page: string): string => /Table (for \d+ on .+? at \d\d:\d\d)/.exec(page)?.[1] ?? "";

function doneIf(page: string, quote: string, summary: string): Move | undefined {
  return page.includes(`# ${quote}`) ? finish("succeeded", summary, { quote }) : undefined;
}

function book(party: number, weekday: string): Errand {
  return (page) => {
    if (!page.includes("# Book a table"))
      return (
        doneIf(page, "Your table is booked", `Your table ${tableOn(page)} is booked.`) ?? follow(page, "Book a table")
      );
    const calendarIsOpen = idOf(page, "Next month") !== undefined;
    if (!calendarIsOpen) return follow(page, "Choose a date");
    const day = idOf(page, weekday);
    if (day === undefined) return follow(page, "Next month");
    const fillIn = run(
      { op: "click", id: day },
      { op: "select", id: idOf(page, "Guests"), values: [String(party)] },
      { op: "click", id: idOf(page, "Confirm booking") },
    );
    return { ...fillIn, say: `${weekday} is free, so I'll book it.` };
  };
}

function cancelBooking(weekday = ""): Errand {
  return (page) => {
    if (!page.includes("# Your account"))
      return (
        doneIf(page, "Your booking is cancelled", `Your table ${tableOn(page)} is cancelled.`) ??
        follow(page, "Yes, cancel it", "Account")
      );
    const id = idOf(page, "Cancel: ", weekday);
    if (id === undefined) return finish("failed", `I found no booking to cancel${weekday && ` on a ${weekday}`}.`);
    return run({ op: "click", id });
  };
}

const cancelSubscription: Errand = (page) =>
  doneIf(page, "Your subscription is cancelled", "Your wine club subscription is cancelled.") ??
  follow(page, "Cancel subscription", "Thinking of leaving?", "Manage plan", "Your membership", "Account");

const tellHours: Errand = (page) => {
  const quote = /Open .+?\./.exec(page)?.[0];
  return quote ? finish("succeeded", `The site says: ${quote}`, { quote }) : undefined;
};

export function errandFor(task: string): Errand | undefined {
  const { wants, party, weekday } = readRequest(task);
  if (wants === "unsubscribe") return cancelSubscription;
  if (wants === "cancellation") return cancelBooking(weekday);
  if (wants === "hours") return tellHours;
  return party && weekday ? book(party, weekday) : undefined;
}
