import { messageOf, readSettings } from "@windowseat/protocol";
import { checkMachine, sandboxLevel } from "@windowseat/server";
import { loadProject } from "../project.ts";

type Check = Awaited<ReturnType<typeof checkMachine>>[number];

async function checkProject(): Promise<Check> {
  const check = { name: "browser.ts", required: true };
  try {
    const { declared } = await loadProject({ withAgent: false });
    const detail = declared ? `"${declared.name}", one per ${declared.scope}` : "none here, so the defaults hold";
    return { ...check, ok: true, detail };
  } catch (error) {
    return { ...check, ok: false, detail: messageOf(error) };
  }
}

export async function doctor(): Promise<void> {
  const settings = readSettings(process.env);
  const checks = [...(await checkMachine(settings)), await checkProject()];
  const width = Math.max(...checks.map(({ name }) => name.length));
  for (const { name, ok, required, detail, remedy } of checks) {
    const verdict = ok ? "ok  " : required ? "FAIL" : "warn";
    console.log(`${verdict}  ${name.padEnd(width)}  ${detail}`);
    if (!ok && remedy) console.log(`${" ".repeat(width + 8)}${remedy}`);
  }
  if (checks.some(({ ok, required }) => required && !ok)) {
    process.exitCode = 1;
    return;
  }
  const jailed = (await sandboxLevel(settings)) === "jail";
  console.log(`\nSandbox: ${jailed ? "jail (bubblewrap around Chromium's own)" : "chromium (its own only, no jail)"}`);
}
