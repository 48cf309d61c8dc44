// Chromium's own clipboard is left out of a person's copying, since the agent could paste from it afterwards.
import { LIMITS, WindowseatError, type LiveInput } from "@windowseat/protocol";
import type { Tab } from "../tabs/tab.ts";

const [CONTROL, META, SHIFT] = [2, 4, 8];

const REFUSALS = {
  password: "A password field cannot be copied from.",
  too_long: `Nothing was copied: the most is ${LIMITS.pasteChars.toLocaleString("en")} characters at a time.`,
};

export function copyingOf({ key, code, modifiers }: LiveInput & { type: "key" }): "copy" | "cut" | undefined {
  if (modifiers === SHIFT && key === "Delete") return "cut";
  if (modifiers !== CONTROL && modifiers !== META) return undefined;
  // By its place too, where the layout has no Latin letters.
  const name = /^[ -~]$/.test(key) ? `Key${key.toUpperCase()}` : code;
  return name === "KeyX" ? "cut" : name === "KeyC" || key === "Insert" ? "copy" : undefined;
}

/** The text that is selected in the frame that has the focus. It is empty if none is. */
export async function copyFrom(tab: Tab, how: "copy" | "cut"): Promise<string> {
  const answers = await tab.frames.askAll((document) => document.call("copySelection", how, LIMITS.pasteChars));
  const answer = answers.find((each) => each !== null) ?? { text: "" };
  if ("withheld" in answer) throw new WindowseatError("bad_input", REFUSALS[answer.withheld]);
  return answer.text;
}
