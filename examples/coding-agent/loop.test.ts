import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { cleanUp, ROOT, start } from "../../test/support/command.ts";

afterAll(cleanUp);

test("the exported check passes on the working form, and fails at its assertion on the broken one", async () => {
  const { code, stdout, stderr } = await start(process.execPath, ["examples/coding-agent/loop.ts"], { cwd: ROOT })
    .ended;
  expect(code, stdout + stderr).toBe(0);
  expect(stdout).toMatch(/1 passed[^]*toBeVisible[^]*1 failed/);
  expect(stdout).toContain("The app has 2 accounts: Team, Team.");
  expect(readFileSync(join(import.meta.dirname, "generated/sign-up.spec.js"), "utf8")).not.toContain("correct horse");
}, 120_000);
