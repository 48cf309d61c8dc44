import { WindowseatError, messageOf } from "@windowseat/protocol";

export function errnoOf(error: unknown): unknown {
  return error instanceof Error && "code" in error ? error.code : undefined;
}

export function storageError(doing: string, cause: unknown): WindowseatError {
  if (cause instanceof WindowseatError) return cause;
  const full = errnoOf(cause) === "ENOSPC" || errnoOf(cause) === "EDQUOT";
  const remedy = full
    ? "The disk is full: free some space, then try again."
    : "Make that folder writable, or set WINDOWSEAT_DATA_DIR to one that is.";
  const message = `Could not ${doing} (${messageOf(cause)}). Nothing saved was overwritten. ${remedy}`;
  return new WindowseatError("storage_failed", message, { cause });
}
