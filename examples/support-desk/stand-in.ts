import { browse, finish, follow, idOf, run, type Move, type Script } from "../shared/script.ts";
import { DESK_URL } from "./settings.ts";
import { ticketIn } from "./verify.ts";

const REPLY = "We have reset your password. A link to choose a new one is on its way to your recovery address.";

function submit(page: string, fields: Record<string, string>, button: string): Move {
  const fills = Object.entries(fields).map(([name, value]) => ({ op: "fill", id: idOf(page, name), value }));
  return run(...fills, { op: "click", id: idOf(page, button) });
}

function onTicket(page: string, ticket: string, wasReset: boolean): Move | undefined {
  const quote = "Status: Resolved";
  if (page.includes(quote)) return finish("succeeded", `Ticket ${ticket} is answered and resolved.`, { quote });
  if (!/password/i.test(page)) return finish("escalated", `Ticket ${ticket} is not about a password.`);
  if (!wasReset) return follow(page, "Admin");
  return page.includes("Helpdesk replied") ? follow(page, "Resolve") : submit(page, { "Your reply": REPLY }, "Send");
}

function inAdmin(page: string, ticket: string, email: string): Move | undefined {
  const block = /Reason for the block: (.+)/.exec(page)?.[1];
  if (block) return finish("escalated", `The account of ${email} is blocked, so I changed nothing. ${block}`);
  if (idOf(page, "Ticket number")) return submit(page, { "Ticket number": ticket }, "Reset and send");
  if (!page.includes("# Users")) return follow(page, "Reset password");
  if (page.includes("Look a user up")) return submit(page, { "Name or email": email }, "Look up");
  // The search also finds addresses that only contain this one.
  const id = idOf(page.split("\n").find((row) => row.includes(`|${email}|`)) ?? "", "");
  return id === undefined ? undefined : run({ op: "click", id });
}

/** It knows the desk's wording. The requester, the state of the account and every id come from results. */
export const standIn: Script = (scene) => {
  const ticket = ticketIn(scene.task);
  if (!ticket) return finish("question", 'I am a scripted stand-in for a model. Name a ticket: "Handle ticket 101".');
  const seen = scene.results.map(({ text }) => text).join("\n");
  const email = /From (\S+@\S+)/.exec(seen)?.[1] ?? "";
  const wasReset = seen.includes(`Password reset for ticket #${ticket}.`);
  return browse(scene, DESK_URL, (page) => {
    if (page.includes("# Sign in"))
      return submit(page, { Username: "helpdesk", Password: "{{DESK_PASSWORD}}" }, "Sign in");
    if (page.includes("# Tickets")) return follow(page, `#${ticket} `);
    if (page.startsWith(`#${ticket} `)) return onTicket(page, ticket, wasReset);
    return wasReset ? follow(page, "Tickets") : inAdmin(page, ticket, email);
  });
};
