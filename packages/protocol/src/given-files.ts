import { z } from "zod";
import { LIMITS, megabytes } from "./limits.ts";

/** A caller's files for a procedure's `upload` steps. A parameter names one of them. */
export const givenFilesSchema = z
  .array(z.strictObject({ name: z.string().min(1).max(255), base64: z.base64() }))
  .max(LIMITS.uploadFiles)
  .refine((files) => new Set(files.map(({ name }) => name)).size === files.length, "two files have one name")
  .refine(
    (files) => files.reduce((bytes, { base64 }) => bytes + base64.length * 0.75, 0) <= LIMITS.uploadBytes,
    `expected at most ${megabytes(LIMITS.uploadBytes)} of files`,
  );
export type GivenFile = z.infer<typeof givenFilesSchema>[number];
