import type { Connection } from "./connection.ts";
import { useTask, type Task } from "./use-task.ts";

/** What a button asks of the server. */
export function useAction(connection: Connection): Task & { post: (path: string, body: object) => void } {
  const task = useTask();
  return { ...task, post: (path, body) => task.start(() => connection.post(path, body)) };
}
