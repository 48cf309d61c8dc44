import { Hono } from "hono";
import { html } from "hono/html";
import { z } from "zod";
import { badge, page, table, type Html } from "./layout.ts";
import type { DeskRecords, Ticket } from "./records.ts";

const replySchema = z.object({ reply: z.string().trim().min(1) });

function queuePage(tickets: Ticket[]): Html {
  const rows = tickets.map(({ id, subject, requester, status }) => [
    html`<a href="/tickets/${id}">#${id} ${subject}</a>`,
    requester,
    badge(status),
  ]);
  return page("Tickets", table(["Ticket", "Requester", "Status"], rows));
}

function ticketPage({ id, subject, requester, body, status, replies }: Ticket): Html {
  const actions = html`<form method="post" action="/tickets/${id}/replies">
      <label>Your reply <textarea name="reply" rows="3" required></textarea></label>
      <button>Send reply</button>
    </form>
    <form method="post" action="/tickets/${id}/resolve"><button class="plain">Resolve</button></form>`;
  return page(
    `#${id} ${subject}`,
    html`<p>Status: ${badge(status)}</p>
      <article>
        <small>From ${requester}</small>
        <p>${body}</p>
      </article>
      ${replies.map(
        (reply) =>
          html`<article class="reply">
            <small>Helpdesk replied</small>
            <p>${reply}</p>
          </article>`,
      )}
      ${status === "Open" ? actions : ""}`,
  );
}

export function ticketRoutes(records: DeskRecords): Hono {
  const find = (id: string): Ticket | undefined => records.tickets.find((ticket) => String(ticket.id) === id);
  return new Hono()
    .get("/", (c) => c.html(queuePage(records.tickets)))
    .get("/tickets/:id", (c) => {
      const ticket = find(c.req.param("id"));
      return ticket ? c.html(ticketPage(ticket)) : c.notFound();
    })
    .post("/tickets/:id/replies", async (c) => {
      const ticket = find(c.req.param("id"));
      if (!ticket) return c.notFound();
      const form = replySchema.safeParse(await c.req.parseBody()).data;
      if (form) ticket.replies.push(form.reply);
      return c.redirect(`/tickets/${ticket.id}`, 303);
    })
    .post("/tickets/:id/resolve", (c) => {
      const ticket = find(c.req.param("id"));
      if (!ticket) return c.notFound();
      ticket.status = "Resolved";
      return c.redirect(`/tickets/${ticket.id}`, 303);
    });
}
