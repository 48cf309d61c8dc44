// The only place that knows how Playwright MCP writes a page: a tree, one element to a line.
import { withName, type Target } from "../steps.ts";

const ELEMENT = /^( *)- '?([\w/]+)(?: "((?:[^"\\]|\\.)*)")?((?: \[[^\]]*\])*)'?(?:: (.*))?/;

export interface Element {
  role: string;
  name: string;
  ref: string | undefined;
  /** The line, as a search would have to match it. */
  line: string;
  inside: Element[];
}

/** A name that only repeats an element's content is left out of its line, so one role is named by its content. */
function elementsIn(snapshot: string, namedByContent: string | undefined): Element[] {
  const elements: (Element & { text: string })[] = [];
  let open: { depth: number; element: Element }[] = [];
  for (const line of snapshot.split("\n")) {
    const [, indent, role, name, states = "", text = ""] = ELEMENT.exec(line) ?? [];
    if (indent === undefined || !role || role.startsWith("/")) continue;
    open = open.filter(({ depth }) => depth < indent.length);
    // A label that takes no clicks has no ref, and stands for the element around it.
    const ref = /\[ref=(\w+)\]/.exec(states)?.[1] ?? (role === "generic" ? open.at(-1)?.element.ref : undefined);
    const element = { role, name: name?.replaceAll('\\"', '"') ?? "", text, ref, line, inside: [] };
    for (const outer of open) outer.element.inside.push(element);
    open.push({ depth: indent.length, element });
    elements.push(element);
  }
  for (const element of elements) {
    const content = element.role === namedByContent ? element.inside.map(({ line }) => ELEMENT.exec(line)) : [];
    element.name ||=
      element.text ||
      content
        .map((parts) => parts?.[5] ?? parts?.[3] ?? "")
        .join(" ")
        .trim();
  }
  return elements;
}

/** The element that a reader of this snapshot would take the target for. */
export function elementIn(snapshot: string, target: Target): Element | undefined {
  const { role, name, near, nth = 0 } = target.peer ?? target;
  const all = elementsIn(snapshot, role);
  const among = (elements: Element[]): Element[] =>
    withName(
      elements.filter((element) => element.ref && (!role || element.role === role)),
      name,
    );
  if (near === undefined) {
    const inDialog = among(all.findLast((element) => element.role === "dialog")?.inside ?? []);
    return (inDialog.length > 0 ? inDialog : among(all)).at(nth);
  }
  const around = all.filter(({ inside }) => inside.some(({ line }) => line.includes(near)) && among(inside).length > 0);
  const [smallest] = around.toSorted((a, b) => a.inside.length - b.inside.length);
  return among(smallest?.inside ?? []).at(nth);
}
