import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { vi } from "vitest";
import { defineBrowser, type BrowserOptions } from "windowseat";

/**
 * A one-button site that counts bookings by the `?desk=` of its address, and a real browser that may reach it.
 * `/join` sets a cookie, which later pages show.
 */
export async function openBookingDesk(options: BrowserOptions = {}) {
  const bookings: string[] = [];
  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url ?? "/", "http://localhost");
    if (request.method === "POST") bookings.push(searchParams.get("desk") ?? "");
    if (pathname === "/join") response.setHeader("set-cookie", "member=yes");
    response.setHeader("content-type", "text/html");
    response.end(`<title>Desk</title><h1>${request.headers.cookie ? "Hello, member" : "Hello, stranger"}</h1>
      <form method="post"><button>Book</button></form>`);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  const dataDir = mkdtempSync(join(tmpdir(), "windowseat-desk-"));
  vi.stubEnv("WINDOWSEAT_DATA_DIR", dataDir);
  const browser = defineBrowser({ scope: "user", localhost: [port], ...options });
  return {
    browser,
    url: `http://localhost:${port}`,
    bookingsAt: (desk: string) => bookings.filter((each) => each === desk).length,
    async close() {
      await browser.close();
      server.close().closeAllConnections();
      rmSync(dataDir, { recursive: true });
    },
  };
}

/** Presses a handoff page's button, as a person does. */
export async function endHandoff(link: string, ending: { state: "handed_back" | "declined"; note?: string }) {
  const headers = { "content-type": "application/json" };
  const response = await fetch(`${link}/end`, { method: "POST", headers, body: JSON.stringify(ending) });
  if (!response.ok) throw new Error(await response.text());
}
