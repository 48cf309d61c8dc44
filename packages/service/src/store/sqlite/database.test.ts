import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseDefinition, readSettings } from "@windowseat/protocol";
import Database from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { openSqliteStore } from "./sqlite-store.ts";

test("a database of version 1 opens with its steps, and gains the table of runs", async () => {
  const dataDir = mkdtempSync(join(tmpdir(), "windowseat-test-"));
  onTestFinished(() => rmSync(dataDir, { recursive: true }));
  const open = () => openSqliteStore(parseDefinition({}), readSettings({ WINDOWSEAT_DATA_DIR: dataDir }));
  const step = {
    op: "click",
    fields: {},
    target: { role: "button", name: "Book" },
    url: "https://inn.example/",
    at: 1,
    ms: 2,
  };
  const before = open();
  const thread = await before.threads.claim({ threadId: "old" });
  await before.steps.add(thread, "call", step);
  await before.close();
  new Database(join(dataDir, "windowseat.db"))
    .exec("DROP TABLE procedureRuns; DROP TABLE tunnels; PRAGMA user_version = 1")
    .close();

  const after = open();
  expect([await after.steps.ofThread(thread), await after.procedureRuns.named("book", 1)]).toEqual([[step], []]);
  await after.close();
});
