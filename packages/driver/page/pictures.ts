import { contentName, givenName } from "./names.ts";

const SAYS_PICTURE = /\b(image|img|photo|picture|thumbnail|avatar)$/i;

let counts: Map<string, number> | undefined;

export function forgetPictures(): void {
  counts = undefined;
}

/** A text such as "Product image" on every picture of a list tells none of them from another. */
function isBoilerplate(name: string): boolean {
  if (!SAYS_PICTURE.test(name)) return false;
  counts ??= new Map([...Map.groupBy(document.images, ({ alt }) => alt)].map(([alt, { length }]) => [alt, length]));
  return (counts.get(name) ?? 0) > 1;
}

export function writePicture(element: Element, { width, height }: DOMRect): string {
  const name = givenName(element) || contentName(element);
  const saysSomething = /[^\s.…_-]/.test(name) && !isBoilerplate(name);
  return saysSomething && width > 2 && height > 2 ? ` (image: ${name}) ` : "";
}
