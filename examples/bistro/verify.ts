import type { Verify } from "windowseat";
import { z } from "zod";
import { readApi } from "../shared/site-api.ts";
import { readRequest, WEEKDAYS } from "./request.ts";
import { BISTRO_URL } from "./settings.ts";

const recordsSchema = z.object({
  subscription: z.string(),
  bookings: z.array(z.object({ id: z.number(), date: z.string(), party: z.number(), status: z.string() })),
});

/** Holds the booking whose page the agent ended on against the bistro's records, and against what was asked. */
export const verify: Verify = async ({ task, url }) => {
  const { wants, party, weekday } = readRequest(task);
  // The records say nothing about a question, so there a quote from the page has to do.
  if (!wants || wants === "hours") return null;
  const { bookings, subscription } = await readApi(`${BISTRO_URL}/api/records`, recordsSchema);
  if (wants === "unsubscribe")
    return { ok: subscription === "cancelled", evidence: `The subscription is ${subscription}.` };

  const booking = bookings.find(({ id }) => String(id) === URL.parse(url)?.searchParams.get("booking"));
  if (!booking) return { ok: false, evidence: "This page shows no booking that is on record. End on its own page." };
  const day = WEEKDAYS[new Date(booking.date).getUTCDay()];
  const isAsAsked = booking.party === (party ?? booking.party) && day === (weekday ?? day);
  return {
    ok: isAsAsked && booking.status === (wants === "booking" ? "confirmed" : "cancelled"),
    evidence: `Booking ${booking.id}, for ${booking.party} on ${day} ${booking.date}, is ${booking.status}.`,
  };
};
