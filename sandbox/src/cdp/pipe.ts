import type { Readable } from "node:stream";

const MAX_MESSAGE_BYTES = 256 * 1024 * 1024;

/** Splits the pipe at its NUL bytes. Each byte is scanned once and copied at most once, however it is chunked. */
export function readMessages(pipe: Readable, onMessage: (text: string) => void): void {
  let parts: Buffer[] = [];
  let bytes = 0;
  pipe.on("data", (chunk: Buffer) => {
    let start = 0;
    for (let end = chunk.indexOf(0); end !== -1; end = chunk.indexOf(0, start)) {
      const last = chunk.subarray(start, end);
      onMessage((parts.length > 0 ? Buffer.concat([...parts, last]) : last).toString());
      parts = [];
      bytes = 0;
      start = end + 1;
    }
    if (start === chunk.length) return;
    parts.push(chunk.subarray(start));
    bytes += chunk.length - start;
    if (bytes > MAX_MESSAGE_BYTES) pipe.destroy(new Error("it sent a message of more than 256 MB"));
  });
}
