import { statfs } from "node:fs/promises";
import { tmpdir } from "node:os";
import { WindowseatError, megabytes } from "@windowseat/protocol";

/** About what a new browser writes as it starts. */
const LEAST_BYTES = 8 * 1024 ** 2;

/** Rejects while the disk of the data folder, or that of the running browsers' files, is full. */
export async function requireDiskRoom(dataDir: string): Promise<void> {
  for (const [name, folder] of [
    ["data folder", dataDir],
    ["temporary folder", tmpdir()],
  ] as const) {
    const { bavail, bsize } = await statfs(folder);
    if (bavail * bsize >= LEAST_BYTES) continue;
    const message = `The disk of the ${name} has less than ${megabytes(LEAST_BYTES)} left. Free some space.`;
    throw new WindowseatError("store_unavailable", message);
  }
}
