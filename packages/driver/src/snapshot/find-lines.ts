import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { withDeadline } from "@windowseat/runtime";
import PQueue from "p-queue";
import { z } from "zod";
import { rank } from "./find.ts";

/** A text of this length is ranked in less time than a worker takes to start. */
const MOST_CHARS_HERE = 100_000;
const WORKER_MS = 30_000;
/** An index takes many times the memory of its text. */
const workers = new PQueue({ concurrency: 2 });

async function rankInWorker(lines: string[], query: string): Promise<number[]> {
  const worker = new Worker(new URL("find-worker.js", import.meta.url), { workerData: { lines, query } });
  try {
    const late = "The text took too long to search. Use within to search a part of the page, or read it by parts.";
    const [hits] = await withDeadline(once(worker, "message"), WORKER_MS, late);
    return z.array(z.int()).parse(hits);
  } finally {
    await worker.terminate();
  }
}

/** As `rank`, but a long text holds up no other call. */
export async function findLines(lines: string[], query: string): Promise<number[]> {
  const chars = lines.reduce((sum, { length }) => sum + length, 0);
  return chars <= MOST_CHARS_HERE ? rank(lines, query) : workers.add(() => rankInWorker(lines, query));
}
