import { setTimeout as sleep } from "node:timers/promises";
import { WindowseatError } from "@windowseat/protocol";
import { hasLeft, unlessLeaving } from "../tabs/looking.ts";
import { aimAt } from "./aiming.ts";
import { clickOn } from "./pointer.ts";
import { accepted, isRefusal } from "./refusals.ts";
import { noteOther } from "./retrace.ts";
import type { CommandOf, Found, Step } from "./step.ts";
import { findTarget, TARGET_PATIENCE_MS } from "./targets.ts";

const listed = (labels: string[]): string => labels.map((label) => JSON.stringify(label)).join(", ") || "nothing";

export async function choose(step: Step, target: Found, values: string[]): Promise<void> {
  await aimAt(step, target);
  step.signal.throwIfAborted();
  step.retrace.by = "select";
  // The page's handler runs inside the next call, and may open a dialog or leave.
  step.did = `selected ${listed(values)} in ${target.label}`;
  const chosen = await unlessLeaving(step.tab, target.document.call("select", target.key, values));
  if (isRefusal(chosen)) step.did = undefined;
  if (hasLeft(chosen)) return;
  step.retrace.exact = accepted(target.label, chosen);
  step.did = `selected ${listed(step.retrace.exact)} in ${target.label}`;
}

/** A list that the page draws itself is opened, and its option clicked, as a person would. */
async function chooseByClicking(step: Step, target: Found, values: string[]): Promise<void> {
  if (target.expanded !== true && target.role !== "listbox") {
    await noteOther(step, target);
    await clickOn(step, target, `opened ${target.label}`);
  }
  for (const name of values) {
    const option = await findTarget({ ...step, retrace: {} }, { role: "option", name });
    await noteOther(step, option);
    await clickOn(step, option, `selected ${listed(values)} in ${target.label}`);
  }
}

export async function select(step: Step, command: CommandOf<"select">): Promise<void> {
  const target = await findTarget(step, command);
  if (target.kind === "select") return choose(step, target, command.values);
  if (!/^(combobox|listbox)$/.test(target.role) && target.expanded === undefined) {
    throw new WindowseatError(
      "wrong_target",
      `${target.label} is not a list of options. Click it to see what it offers.`,
    );
  }
  return chooseByClicking(step, target, command.values);
}

export async function check(step: Step, command: CommandOf<"check">): Promise<void> {
  const target = await findTarget(step, command);
  const state = command.checked ? "checked" : "unchecked";
  if (target.checked === undefined)
    throw new WindowseatError("wrong_target", `${target.label} does not say whether it is checked. Click it instead.`);
  if (target.checked === command.checked) return void (step.did = `left ${target.label} ${state}, as it was`);
  if (target.role === "radio" && !command.checked)
    throw new WindowseatError("wrong_target", `${target.label} cannot be unchecked. Check another of its group.`);
  await clickOn(step, target, `${state} ${target.label}`);
  for (
    const patienceEnds = Date.now() + TARGET_PATIENCE_MS;
    Date.now() < patienceEnds;
    await sleep(30, undefined, { signal: step.signal })
  ) {
    const now = await unlessLeaving(step.tab, target.document.call("describe", target.key)).catch(() => undefined);
    // A box that is gone, or renamed, has reacted.
    if (!now || hasLeft(now) || isRefusal(now) || now.checked === command.checked) return;
  }
  throw new WindowseatError(
    "wrong_target",
    `${target.label} was clicked, but did not become ${state}. See whether the page says why.`,
  );
}
