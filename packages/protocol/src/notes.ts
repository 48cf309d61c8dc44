import { z } from "zod";

/** What an agent has noted of one site, for the owner of one browser. */
export const siteNotesSchema = z.object({
  version: z.literal(1),
  browserId: z.string(),
  name: z.string(),
  scope: z.enum(["thread", "user"]),
  owner: z.string(),
  /** An origin. */
  site: z.string(),
  notes: z.array(z.object({ text: z.string(), at: z.string() })),
});
export type SiteNotes = z.infer<typeof siteNotesSchema>;

/** A browser's notes, those on one site, or the one with this text. */
export const notesChoiceSchema = z.object({
  browserId: z.string().regex(/^\w+$/),
  site: z.string().optional(),
  text: z.string().optional(),
});
export type NotesChoice = z.infer<typeof notesChoiceSchema>;
