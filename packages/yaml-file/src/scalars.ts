// Every scalar is read as text, so that 007 stays 007. These are for the fields that are not text.
import { z } from "zod";

export const flag = z.stringbool({ error: "expected true or false" });
export const numeric = z
  .string()
  .trim()
  .min(1)
  .transform(Number)
  .pipe(z.number({ error: "expected a number" }));
export const whole = numeric.pipe(z.int().min(0));
export const list = z.union([z.array(z.string()), z.string().transform((one) => [one])], { error: "expected a list" });
