// The app that the coding agent works on: a sign-up form, to which it has just added the choice of a plan.
import { once } from "node:events";
import { createServer } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";
import { html } from "hono/html";
import { z } from "zod";

const accountSchema = z.object({ email: z.email(), password: z.string().min(8), plan: z.enum(["Solo", "Team"]) });

export interface App extends Disposable {
  url: string;
  port: number;
  accounts: z.infer<typeof accountSchema>[];
  /** Makes the slip that a later change might: the form sends the plan under a name that the server does not read. */
  breakForm(): void;
}

export async function startApp(): Promise<App> {
  const accounts: App["accounts"] = [];
  let planField = "plan";
  const routes = new Hono()
    .get("/", (c) =>
      c.html(
        html`<!doctype html><title>Sign up</title>
          <h1>Sign up</h1>
          <form method="post" action="/accounts">
            <p>
              <label>Email <input name="email" type="email" required /></label>
            </p>
            <p>
              <label>Password <input name="password" type="password" required /></label>
            </p>
            <p>
              <label for="plan">Plan</label>
              <select id="plan" name="${planField}">
                <option>Solo</option>
                <option>Team</option>
              </select>
            </p>
            <button>Create account</button>
          </form>`,
      ),
    )
    .post("/accounts", async (c) => {
      const account = accountSchema.safeParse(await c.req.parseBody()).data;
      if (!account) return c.html("<h1>Something is missing</h1>", 400);
      accounts.push(account);
      return c.html(
        html`<h1>Welcome</h1>
          <p>You are on the ${account.plan} plan.</p>`,
      );
    });
  const listener = getRequestListener(routes.fetch, { overrideGlobalObjects: false });
  const server = createServer((request, response) => void listener(request, response)).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = z.object({ port: z.number() }).parse(server.address());
  return {
    url: `http://localhost:${port}`,
    port,
    accounts,
    breakForm: () => void (planField = "tier"),
    [Symbol.dispose]: () => server.close().closeAllConnections(),
  };
}
