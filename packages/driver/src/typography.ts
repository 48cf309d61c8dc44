/** The text as it is typed on a keyboard: in lower case, with straight quotes, hyphens, three dots and plain spaces. */
export function asTyped(text: string): string {
  return text
    .replace(/[‘’‚‛ʼ′´`]/g, "'")
    .replace(/[“”„‟″]|«\s*|\s*»/g, '"')
    .normalize("NFKC")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .toLowerCase()
    .replace(/\s+/g, " ")
    .trim();
}
