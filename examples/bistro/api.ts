import { randomInt, randomUUID } from "node:crypto";
import { Hono } from "hono";
import { bearerAuth } from "hono/bearer-auth";
import { getCookie, setCookie } from "hono/cookie";
import { HTTPException } from "hono/http-exception";
import { z } from "zod";
import { API_KEY } from "../shared/site-api.ts";
import { ACCOUNT, type Booking, type BistroRecords } from "./records.ts";

/** No expiry date, so that it is a session cookie: the kind that a browser forgets when it stops. */
const COOKIE = { httpOnly: true, sameSite: "Lax", path: "/" } as const;

const loginSchema = z.object({ email: z.string().trim().toLowerCase(), password: z.string() });
const codeSchema = z.object({ code: z.string().trim() });
const bookingSchema = z.object({
  date: z.iso.date(),
  time: z.iso.time({ precision: -1 }),
  party: z.coerce.number().int().min(1).max(8),
});

export function bistroApi(records: BistroRecords, onCode: (code: string) => void): Hono {
  const awaitedCodes = new Map<string, string>();
  const sessions = new Set<string>();
  const api = new Hono();
  api.onError((error, c) =>
    error instanceof HTTPException ? error.getResponse() : c.json({ error: "Please fill in every field." }, 400),
  );

  api.post("/login", async (c) => {
    const { email, password } = loginSchema.parse(await c.req.json());
    if (email !== ACCOUNT.email || password !== ACCOUNT.password) {
      return c.json({ error: "That email and password do not match." }, 401);
    }
    const [attempt, code] = [randomUUID(), String(randomInt(100_000, 1_000_000))];
    awaitedCodes.set(attempt, code);
    records.codes.push(code);
    onCode(code);
    setCookie(c, "bistro_attempt", attempt, COOKIE);
    return c.json({});
  });

  api.post("/code", async (c) => {
    const attempt = getCookie(c, "bistro_attempt") ?? "";
    if (codeSchema.parse(await c.req.json()).code !== awaitedCodes.get(attempt)) {
      return c.json({ error: "That is not the code we sent." }, 401);
    }
    awaitedCodes.delete(attempt);
    const session = randomUUID();
    sessions.add(session);
    records.logins += 1;
    setCookie(c, "bistro_session", session, COOKIE);
    return c.json({});
  });

  api.get("/me", (c) => {
    const { bookings, subscription } = records;
    const signedIn = sessions.has(getCookie(c, "bistro_session") ?? "");
    return c.json({
      demoEmail: ACCOUNT.email,
      guest: signedIn ? { name: ACCOUNT.name, bookings, subscription } : null,
    });
  });

  api.get("/records", bearerAuth({ token: API_KEY }), (c) =>
    c.json({ bookings: records.bookings, subscription: records.subscription }),
  );

  api.use(async (c, next) =>
    sessions.has(getCookie(c, "bistro_session") ?? "") ? next() : c.json({ error: "Please sign in first." }, 401),
  );

  api.post("/bookings", async (c) => {
    const wanted = bookingSchema.parse(await c.req.json());
    const booking: Booking = { id: records.bookings.length + 1, ...wanted, status: "confirmed" };
    records.bookings.push(booking);
    return c.json(booking);
  });

  api.post("/bookings/:id/cancel", (c) => {
    const booking = records.bookings.find(({ id }) => String(id) === c.req.param("id"));
    if (!booking) return c.json({ error: "We have no such booking." }, 404);
    booking.status = "cancelled";
    return c.json(booking);
  });

  api.post("/subscription/cancel", (c) => {
    records.subscription = "cancelled";
    return c.json({});
  });

  return api;
}
