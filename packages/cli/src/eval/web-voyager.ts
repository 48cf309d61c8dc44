// The task file of WebVoyager (He et al., 2024): https://github.com/MinorJerry/WebVoyager
import { messageOf, parseOrThrow, WindowseatError } from "@windowseat/protocol";
import { z } from "zod";
import type { Suite, Task } from "./suite.ts";

const lineSchema = z.object({
  id: z.union([z.string().min(1), z.number().transform(String)]),
  ques: z.string().min(1),
  web: z.url({ protocol: /^https?$/ }),
});

function taskIn(line: string, subject: string): Task {
  let json: unknown;
  try {
    json = JSON.parse(line);
  } catch (cause) {
    const message = `${subject}: ${messageOf(cause)}. Write one JSON object a line, in UTF-8.`;
    throw new WindowseatError("bad_input", message, { cause });
  }
  const { id, ques, web } = parseOrThrow(lineSchema, json, { subject, remedy: "A task has id, ques and web." });
  return { id, message: `${ques}\n\nStart at ${web}` };
}

export function readWebVoyager(jsonl: string, file: string): Suite {
  const lines = jsonl.split(/\r\n?|\n/).map((line) => line.trim());
  return { runs: 1, tasks: lines.flatMap((line, index) => (line ? taskIn(line, `${file}, line ${index + 1}`) : [])) };
}
