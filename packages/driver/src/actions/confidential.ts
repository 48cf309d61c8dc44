import { hasTarget, WindowseatError } from "@windowseat/protocol";
import { clearOfCode } from "../guards/evaluate-rule.ts";
import { withSecrets } from "../guards/secrets.ts";
import type { Command, CommandOf, Found, Step } from "./step.ts";
import { findTarget, focusedElement } from "./targets.ts";

/**
 * Before a secret is typed, a page in which code has run is reloaded. Returns the commands that then take this one's
 * place: the fills that the reload undid, and itself, by the names of their fields.
 */
export async function readyForSecret(step: Step, command: CommandOf<"fill" | "type" | "select">): Promise<Command[]> {
  const { window, tab } = step;
  const { secrets } = window;
  const text = command.op === "fill" ? command.value : command.op === "type" ? command.text : command.values.join("\n");
  if (Object.keys(secrets).length === 0 || command.literal || !text.includes("{{")) return [command];
  const target = command.element || hasTarget(command) ? await findTarget(step, command) : await focusedElement(step);
  const { past } = tab;
  if (withSecrets(secrets, text, target?.origin) === undefined) return [command];
  await clearOfCode(window, tab);
  await window.source.signedInSites.add([tab.url, target?.origin ?? "", tab.opener?.url ?? ""]);
  if (tab.past === past) return [command];
  return [...past.fills, { ...command, id: undefined, element: undefined, role: target?.role, name: target?.name }];
}

/** The secret that `text` stands for in this field, or undefined if it is only text. */
export function secretFor({ window }: Step, text: string, target: Found | undefined): string | undefined {
  return withSecrets(window.secrets, text, target?.origin);
}

/** Key by key, and only while the focus stays in the frame that the secret is for. Each field that gets one is masked. */
export async function typeSecret({ tab, context }: Step, { document, label }: Found, secret: string): Promise<void> {
  const { keyboard } = await tab.page();
  tab.past.confidential = true;
  for (const character of secret) {
    context.signal.throwIfAborted();
    if (!(await document.call("concealFocused"))) {
      throw new WindowseatError(
        "refused",
        `The focus left ${label} while the secret was typed, so the rest was held back.`,
        { advice: "Hand off instead." },
      );
    }
    await keyboard.type(character);
  }
}
