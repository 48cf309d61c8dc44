// A list may keep one item in the tab order, and move that among the others with the arrow keys.

let stops = new Map<Element, Element | null>();

/** To be called whenever the page may have changed. */
export function forgetTabStops(): void {
  stops = new Map();
}

/** For an item that is out of the tab order, the item like it that is in the order now. */
export function tabStopFor(item: Element): Element | undefined {
  const list = item.getAttribute("tabindex") === "-1" ? item.closest("li, tr")?.parentElement : undefined;
  if (!list) return undefined;
  const known = stops.get(list);
  const isValid = known === null || (known?.isConnected && known.getAttribute("tabindex") === "0");
  const stop = isValid ? known : list.querySelector('[tabindex="0"]');
  stops.set(list, stop);
  return stop?.localName === item.localName && stop.classList[0] === item.classList[0] ? stop : undefined;
}
