import { randomUUID } from "node:crypto";
import { AIMessage, type BaseMessage } from "@langchain/core/messages";
import type { RunnableConfig } from "@langchain/core/runnables";
import type { Outcome } from "windowseat";
import { modelLabel } from "./scripted-model.ts";

interface Ended {
  outcome?: Outcome | null;
  messages: BaseMessage[];
}

/** A new thread of one user, so that all jobs share a browser, its logins and the notes. */
export function newThread(): RunnableConfig {
  return { configurable: { thread_id: randomUUID(), langgraph_auth_user: { identity: "local" } } };
}

/** The turns of the model. The last message is not one: it repeats the outcome. */
export const stepsIn = ({ messages }: Ended): number =>
  messages.filter((message) => AIMessage.isInstance(message)).length - 1;

export function print(task: string, ended: Ended): void {
  const { outcome } = ended;
  console.log(`\n> ${task}`);
  if (!outcome) return console.log(ended.messages.at(-1)?.text);
  for (const step of outcome.evidence.steps) console.log(`  - ${step}`);
  console.log(`${outcome.status} (${outcome.reason}) in ${stepsIn(ended)} steps [${modelLabel}]: ${outcome.summary}`);
  if (outcome.evidence.verify) console.log(`The site's API: ${outcome.evidence.verify.evidence}`);
  if (outcome.status === "failed") process.exitCode = 1;
}
