import { Hono } from "hono";
import { html } from "hono/html";
import { z } from "zod";
import { badge, page, table, type Html } from "./layout.ts";
import type { DeskRecords, User } from "./records.ts";

const resetSchema = z.object({ ticket: z.coerce.number().int().positive() });

const statusOf = ({ blocked }: User): Html => badge(blocked ? "Blocked" : "Active");

function usersPage(users: User[], query: string): Html {
  const found = users.filter(({ name, email }) => `${name} ${email}`.toLowerCase().includes(query.toLowerCase()));
  const rows = found.map((user) => [html`<a href="/admin/users/${user.id}">${user.name}</a>`, user.email, user.team]);
  return page(
    "Users",
    html`<form class="row">
        <label>Name or email <input name="q" value="${query}" required /></label>
        <button>Look up</button>
      </form>
      ${query ? table(["Name", "Email", "Team"], rows) : html`<p>Look a user up to see their account.</p>`}`,
  );
}

function userPage(user: User): Html {
  const unblock = html`<p class="warning">Reason for the block: ${user.blocked}</p>
    <form method="post" action="/admin/users/${user.id}/unblock"><button class="plain">Unblock</button></form>`;
  const reset = html`<button onclick="document.querySelector('dialog').showModal()">Reset password</button>
    <dialog aria-labelledby="question">
      <h2 id="question">Reset the password of ${user.name}?</h2>
      <p>The old one stops working, and a link to choose another goes to their recovery address.</p>
      <form method="post" action="/admin/users/${user.id}/reset">
        <label>Ticket number <input name="ticket" type="number" min="1" required /></label>
        <button>Reset and send link</button>
        <button class="plain" formmethod="dialog" formnovalidate>Cancel</button>
      </form>
    </dialog>`;
  return page(
    user.name,
    html`<article>
        <p>${user.email} · ${user.team}</p>
        <p>Account: ${statusOf(user)}</p>
        ${user.resets.map((ticket) => html`<p>Password reset for ticket #${ticket}.</p>`)}
      </article>
      ${user.blocked ? unblock : reset}`,
  );
}

export function adminRoutes(records: DeskRecords): Hono {
  const find = (id: string): User | undefined => records.users.find((user) => String(user.id) === id);
  return new Hono()
    .get("/", (c) => c.html(usersPage(records.users, c.req.query("q")?.trim() ?? "")))
    .get("/users/:id", (c) => {
      const user = find(c.req.param("id"));
      return user ? c.html(userPage(user)) : c.notFound();
    })
    .post("/users/:id/reset", async (c) => {
      const user = find(c.req.param("id"));
      if (!user) return c.notFound();
      const form = resetSchema.safeParse(await c.req.parseBody()).data;
      if (form && !user.blocked) user.resets.push(form.ticket);
      return c.redirect(`/admin/users/${user.id}`, 303);
    })
    .post("/users/:id/unblock", (c) => {
      const user = find(c.req.param("id"));
      if (!user) return c.notFound();
      user.blocked = undefined;
      return c.redirect(`/admin/users/${user.id}`, 303);
    });
}
