/** What the scripted model does next: call a tool, or answer. */
export type Move = { say: string; call?: { name: string; args: Record<string, unknown> } };

/** Chooses a move from a whole page, as `browser_snapshot` writes it. Undefined when the page is not one it knows. */
export type Errand = (page: string) => Move | undefined;

const NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight"];
const WEEKDAYS = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];

/** The id of the first enabled control whose name starts with `name`. */
export function idOf(page: string, name: string, containing = ""): number | undefined {
  for (const [, id, label = "", states = ""] of page.matchAll(/(?<!\\)\[(\d+) (?:\w+ )?"([^"]*)"([^\]]*)\]/g)) {
    if (label.startsWith(name) && label.includes(containing) && !states.includes("disabled")) return Number(id);
  }
  return undefined;
}

export function run(say: string, ...actions: object[]): Move {
  return { say, call: { name: "browser_run", args: { actions } } };
}

/** Clicks the first of `names` that the page has. */
function follow(page: string, ...names: string[]): Move | undefined {
  const id = names.map((name) => idOf(page, name)).find((found) => found !== undefined);
  return id === undefined ? undefined : run("", { op: "click", id });
}

const tableOn = (page: string): string => /Table (for \d+ on .+? at \d\d:\d\d)/.exec(page)?.[1] ?? "";

function book(party: number, weekday: string): Errand {
  return (page) => {
    if (page.includes("# Your table is booked")) return { say: `Your table ${tableOn(page)} is booked.` };
    if (!page.includes("# Book a table")) return follow(page, "Book a table");
    const calendarIsOpen = idOf(page, "Next month") !== undefined;
    if (!calendarIsOpen) return follow(page, "Choose a date");
    const day = idOf(page, weekday);
    if (day === undefined) return follow(page, "Next month");
    return run(
      `${weekday} is free, so I'll book it.`,
      { op: "click", id: day },
      { op: "select", id: idOf(page, "Guests"), values: [String(party)] },
      { op: "click", id: idOf(page, "Confirm booking") },
    );
  };
}

function cancelBooking(weekday = ""): Errand {
  return (page) => {
    if (page.includes("# Your booking is cancelled")) return { say: `Your table ${tableOn(page)} is cancelled.` };
    if (!page.includes("# Your account")) return follow(page, "Yes, cancel it", "Account");
    const id = idOf(page, "Cancel: ", weekday);
    if (id === undefined) return { say: `I found no booking to cancel${weekday && ` on a ${weekday}`}.` };
    return run("", { op: "click", id });
  };
}

const cancelSubscription: Errand = (page) =>
  page.includes("# Your subscription is cancelled")
    ? { say: "Your wine club subscription is cancelled." }
    : follow(page, "Cancel subscription", "Thinking of leaving?", "Manage plan", "Your membership", "Account");

export function errandFor(request: string): Errand | undefined {
  const text = request.toLowerCase();
  const tomorrow = text.includes("tomorrow") ? WEEKDAYS[(new Date().getDay() + 1) % 7] : undefined;
  const weekday = WEEKDAYS.find((day) => text.includes(day.toLowerCase())) ?? tomorrow;
  if (/\b(cancel|unsubscribe)\b/.test(text)) {
    return /subscri|membership|club/.test(text) ? cancelSubscription : cancelBooking(weekday);
  }
  const size = new RegExp(`\\b(?:for|of) ([1-8]|${NUMBERS.join("|")})\\b`).exec(text)?.[1];
  return size && weekday ? book(Number(size) || NUMBERS.indexOf(size) + 1, weekday) : undefined;
}
