import { rootOf } from "./tree.ts";

// An element's own `labels` searches the whole document each time, which is quadratic on a long form.
let byRoot = new Map<Node, Map<Element, HTMLLabelElement[]>>();

/** To be called whenever the page may have changed. */
export function forgetLabels(): void {
  byRoot = new Map();
}

export function labelsOf(control: Element): HTMLLabelElement[] {
  const root = rootOf(control);
  let labels = byRoot.get(root);
  if (!labels) {
    labels = new Map();
    for (const label of root.querySelectorAll("label")) {
      if (label.control) labels.set(label.control, [...(labels.get(label.control) ?? []), label]);
    }
    byRoot.set(root, labels);
  }
  return labels.get(control) ?? [];
}
