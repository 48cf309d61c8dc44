import { z } from "zod";
import { readApi } from "../shared/site-api.ts";
import { ticketSchema, userSchema } from "./records.ts";
import { DESK_URL } from "./settings.ts";

const answerSchema = z.object({ ticket: ticketSchema.optional(), user: userSchema.optional() });

export const ticketIn = (task: string): string | undefined => /\b\d{3,}\b/.exec(task)?.[0];

/** What the desk's API says of a ticket. One about a password also needs its requester's to have been reset. */
export async function checkTicket(id: string): Promise<{ ok: boolean; evidence: string }> {
  const { ticket, user } = await readApi(`${DESK_URL}/api/tickets/${id}`, answerSchema);
  if (!ticket) return { ok: false, evidence: `There is no ticket ${id}.` };
  const wasReset = user?.resets.includes(ticket.id) ?? false;
  const { status, replies, requester, body } = ticket;
  return {
    ok: status === "Resolved" && replies.length > 0 && (wasReset || !/password/i.test(body)),
    evidence: `Ticket ${id} is ${status}. Replies: ${replies.length}. The password of ${requester} was ${wasReset ? "" : "not "}reset.`,
  };
}
