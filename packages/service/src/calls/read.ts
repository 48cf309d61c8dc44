import { screenshot, watched } from "@windowseat/driver";
import type { ToolInput } from "@windowseat/protocol";
import type { WindowLease } from "../windows.ts";
import { within } from "./allowance.ts";
import type { Report } from "./report.ts";

const READ_SECONDS = 30;

function reading<T>(
  { window }: WindowLease,
  signal: AbortSignal,
  read: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  return within(READ_SECONDS, "Try again, or reload the page.", signal, ({ signal: timed }) =>
    watched(window, timed, read),
  );
}

export async function takeSnapshot(
  lease: WindowLease,
  input: ToolInput<"browser_snapshot">,
  signal: AbortSignal,
): Promise<Report> {
  const view = await reading(lease, signal, (running) => lease.viewpoint.snapshot(input, running));
  return { lines: lease.window.current?.loading.parsing ? ["The page is still loading."] : [], view };
}

export async function takeScreenshot(
  lease: WindowLease,
  input: ToolInput<"browser_screenshot">,
  signal: AbortSignal,
): Promise<Report> {
  const { text, url, image } = await reading(lease, signal, (running) => screenshot(lease.window, input, running));
  return { lines: [], view: { text, url, shows: "excerpt" }, image };
}
