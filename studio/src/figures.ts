export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString("en")}\u00a0${noun}${amount === 1 ? "" : "s"}`;
}

export function duration(ms: number): string {
  return ms < 999.5 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`;
}

/** The time from `now` until an ISO 8601 time, as on a stopwatch. */
export function timeUntil(time: string, now: number): string {
  const seconds = Math.max(0, Math.floor((Date.parse(time) - now) / 1000));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return hours > 0 ? `${hours} h ${minutes} min` : `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

/** The time of day, after the date unless that is today's. */
export function moment(time: string): string {
  const date = new Date(time);
  const today = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(undefined, today ? { timeStyle: "medium" } : { dateStyle: "medium", timeStyle: "short" });
}
