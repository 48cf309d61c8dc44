import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseDefinition, readSettings } from "@windowseat/protocol";
import { Vault } from "@windowseat/sandbox";
import { afterAll, expect, test } from "vitest";
import { cleanUp } from "../../../../../test/support/command.ts";
import { RELEASED, releasedProject } from "../../../../../test/support/released-data.ts";
import { openSqliteStore } from "./sqlite-store.ts";

afterAll(cleanUp);

test("the first release's database opens whole, and its records expire by their thread's last use", async () => {
  const dataDir = join(releasedProject(), ".windowseat");
  const vault = new Vault(readFileSync(join(dataDir, "secret-key"), "utf8").trim());
  const store = openSqliteStore(parseDefinition({}), readSettings({ WINDOWSEAT_DATA_DIR: dataDir }), vault);
  const [{ id, usedAt }] = await store.threads.lastUsed("threads");
  const thread = await store.threads.byKey(id);
  const kept = async () => [await store.steps.ofThread(thread), await store.timeline.before(thread)];
  await store.deleteOld(usedAt);
  expect(await kept()).toMatchObject([
    [{ op: "goto" }],
    [{ outcome: "done", shown: expect.stringContaining(RELEASED.text) }],
  ]);
  await store.deleteOld(usedAt + 1);
  expect(await kept()).toEqual([[], []]);
  await store.close();
});
