import { WindowseatError } from "@windowseat/protocol";
import { NotYet, shortened } from "@windowseat/runtime";
import type { Found, Step } from "./step.ts";
import { TARGET_PATIENCE_MS } from "./by-name.ts";

const linesOf = (text: string): string[] => text.split(/\r\n?|\n/);

/** An editor that has just opened may put its caret back, and so drop the selection that a paste was to replace. */
const MOST_PASTES = 3;

/** Pastes, because an editor indents what is typed and closes its brackets. */
async function pasteOverAll(step: Step, { document, label }: Found, value: string, isSecret: boolean): Promise<void> {
  const { keyboard } = await step.tab.page();
  await keyboard.press("ControlOrMeta+a");
  if (!value) return keyboard.press("Delete");
  if (await document.call("pasteCode", value)) return;
  if (isSecret && !(await document.call("concealFocused")))
    throw new WindowseatError("refused", `The focus left ${label}, so the secret was held back.`, {
      advice: "Hand off instead.",
    });
  await keyboard.insertText(value);
}

/** Fails unless the editor then holds exactly `value`. */
export async function replaceCode(step: Step, target: Found, value: string, isSecret: boolean): Promise<void> {
  const { keyboard } = await step.tab.page();
  const { document, label } = target;
  await pasteOverAll(step, target, value, isSecret);
  let pastes = 1;
  const wanted = linesOf(value);
  const error = await step.context.poll({ forMs: TARGET_PATIENCE_MS, everyMs: 60 }, async () => {
    // Some editors tell their whole text only by copying it.
    await keyboard.press("ControlOrMeta+a");
    const text = await document.call("selectedCode");
    // With nothing to select, an editor copies the empty line that the caret is on.
    const held = linesOf(!value && /^\r?\n$/.test(text) ? "" : text);
    const at = (held.length > wanted.length ? held : wanted).findIndex((_, line) => held[line] !== wanted[line]);
    if (at < 0) return undefined;
    if (held.join("\n").includes(wanted.join("\n")) && pastes++ < MOST_PASTES)
      await pasteOverAll(step, target, value, isSecret);
    const found = held[at] === undefined ? "missing" : isSecret ? "different" : JSON.stringify(shortened(held[at], 80));
    return new NotYet(
      `${label} to take the text`,
      () =>
        new WindowseatError(
          "wrong_target",
          `${label} does not hold the text as it was given: line ${at + 1} is ${found}. It may be read-only, or reformat what is pasted.`,
          { advice: "Read it before you save." },
        ),
    );
  });
  // Monaco may paste a moment late, so the selection has to stay until now.
  await keyboard.press("ControlOrMeta+End");
  if (error) throw error;
}
