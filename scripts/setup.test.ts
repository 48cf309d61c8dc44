import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

/** Runs scripts/dev on a stand-in machine that has a shell's basics and `programs`, and cannot install anything. */
function dev(programs: Record<string, string>) {
  const root = mkdtempSync(join(tmpdir(), "set up "));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const PATH = join(root, "bin");
  mkdirSync(PATH);
  cpSync(import.meta.dirname, join(root, "scripts"), { recursive: true });
  for (const name of ["bash", "dirname", "head"]) {
    symlinkSync(execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim(), join(PATH, name));
  }
  const basics = { uname: "echo Linux", id: "echo 1000", grep: "exit 1", "apt-get": "exit 1", pnpm: "echo 12.0.0" };
  for (const [name, script] of Object.entries({ ...basics, ...programs })) {
    writeFileSync(join(PATH, name), `#!/bin/sh\n${script}`, { mode: 0o755 });
  }
  return spawnSync(join(root, "scripts/dev"), ["--port", "a b"], { env: { PATH, HOME: root }, encoding: "utf8" });
}

test("too old a Node is named, with the command that installs a new one", () => {
  const { status, stderr } = dev({ node: '[ "$1" = --version ] && echo v20.1.0' });
  expect(status).toBe(1);
  expect(stderr).toMatch(/22\.18 or later.*v20\.1\.0.*nvm install 24/s);
});

test.runIf(process.platform === "linux")("a missing Chromium stops it, with the command that installs one", () => {
  const { status, stderr } = dev({ node: "true" });
  expect(status).toBe(1);
  expect(stderr).toContain("sudo apt-get install -y chromium\n");
});

test("without the jail it says so and goes on, passing its arguments along", () => {
  const { status, stdout, stderr } = dev({ node: '[ "$1" = -e ] || printf "%s;" "$@"', chromium: "true" });
  expect(stderr).toMatch(/install -y bubblewrap.*Going on without the jail/s);
  expect([status, stdout]).toEqual([0, "examples/bistro/run.ts;dev;--port;a b;"]);
});
