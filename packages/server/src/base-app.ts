import { asWindowseatError, ERROR_STATUS, WindowseatError } from "@windowseat/protocol";
import { Hono, type Context } from "hono";
import { routePath } from "hono/route";
import { secureHeaders } from "hono/secure-headers";
import { requireKnownHost, requireOwnOrigin, type Address } from "./guards.ts";

function answerError(thrown: unknown, c: Context): Response {
  const { code, message } = asWindowseatError(thrown);
  // The route's pattern and not its path, which may hold a link.
  if (code === "internal") console.error(`windowseat: ${c.req.method} ${routePath(c, -1)} failed: ${message}`);
  return Response.json({ error: { code, message } }, { status: ERROR_STATUS[code], headers: c.res.headers });
}

/** What every server of ours starts from: strict headers, the Host and Origin checks, and one shape of error. */
export function baseApp(address: Address): Hono {
  const [self, none] = [["'self'"], ["'none'"]];
  return new Hono()
    .use(
      secureHeaders({
        contentSecurityPolicy: {
          defaultSrc: none,
          scriptSrc: self,
          styleSrc: self,
          connectSrc: self,
          imgSrc: [...self, "data:"],
          baseUri: none,
          formAction: none,
          frameAncestors: none,
        },
        referrerPolicy: "no-referrer",
        xFrameOptions: "DENY",
        // That is for whoever owns the domain and its TLS to decide.
        strictTransportSecurity: false,
      }),
    )
    .use((c, next) => {
      c.header("cache-control", "no-store");
      return next();
    })
    .use(requireKnownHost(address), requireOwnOrigin(address))
    .notFound((c) =>
      answerError(new WindowseatError("not_found", "There is no such route. docs/http.md lists them."), c),
    )
    .onError(answerError);
}
