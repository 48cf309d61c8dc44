import { hasTarget, messageOf, WindowseatError } from "@windowseat/protocol";
import { shortened } from "@windowseat/runtime";
import { hasLeft, unlessLeaving } from "../tabs/looking.ts";
import { choose } from "./choices.ts";
import { connectClipboard, pasteOwn, wouldPasteForeign } from "./clipboard.ts";
import { replaceCode } from "./code-editors.ts";
import { secretFor, typeSecret } from "./confidential.ts";
import { accepted } from "./refusals.ts";
import { slide } from "./sliders.ts";
import type { CommandOf, Found, Step } from "./step.ts";
import { aimAtField } from "./suggestions.ts";
import { findTarget, focusedElement } from "./targets.ts";

const KEY_SPELLINGS = new Map(
  Object.entries({
    ctrl: "Control",
    cmd: "ControlOrMeta",
    command: "ControlOrMeta",
    meta: "ControlOrMeta",
    option: "Alt",
    esc: "Escape",
    return: "Enter",
    del: "Delete",
    up: "ArrowUp",
    down: "ArrowDown",
    left: "ArrowLeft",
    right: "ArrowRight",
  }),
);
for (const key of "Control Shift Alt Enter Escape Tab Space Backspace Delete Home End PageUp PageDown ArrowUp ArrowDown ArrowLeft ArrowRight".split(
  " ",
)) {
  KEY_SPELLINGS.set(key.toLowerCase(), key);
}

/** Text longer than this is pasted: nobody types it, and key by key it would outlast the call. */
const LONGEST_TYPED = 400;

const MOST_FILLS_KEPT = 20;

const shown = (text: string, target: Found | undefined): string =>
  target?.password ? "a password" : JSON.stringify(shortened(text, 60));
const essence = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

async function typeKeys(step: Step, text: string): Promise<void> {
  const { keyboard } = await step.tab.page();
  if (text.length > LONGEST_TYPED) return keyboard.insertText(text);
  for (const character of text) {
    step.context.signal.throwIfAborted();
    await keyboard.type(character);
  }
}

async function takeFocus(step: Step, command: CommandOf<"type" | "press" | "focus">): Promise<Found | undefined> {
  if (!command.element && command.op !== "focus" && !hasTarget(command))
    return (step.target = await focusedElement(step));
  const target = await findTarget(step, command);
  await aimAtField(step, target);
  accepted(target.label, await target.document.call("focus", target.key, true));
  return target;
}

export async function focus(step: Step, command: CommandOf<"focus">): Promise<void> {
  step.did = `focused ${(await takeFocus(step, command))?.label}`;
}

export async function type(step: Step, command: CommandOf<"type">): Promise<void> {
  const target = await takeFocus(step, command);
  step.context.signal.throwIfAborted();
  const secret = command.literal ? undefined : secretFor(step, command.text, target);
  step.did = `typed ${secret ? command.text : shown(command.text, target)} ${target ? `into ${target.label}` : "with no field in focus"}`;
  await (secret && target ? typeSecret(step, target, secret) : typeKeys(step, command.text));
}

export async function press(step: Step, command: CommandOf<"press">): Promise<void> {
  const target = await takeFocus(step, command);
  const document = target?.document ?? (await step.tab.frames.document());
  await connectClipboard(step.window, document);
  const keys = command.key.split(/(?<=.)\+/).map((key) => KEY_SPELLINGS.get(key.toLowerCase()) ?? key);
  const { keyboard } = await step.tab.page();
  step.context.signal.throwIfAborted();
  // In a field of one line, these do the same wherever the caret is.
  if (/^(Enter|Tab|Escape)$/.test(keys.join("+")) && /^(?!textarea)./.test(target?.meaning.type ?? ""))
    step.retrace.by = undefined;
  if (!target?.password || /^(Enter|Tab)$/.test(keys.join("+"))) step.retrace.exact = [keys.join("+")];
  step.did = `pressed ${target?.password && command.key.length === 1 ? "a key" : command.key}${target ? ` in ${target.label}` : ""}`;
  if (wouldPasteForeign(step.window, keys)) return pasteOwn(step, document);
  try {
    await keyboard.press(keys.join("+"));
  } catch (error) {
    if (!messageOf(error).includes("Unknown key")) throw error;
    step.did = undefined;
    // The keys before the unknown one are down by now.
    for (const key of keys) await keyboard.up(key).catch(() => {});
    throw new WindowseatError(
      "bad_input",
      `${JSON.stringify(command.key)} is no key. Use a name such as Enter, Tab, ArrowDown or Control+a; for text, use type.`,
    );
  }
}

