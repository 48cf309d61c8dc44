// Ranks the lines of one long text, away from the thread that serves calls.
import { parentPort, workerData } from "node:worker_threads";
import { z } from "zod";
import { rank } from "./find.ts";

const { lines, query } = z.object({ lines: z.array(z.string()), query: z.string() }).parse(workerData);
parentPort?.postMessage(rank(lines, query));
