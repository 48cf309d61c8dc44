import { join } from "node:path";
import type { Definition, Settings } from "@windowseat/protocol";
import { openVault } from "@windowseat/sandbox";
import { Downloads } from "../downloads.ts";
import { Seals } from "../records.ts";
import type { Store } from "../store.ts";
import { SqlCallLog } from "./call-log.ts";
import { changeFile } from "./change-file.ts";
import { Sql } from "./database.ts";
import { deleteOld } from "./delete-old.ts";
import { downloadFolder } from "./download-folder.ts";
import { sqlExpiringRecords } from "./expiring-records.ts";
import { SqlHandoffRecords } from "./handoff-records.ts";
import { SqlProcedureRuns } from "./procedure-runs.ts";
import { SqlSteps } from "./steps.ts";
import { SqlThreads } from "./threads.ts";
import { SqlTimeline } from "./timeline.ts";

/** The data folder. It needs no leases: a browser is locked by its profile's file, and that lock dies with its process. */
export function openSqliteStore(definition: Definition, settings: Settings, vault = openVault(settings)): Store {
  const [sql, seals] = [new Sql(settings.dataDir), new Seals(vault)];
  const changes = changeFile(settings.dataDir);
  return {
    vault,
    keys: sqlExpiringRecords(sql, `keys of ${definition.name}`, seals.key),
    erasures: sqlExpiringRecords(sql, "erasures", seals.entry),
    pendingTunnels: sqlExpiringRecords(sql, "pending tunnels", seals.tunnel),
    threads: new SqlThreads(sql, seals, definition),
    calls: new SqlCallLog(sql, seals),
    steps: new SqlSteps(sql, seals),
    timeline: new SqlTimeline(sql, seals),
    procedureRuns: new SqlProcedureRuns(sql, seals),
    handoffs: new SqlHandoffRecords(sql, seals, definition.name),
    downloadsOf: ({ key }) => new Downloads(downloadFolder(join(settings.dataDir, "downloads", key)), seals.download),
    lease: () => ({ [Symbol.dispose]() {} }),
    isElsewhere: () => false,
    broadcast: changes.broadcast,
    onBroadcast: changes.onBroadcast,
    deleteOld: (time) => deleteOld(sql, time),
    ping() {},
    close() {
      changes[Symbol.dispose]();
      sql.close();
    },
  };
}
