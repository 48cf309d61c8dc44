// The first job of `pnpm bench apps` in each real application, judged by that application's own records.
import { beforeAll, describe, expect, test } from "vitest";
import { APPLICATIONS } from "../bench/apps/applications.ts";
import { transcriptOf } from "../bench/apps/contenders/meter.ts";
import { startWindowseat } from "../bench/apps/contenders/windowseat.ts";
import { attempt, signIn } from "../bench/apps/trial.ts";

/** On a new machine, the first start downloads the application. */
const LONGEST_INSTALL_MS = 900_000;

describe.each(APPLICATIONS)("$name", (application) => {
  const [job] = application.jobs;
  let app;
  beforeAll(async () => {
    app = await application.start();
    return () => app[Symbol.asyncDispose]();
  }, LONGEST_INSTALL_MS);

  test(job.name, { timeout: 300_000 }, async () => {
    await using contender = await startWindowseat(app, "first");
    for (const step of [() => signIn(application, contender), () => attempt(job, 1, app, contender)]) {
      const { failure, calls } = await step();
      const transcript = transcriptOf(calls.get("first"));
      expect(failure, transcript).toBeUndefined();
      expect(transcript).not.toContain(app.password);
    }
  });
});
