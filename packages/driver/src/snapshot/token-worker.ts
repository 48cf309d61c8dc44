// Answers each list of texts with their counts of tokens, away from the thread that serves calls.
import { parentPort } from "node:worker_threads";
import { tokenCounter } from "./tokens.ts";

const count = await tokenCounter();
parentPort?.on("message", (texts: string[]) => parentPort?.postMessage(texts.map(count)));
