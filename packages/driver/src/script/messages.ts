// What passes between a script in QuickJS and the driver. Everything from the script's side is checked on arrival.
import { z } from "zod";

/** A call on a locator or the page, as `["getByRole", "button", { name: "Save" }]`. */
export const linkSchema = z.tuple([z.string()], z.unknown());
export type Link = z.infer<typeof linkSchema>;

export const requestSchema = z.object({
  /** How the locator was built from the page; empty for the page itself. */
  chain: z.array(linkSchema).max(50),
  method: z.string(),
  args: z.array(z.unknown()).max(5),
});
export type Request = z.infer<typeof requestSchema>;

/** `url` keeps `page.url()`, which Playwright answers at once, up to date. */
export interface Reply {
  id: number;
  url: string;
  value?: unknown;
  error?: { code: string; message: string };
}

export const workerMessageSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("request"), id: z.number(), request: z.unknown() }),
  z.object({ type: z.literal("print"), text: z.string() }),
  z.object({ type: z.literal("done"), text: z.string().optional() }),
  z.object({
    type: z.literal("failed"),
    message: z.string(),
    code: z.string().optional(),
    stack: z.string().optional(),
  }),
]);
export type WorkerMessage = z.infer<typeof workerMessageSchema>;

export interface WorkerData {
  /** A compiled `WebAssembly.Module`. */
  wasmModule: object;
  guest: string;
  code: string;
  url: string;
  viewport: { width: number; height: number };
  memoryBytes: number;
  longestMessage: number;
}
