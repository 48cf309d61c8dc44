// A sentence for each of a procedure's steps.
import { describeTarget, targetOf, type FileStep } from "../file/format.ts";

export function intentOf(step: FileStep): string {
  if (step.intent) return step.intent;
  const own = targetOf(step);
  const target = own ? describeTarget(own) + (own.near ? ` by ${JSON.stringify(own.near)}` : "") : "the page";
  switch (step.op) {
    case "goto":
      return `Open ${step.url}`;
    case "click":
    case "dblclick":
    case "hover":
      return `${{ click: "Click", dblclick: "Double-click", hover: "Hover over" }[step.op]} ${target}`;
    case "fill":
    case "type":
      return `Fill in ${target}${step.value?.includes("{{") ? ` with ${step.value}` : ""}`;
    case "select":
      return `Choose ${step.values.join(" and ")} in ${target}`;
    case "check":
      return `${step.checked === "false" ? "Uncheck" : "Check"} ${target}`;
    case "press":
      return `Press ${step.key} in ${target}`;
    case "drag":
      return `Drag ${target} to ${describeTarget(step.to)}`;
    case "scroll":
      return `Scroll ${target} ${step.direction}`;
    case "upload":
      return `Upload a file to ${target}`;
    case "dialog":
      return `${step.accept ? "Accept" : "Dismiss"} the dialog`;
    case "tab":
      return step.close ? "Close the tab" : step.url ? `Open ${step.url} in a new tab` : "Switch tabs";
    case "wait":
    case "expect":
      return step.gone
        ? `See that "${step.gone}" is gone`
        : `See ${step.text ? `"${step.text}"` : `the page ${step.url}`}`;
    case "read":
      return `Read ${target} as ${step.as}${step.next ? ", on all of its pages" : ""}`;
    case "each":
      return `For each ${step.as} in ${step.in}`;
    case "call":
      return `Run ${step.procedure}`;
    case "handoff":
      return step.signIn ? "Have a person sign in" : "Leave this step to a person";
    default:
      return { back: "Go back", forward: "Go forward", reload: "Reload the page" }[step.op];
  }
}