export async function rawKey(step: Step, { action, key }: CommandOf<"key">): Promise<void> {
  const { keyboard } = await step.tab.page();
  step.target = await focusedElement(step);
  step.did = `${{ down: "held", up: "released", insertText: "pasted" }[action]} ${shown(key, step.target)}`;
  await keyboard[action](key);
}

export async function fill(step: Step, command: CommandOf<"fill">): Promise<void> {
  const target = await findTarget(step, command);
  const { value } = command;
  if (target.kind === "select") return choose(step, target, { values: [value], literal: command.literal });
  const [{ keyboard }] = await Promise.all([step.tab.page(), aimAtField(step, target)]);
  const secret = command.literal ? undefined : secretFor(step, value, target);
  const did = `filled ${target.label} with ${secret ? value : shown(value, target)}`;
  if (secret) step.tab.past.confidential = true;
  const entry = accepted(target.label, await target.document.call("beginFill", target.key, secret ?? value));
  step.context.signal.throwIfAborted();
  step.did = did;
  step.retrace.by = entry.by === "set" || entry.by === "insert" ? undefined : entry.by;
  const end = async (): Promise<void> => {
    await unlessLeaving(step.tab, target.document.call("endFill")).catch(() => {});
  };
  if (entry.by === "slide") {
    if (!secret) return slide(step, target, Number(entry.before), Number(value));
    step.did = undefined;
    throw new WindowseatError("wrong_target", `${target.label} cannot keep a secret out of sight.`, {
      advice: "Hand off instead.",
    });
  }
  if (secret) {
    if (entry.by === "overwrite") return replaceCode(step, target, secret, true);
    await (entry.by === "set" ? target.document.call("concealFocused") : typeSecret(step, target, secret).then(end));
    return;
  }
  const { past } = step.tab;
  if (target.name)
    past.fills = [
      ...past.fills.filter(({ name }) => name !== target.name).slice(-MOST_FILLS_KEPT),
      { op: "fill", role: target.role, name: target.name, value, literal: command.literal },
    ];
  if (entry.by === "set") return;
  if (entry.by === "overwrite") return replaceCode(step, target, value, false);
  if (entry.by === "keys" && value) return typeKeys(step, value).then(end);
  if (!value) await keyboard.press("Delete");
  else {
    // The last character is a real key, for the many widgets that listen for keys and not for input.
    const typed = entry.singleLine && /[!-~]$/.test(value) ? 1 : 0;
    const inserted = value.slice(0, value.length - typed);
    if (inserted) await keyboard.insertText(inserted);
    if (inserted && typed)
      await unlessLeaving(step.tab, target.document.call("moveCaretAfter", inserted)).catch(() => {});
    // Where a character could set off an editor's shortcuts, or has no key, a key that writes nothing stands in.
    await (typed ? keyboard.type(value.slice(-1)) : keyboard.press("Shift"));
  }
  const held = await unlessLeaving(step.tab, target.document.call("filledValue")).catch(() => null);
  await end();
  if (held === null || hasLeft(held) || essence(held) === essence(value)) return;
  // A field for tags empties itself at a comma, and has taken the value.
  if (held === entry.before && !/[,;\n]$/.test(value))
    throw new WindowseatError(
      "wrong_target",
      `${target.label} did not take the value, and still holds ${shown(held, target)}.`,
      { advice: "Try type, or click it to see whether it opens a picker." },
    );
  step.did += `; the page made that ${shown(held, target)}`;
}
