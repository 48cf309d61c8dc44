import type { Definition, Settings } from "@windowseat/protocol";
import { Vault } from "@windowseat/sandbox";
import { CallLog } from "./call-log.ts";
import { Sql } from "./database.ts";
import { Downloads } from "./downloads.ts";
import { HandoffRecords } from "./handoff-records.ts";
import { ProcedureRuns } from "./procedure-runs.ts";
import { Steps } from "./steps.ts";
import { Threads, type Thread } from "./threads.ts";
import { Timeline } from "./timeline.ts";

/** All that the service keeps in the data folder. Profiles and cookies are the sandbox's. */
export interface Store {
  vault: Vault;
  threads: Threads;
  calls: CallLog;
  steps: Steps;
  timeline: Timeline;
  procedureRuns: ProcedureRuns;
  handoffs: HandoffRecords;
  downloadsOf(thread: Thread): Downloads;
  close(): void;
}

export function openStore(definition: Definition, settings: Settings): Store {
  const vault = Vault.open(settings);
  const sql = new Sql(settings.dataDir);
  return {
    vault,
    threads: new Threads(sql, vault, definition),
    calls: new CallLog(sql, vault),
    steps: new Steps(sql, vault),
    timeline: new Timeline(sql, vault),
    procedureRuns: new ProcedureRuns(sql, vault),
    handoffs: new HandoffRecords(sql, vault, definition.name),
    downloadsOf: (thread) => new Downloads(settings.dataDir, vault, thread),
    close: () => sql.close(),
  };
}
