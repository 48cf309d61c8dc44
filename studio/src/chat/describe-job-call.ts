import { z } from "zod";

const planSchema = z.object({ todos: z.array(z.object({ content: z.string(), status: z.string() })) });
const noteSchema = z.object({ note: z.string() });
const finishSchema = z.object({ status: z.string(), quote: z.string().nullish() });

const ENDINGS = new Map([
  ["succeeded", "check that the job is done"],
  ["failed", "give the job up"],
  ["escalated", "leave the job to you"],
  ["question", "ask you for a detail"],
]);

/** The tools of createBrowserAgent. Another agent may have its own under these names, with other input. */
export function describeJobCall(tool: string, input: unknown): string | undefined {
  const todos = tool === "write_todos" && planSchema.safeParse(input).data?.todos;
  if (todos) {
    const left = todos.filter(({ status }) => status !== "completed").map(({ content }) => content);
    const done = todos.length - left.length;
    const progress = done > 0 ? ` (${done} of ${todos.length} done)` : "";
    return todos.length > 0 ? `plan${progress}${left.length > 0 ? `: ${left.join("; ")}` : ""}` : "clear the plan";
  }
  const note = tool === "note_progress" && noteSchema.safeParse(input).data?.note;
  if (note) return `note progress: ${note}`;
  const finish = tool === "finish" && finishSchema.safeParse(input).data;
  if (!finish) return undefined;
  return finish.status === "succeeded" && finish.quote
    ? `check that the page shows “${finish.quote}”`
    : ENDINGS.get(finish.status);
}
