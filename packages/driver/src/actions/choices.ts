import { WindowseatError } from "@windowseat/protocol";
import { NotYet } from "@windowseat/runtime";
import { withoutTellingLists } from "../guards/option-lists.ts";
import { controlsOf, type Control } from "../snapshot/lines.ts";
import { readPage } from "../snapshot/read-page.ts";
import type { ElementRef } from "../tabs/document.ts";
import { hasLeft, unlessLeaving } from "../tabs/looking.ts";
import { secretFor } from "./confidential.ts";
import { candidatesFor } from "./matching.ts";
import { clickOn } from "./pointer.ts";
import { isRefusal, refusalError } from "./refusals.ts";
import { noteOther } from "./retrace.ts";
import type { CommandOf, Found, Step } from "./step.ts";
import { TARGET_PATIENCE_MS } from "./by-name.ts";
import { aimAtField } from "./suggestions.ts";
import { findTarget } from "./targets.ts";

const listed = (labels: string[]): string => labels.map((label) => JSON.stringify(label)).join(", ") || "nothing";

type Choice = { values: string[]; literal?: boolean };

/** The values with their secrets put in; undefined if they name none. */
function revealed(step: Step, target: Found, { values, literal }: Choice): string[] | undefined {
  const secrets = values.map((value) => (literal ? undefined : secretFor(step, value, target)));
  if (secrets.every((secret) => secret === undefined)) return undefined;
  step.tab.past.confidential = true;
  return values.map((value, index) => secrets[index] ?? value);
}

/** The page's own refusal would quote the secret, or list the options that it is not among. */
const noSecretOption = ({ label }: Found, values: string[]): WindowseatError =>
  new WindowseatError("wrong_target", `${label} has no one option for ${listed(values)}.`, {
    advice: "Check that it is the right list, or hand off.",
  });

export async function choose(step: Step, target: Found, choice: Choice): Promise<void> {
  const { values } = choice;
  const secret = revealed(step, target, choice);
  await aimAtField(step, target);
  step.context.signal.throwIfAborted();
  step.retrace.by = "select";
  // The page's handler runs inside the next call, and may open a dialog or leave.
  step.did = `selected ${listed(values)} in ${target.label}`;
  const chosen = await unlessLeaving(
    step.tab,
    target.document.call("select", target.key, secret ?? values, secret !== undefined),
  );
  if (hasLeft(chosen)) return;
  if (isRefusal(chosen)) {
    step.did = undefined;
    if (secret && chosen.refused !== "stale_id") throw noSecretOption(target, values);
    const why = withoutTellingLists(step.window.secrets, chosen.why);
    throw refusalError(target.label, { ...chosen, why });
  }
  if (secret) return;
  step.retrace.exact = chosen;
  step.did = `selected ${listed(chosen)} in ${target.label}`;
}

async function controlsBeside({ tab, window }: Step, { document }: Found): Promise<Control[]> {
  const { lines } = await readPage(tab, window.ids);
  return lines.flatMap(controlsOf).filter(({ serial }) => serial === document.serial);
}

/**
 * The item of this name among what the list offers, whatever its role: what the list holds, and what appeared when it
 * was opened. Failing that, it is any option on the page.
 */
async function findItem(step: Step, list: Found, name: string, before: Control[] | undefined): Promise<Found> {
  const { document } = list;
  const known = new Set(before?.map(({ key }) => key));
  const element = await step.context.poll<ElementRef | undefined>(
    { forMs: TARGET_PATIENCE_MS, everyMs: 80 },
    async () => {
      const controls = await controlsBeside(step, list);
      const held = new Set(
        await document.call(
          "belongingTo",
          list.key,
          controls.map(({ key }) => key),
        ),
      );
      // An item's exact name is asked of what merely appeared, which may be any part of the page that was drawn anew.
      const appeared = controls.filter(
        (control) =>
          before &&
          !known.has(control.key) &&
          !before.some((old) => old.name === control.name && old.role === control.role),
      );
      const inList = controls.filter(({ key, role }) => held.has(key) && !/^(text|search|combo)box$/.test(role));
      const [item, another] =
        [
          candidatesFor(inList, "option", name),
          candidatesFor(inList, undefined, name),
          candidatesFor(controls, "option", name),
          appeared.filter((control) => control.name.toLowerCase() === name.trim().toLowerCase()),
        ].find((found) => found.length > 0) ?? [];
      if (item) return another ? undefined : { document, key: item.key };
      return new NotYet(`an option of ${list.label}`, () => undefined);
    },
  );
  return findTarget({ ...step, retrace: {} }, element ? { element } : { role: "option", name });
}

/** A list that the page draws itself is opened, and its option clicked, as a person would. */
async function chooseByClicking(step: Step, target: Found, choice: Choice): Promise<void> {
  const { values } = choice;
  const secret = revealed(step, target, choice);
  let before: Control[] | undefined;
  if (target.expanded !== true && target.role !== "listbox") {
    before = await controlsBeside(step, target);
    await noteOther(step, target);
    await clickOn(step, target, `opened ${target.label}`);
  }
  for (const name of secret ?? values) {
    const option = await findItem(step, target, name, before).catch((error: unknown) => {
      throw secret && error instanceof WindowseatError && /not_found|ambiguous/.test(error.code)
        ? noSecretOption(target, values)
        : error;
    });
    if (!secret) await noteOther(step, option);
    await clickOn(step, option, `selected ${listed(values)} in ${target.label}`);
  }
}

export async function select(step: Step, command: CommandOf<"select">): Promise<void> {
  const target = await findTarget(step, command);
  if (target.kind === "select") return choose(step, target, command);
  if (!/^(combobox|listbox)$/.test(target.role) && target.expanded === undefined) {
    throw new WindowseatError("wrong_target", `${target.label} is not a list of options.`, {
      advice: "Click it to see what it offers.",
    });
  }
  return chooseByClicking(step, target, command);
}

export async function check(step: Step, command: CommandOf<"check">): Promise<void> {
  const target = await findTarget(step, command);
  const state = command.checked ? "checked" : "unchecked";
  if (target.checked === undefined)
    throw new WindowseatError("wrong_target", `${target.label} does not say whether it is checked.`, {
      advice: "Click it instead.",
    });
  if (target.checked === command.checked) return void (step.did = `left ${target.label} ${state}, as it was`);
  if (target.role === "radio" && !command.checked)
    throw new WindowseatError("wrong_target", `${target.label} cannot be unchecked. Check another of its group.`);
  await clickOn(step, target, `${state} ${target.label}`);
  await step.context.poll({ forMs: TARGET_PATIENCE_MS, everyMs: 30 }, async () => {
    const now = await unlessLeaving(step.tab, target.document.call("describe", target.key)).catch(() => undefined);
    // A box that is gone, or renamed, has reacted.
    if (!now || hasLeft(now) || isRefusal(now) || now.checked === command.checked) return undefined;
    return new NotYet(`${target.label} to become ${state}`, () => {
      const message = `${target.label} was clicked, but did not become ${state}.`;
      throw new WindowseatError("wrong_target", message, { advice: "See whether the page says why." });
    });
  });
}
