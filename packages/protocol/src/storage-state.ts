import { z } from "zod";

/** Logins as Playwright saves them. */
export const storageStateSchema = z.object({
  cookies: z
    .array(
      z.object({
        name: z.string(),
        value: z.string(),
        domain: z.string().min(1),
        path: z.string().default("/"),
        expires: z.number().default(-1).describe("Seconds since 1970; -1 for a session cookie."),
        httpOnly: z.boolean().default(false),
        secure: z.boolean().default(false),
        sameSite: z.enum(["Strict", "Lax", "None"]).default("Lax"),
        partitionKey: z.string().optional(),
        _crHasCrossSiteAncestor: z.boolean().optional(),
      }),
    )
    .max(10_000),
  origins: z
    .array(
      z.object({
        origin: z.url({ protocol: /^https?$/ }),
        localStorage: z.array(z.object({ name: z.string(), value: z.string() })).default([]),
        indexedDB: z.array(z.unknown()).optional(),
      }),
    )
    .max(200)
    .default([]),
});
export type StorageState = z.infer<typeof storageStateSchema>;

export const importedSchema = z.object({
  cookies: z.int(),
  origins: z.int(),
  skipped: z.array(z.string()).describe("What was not imported, and why."),
});
export type Imported = z.infer<typeof importedSchema>;
