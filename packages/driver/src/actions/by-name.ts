import { WindowseatError, type Target } from "@windowseat/protocol";
import { NotYet } from "@windowseat/runtime";
import type { FieldOp } from "../reader-api.ts";
import type { Ids } from "../snapshot/ids.ts";
import { controlsOf, statesOf, visibleText, type Control } from "../snapshot/lines.ts";
import { readPage, type PageReading } from "../snapshot/read-page.ts";
import type { ElementRef } from "../tabs/document.ts";
import { candidatesFor, namedAlike, underAnotherRole } from "./matching.ts";
import type { Step } from "./step.ts";

/** How long a step waits for its target to appear, to be enabled or to come clear. */
export const TARGET_PATIENCE_MS = 1200;
/** How long a name is waited for while the page is still loading or drawing its controls. */
const ARRIVING_PATIENCE_MS = 10_000;
const MOST_LISTED = 8;
const MOST_OPENERS = 50;

type Sought = { name: string | undefined; op: FieldOp | undefined };
type Placed = Control & { line: string; heading: string; inModal: boolean };

function placedControls({ lines, modalLines }: PageReading): Placed[] {
  let heading = "";
  return lines.flatMap((line, index) => {
    if (index === modalLines) heading = "";
    if (/^#+ /.test(line)) heading = line;
    return controlsOf(line).map((control) => ({ ...control, line, heading, inModal: index < modalLines }));
  });
}

/** What is behind a modal dialog is out of a person's reach, so it makes no name ambiguous. */
function inReach(controls: Placed[]): Placed[] {
  return controls.some(({ inModal }) => inModal) ? controls.filter(({ inModal }) => inModal) : controls;
}

async function taking(controls: Placed[], op: FieldOp, ids: Ids): Promise<Placed[]> {
  const able = new Map<number, Set<number>>();
  for (const [serial, own] of Map.groupBy(controls, (control) => control.serial)) {
    const keys = own.map(({ key }) => key);
    able.set(serial, new Set(await ids.documentOf(serial)?.call("taking", keys, op)));
  }
  return controls.filter(({ serial, key }) => able.get(serial)?.has(key));
}

function listed(controls: Placed[], ids: Ids): string {
  const lines = controls.slice(0, MOST_LISTED).map(({ serial, key, role, line, heading, ...said }) => {
    const name = said.name || said.text;
    const place = (word: string, text: string): string => {
      const words = visibleText(text).replace(/\s+/g, " ").trim();
      return words && words !== name ? ` ${word} ${JSON.stringify(words.slice(0, 100))}` : "";
    };
    const control = `[${ids.idOf(serial, key)} ${role} ${JSON.stringify(name.slice(0, 80))}]`;
    // An open list or menu is often put at the end of the page, under a heading that is not its own.
    const isUnder = heading !== line && !/^(option|menuitem)/.test(role);
    return `\n${control}${place("in", line)}${isUnder ? place("under", heading) : ""}`;
  });
  return lines.join("") + (controls.length > MOST_LISTED ? `\nand ${controls.length - MOST_LISTED} more` : "");
}

async function areOneLink([first, ...others]: Placed[], ids: Ids): Promise<boolean> {
  if (!first || others.some(({ serial, name }) => serial !== first.serial || name !== first.name)) return false;
  const keys = [first, ...others].map(({ key }) => key);
  return (await ids.documentOf(first.serial)?.call("areOneLink", keys)) ?? false;
}

/** The collapsed sections and menus that hold a control of this name. */
async function openersOf(controls: Placed[], { role, name }: Target, ids: Ids): Promise<Placed[]> {
  const collapsed = controls.filter((control) => statesOf(control).includes(" collapsed")).slice(0, MOST_OPENERS);
  const openers: Placed[] = [];
  for (const [serial, own] of Map.groupBy(collapsed, (control) => control.serial)) {
    const keys = own.map(({ key }) => key);
    for (const { key, reveals = [] } of (await ids.documentOf(serial)?.call("survey", keys))?.controls ?? []) {
      const hidden = reveals.map((control) => ({ ...control, text: "" }));
      if (candidatesFor(hidden, role, name).length > 0) openers.push(...own.filter((control) => control.key === key));
    }
  }
  return openers;
}

function adviceOn(controls: Placed[], able: Placed[], { name, op }: Sought, openers: Placed[], ids: Ids): string {
  if (openers.length > 0) return `It is in a collapsed part. Open that first:${listed(openers, ids)}`;
  const reachable = new Set(inReach(controls));
  const offered = able.filter((control) => reachable.has(control));
  const named = name ? candidatesFor(able, undefined, name) : [];
  if (named.length > 0) return `These have that name, or those words in theirs:${listed(named, ids)}`;
  const alike = name ? namedAlike(offered, name) : [];
  if (alike.length > 0) return `These have a name like it:${listed(alike, ids)}`;
  if (op && op !== "upload" && offered.length > 0) return `These take ${op}:${listed(offered, ids)}`;
  return "Pick one from the page, or wait for it first.";
}

/** The one control that a role and a name mean, among those that can take the op. */
export function byName(
  { window: { ids, unsettled }, tab, context }: Step,
  target: Target,
  op?: FieldOp,
): Promise<ElementRef> {
  const { role, name } = target;
  const sought = `${role ?? "control"}${name === undefined ? "" : ` named ${JSON.stringify(name)}`}`;
  const elementOf = (control: Placed | undefined): ElementRef | undefined => {
    const document = control && ids.documentOf(control.serial);
    return control && document && { document, key: control.key };
  };
  let lastSign = { controls: -1, at: 0 };
  return context.poll<ElementRef>({ forMs: ARRIVING_PATIENCE_MS, everyMs: 80 }, async () => {
    const controls = placedControls(await readPage(tab, ids));
    const able = op ? await taking(controls, op, ids) : controls;
    const candidates = inReach(candidatesFor(able, role, name));
    if (candidates.length > 1 && !(await areOneLink(candidates, ids)))
      throw new WindowseatError("ambiguous", `More than one ${sought} is on the page.`, {
        advice: `Give the id of the one you mean:${listed(candidates, ids)}`,
      });
    // The only control of that name is taken even if it seems unfit, since the op's refusal says what to use on it.
    const unfit = op && candidates.length === 0 ? inReach(candidatesFor(controls, role, name)) : [];
    const found = elementOf(unfit.length === 1 ? unfit[0] : candidates[0]);
    if (found) return found;
    const giveUp = (openers: Placed[] = []): never => {
      const advice = adviceOn(controls, able, { name, op }, openers, ids);
      const fit = unfit.length > 0 ? ` that takes ${op}` : "";
      throw new WindowseatError("not_found", `No ${sought}${fit} is on the page.`, {
        advice,
        reason: "no_such_control",
      });
    };
    const now = performance.now();
    const isArriving = Boolean(unsettled) || tab.loading.parsing || controls.length > lastSign.controls;
    if (isArriving) lastSign = { controls: controls.length, at: now };
    if (now - lastSign.at < TARGET_PATIENCE_MS) return new NotYet(`a ${sought}`, () => giveUp());
    // Another role is taken last, since a control of the role that was asked for may be late or hidden.
    const openers = name ? await openersOf(controls, target, ids) : [];
    const other = openers.length === 0 && role && name ? underAnotherRole(controls, role, name) : undefined;
    return elementOf(other) ?? giveUp(openers);
  });
}
