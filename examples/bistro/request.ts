const NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight"];
export const WEEKDAYS = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];

export interface Request {
  wants?: "booking" | "cancellation" | "unsubscribe" | "hours";
  party?: number;
  weekday?: string;
}

/** As much of a person's message as a few patterns can tell. */
export function readRequest(message: string): Request {
  const text = message.toLowerCase();
  const tomorrow = text.includes("tomorrow") ? WEEKDAYS[(new Date().getDay() + 1) % 7] : undefined;
  const weekday = WEEKDAYS.find((day) => text.includes(day.toLowerCase())) ?? tomorrow;
  const size = new RegExp(`\\b(?:for|of) ([1-8]|${NUMBERS.join("|")})\\b(?!:| ?[ap]m)`).exec(text)?.[1];
  const party = size ? Number(size) || NUMBERS.indexOf(size) + 1 : undefined;
  if (/\b(cancel|unsubscribe)\b/.test(text))
    return { wants: /subscri|membership|club/.test(text) ? "unsubscribe" : "cancellation", weekday };
  if (party || /\b(book|reserve)\b/.test(text)) return { wants: "booking", party, weekday };
  return /\b(open|hours)\b/.test(text) ? { wants: "hours" } : {};
}
