import { z } from "zod";

const STORED = "windowseat.lesson.v1";

const begunLessonSchema = z.object({ name: z.string(), thread: z.string(), demonstration: z.string() });
export type BegunLesson = z.infer<typeof begunLessonSchema>;

/** The demonstration that this tab began and has not made a procedure of, so that a reload does not lose it. */
export function begunLesson(): BegunLesson | undefined {
  return begunLessonSchema.safeParse(JSON.parse(sessionStorage.getItem(STORED) ?? "null")).data;
}

export function noteLesson(lesson: BegunLesson | undefined): void {
  sessionStorage.setItem(STORED, JSON.stringify(lesson ?? null));
}
