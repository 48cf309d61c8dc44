import { WindowseatError } from "@windowseat/protocol";
import { NotYet, shortened } from "@windowseat/runtime";
import type { Found, Step } from "./step.ts";
import { TARGET_PATIENCE_MS } from "./by-name.ts";

const linesOf = (text: string): string[] => text.split(/\r\n?|\n/);

/** Pastes, because an editor indents what is typed and closes its brackets. Fails unless it then holds exactly `value`. */
export async function replaceCode(step: Step, target: Found, value: string, isSecret: boolean): Promise<void> {
  const { keyboard } = await step.tab.page();
  const { document, label } = target;
  await keyboard.press("ControlOrMeta+a");
  if (!value) await keyboard.press("Delete");
  else if (!(await document.call("pasteCode", value))) {
    if (isSecret && !(await document.call("concealFocused")))
      throw new WindowseatError("refused", `The focus left ${label}, so the secret was held back.`, {
        advice: "Hand off instead.",
      });
    await keyboard.insertText(value);
  }
  const wanted = linesOf(value);
  await step.context.poll({ forMs: TARGET_PATIENCE_MS, everyMs: 60 }, async () => {
    // Some editors tell their whole text only by copying it.
    await keyboard.press("ControlOrMeta+a");
    const text = await document.call("selectedCode");
    await keyboard.press("ControlOrMeta+End");
    // With nothing to select, an editor copies the empty line that the caret is on.
    const held = linesOf(!value && /^\r?\n$/.test(text) ? "" : text);
    const at = (held.length > wanted.length ? held : wanted).findIndex((_, line) => held[line] !== wanted[line]);
    if (at < 0) return undefined;
    return new NotYet(`${label} to take the text`, () => {
      const found =
        held[at] === undefined ? "missing" : isSecret ? "different" : JSON.stringify(shortened(held[at], 80));
      throw new WindowseatError(
        "wrong_target",
        `${label} does not hold the text as it was given: line ${at + 1} is ${found}. It may be read-only, or reformat what is pasted.`,
        { advice: "Read it before you save." },
      );
    });
  });
}
