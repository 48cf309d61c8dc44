import { WindowseatError, type LanguageModel } from "@windowseat/protocol";
import { perform, type Allowance, type Performed } from "../actions/perform.ts";
import type { Command } from "../actions/step.ts";
import type { BrowserWindow } from "../tabs/window.ts";
import { interpret } from "./act.ts";
import { extract } from "./asking.ts";

export interface Outcome extends Performed {
  /** The command as it was given, or the plain one that an `act` came to. */
  command: Command;
  /** What `extract` found, as JSON. */
  extracted?: string;
}

/** `perform`, and also the two ops that need a model. Never rejects. */
export async function performAny(
  window: BrowserWindow,
  command: Command,
  allowance: Allowance,
  model: LanguageModel | undefined,
): Promise<Outcome> {
  if (command.op !== "act" && command.op !== "extract")
    return { command, ...(await perform(window, command, allowance)) };
  try {
    if (!model)
      throw new WindowseatError(
        "setup",
        `${command.op} needs a model, and this browser has none. Use the other ops. To give it one, set model in defineBrowser, or WINDOWSEAT_MODEL.`,
      );
    if (command.op === "extract") {
      const extracted = await extract(window, model, command, allowance.signal);
      return { command, did: `extracted ${JSON.stringify(command.instruction.slice(0, 80))}`, extracted };
    }
    const plain = await interpret(window, model, command.instruction, allowance.signal);
    return { command: plain, ...(await perform(window, plain, allowance)) };
  } catch (error) {
    return { command, error };
  }
}
