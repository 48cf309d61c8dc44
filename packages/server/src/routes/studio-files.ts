import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { WindowseatError } from "@windowseat/protocol";
import type { Context } from "hono";
import { getMimeType } from "hono/utils/mime";

/** The build puts Studio beside the bundle. */
const STUDIO_DIR = join(import.meta.dirname, "studio");

export async function studioPage(c: Context, status: 200 | 404 | 410 = 200): Promise<Response> {
  const html = await readFile(join(STUDIO_DIR, "index.html"), "utf8").catch((cause: unknown) => {
    const message = 'Studio is missing from this install. Install again, or in a checkout run "pnpm build".';
    throw new WindowseatError("setup", message, { cause });
  });
  return c.html(html, status);
}

export async function studioAsset(c: Context): Promise<Response> {
  const file = c.req.param("file") ?? "";
  if (!/^[\w-]+\.\w+$/.test(file)) return c.notFound();
  const bytes = await readFile(join(STUDIO_DIR, "assets", file)).catch(() => undefined);
  if (!bytes) return c.notFound();
  return c.body(bytes, 200, {
    "content-type": getMimeType(file) ?? "application/octet-stream",
    "cache-control": "public, max-age=31536000, immutable",
  });
}
