import { randomUUID } from "node:crypto";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { bearerAuth } from "hono/bearer-auth";
import { getCookie, setCookie } from "hono/cookie";
import { html } from "hono/html";
import { listen, type Listening } from "../shared/listen.ts";
import { API_KEY } from "../shared/site-api.ts";
import { adminRoutes } from "./admin.ts";
import { page, type Html } from "./layout.ts";
import { seedRecords, STAFF, type DeskRecords } from "./records.ts";
import { ticketRoutes } from "./tickets.ts";

const signInPage = (fault = ""): Html =>
  page(
    "Sign in",
    html`<form method="post" action="/login">
      ${fault && html`<p class="warning" role="alert">${fault}</p>`}
      <label>Username <input name="name" required /></label>
      <label>Password <input name="password" type="password" required /></label>
      <button>Sign in</button>
    </form>`,
  );

function apiRoutes(records: DeskRecords): Hono {
  return new Hono()
    .use(bearerAuth({ token: API_KEY }))
    .get("/tickets/:id", (c) => {
      const ticket = records.tickets.find(({ id }) => String(id) === c.req.param("id"));
      return c.json({ ticket, user: records.users.find(({ email }) => email === ticket?.requester) });
    })
    .post("/reseed", (c) => c.json(Object.assign(records, seedRecords())));
}

/** Starts the demo support desk on loopback. */
export async function startDesk(port = 0): Promise<Listening & { records: DeskRecords }> {
  const [records, session] = [seedRecords(), randomUUID()];
  const app = new Hono()
    .route("/api", apiRoutes(records))
    .get("/style.css", serveStatic({ root: `${import.meta.dirname}/public` }))
    .post("/login", async (c) => {
      const { name, password } = await c.req.parseBody();
      if (name !== STAFF.name || password !== STAFF.password) return c.html(signInPage("Those do not match."), 401);
      setCookie(c, "desk_session", session, { httpOnly: true, sameSite: "Lax" });
      return c.redirect("/", 303);
    })
    .use(async (c, next) => (getCookie(c, "desk_session") === session ? next() : c.html(signInPage())))
    .route("/", ticketRoutes(records))
    .route("/admin", adminRoutes(records));
  return { ...(await listen(app, port)), records };
}
