const OPTIONS =
  /(?<!\\)\[(\d+) (?:combobox|listbox)(?: "(?:[^"\\]|\\.)*"| [a-z]*="(?:[^"\\]|\\.)*"| [a-z-]+)* options: ((?:"(?:[^"\\]|\\.)*"|[^"\]])*)\]/g;
/** A list that is shorter than this costs no more than the reference to it. */
const SHORTEST_REPLACED = 16;

/** Each row of a table often has the same select. One result spells its options out once, and then refers to that id. */
export function withOptionsOnce(numbered: string): string {
  const firstWith = new Map<string, string>();
  return numbered.replace(OPTIONS, (control, id: string, options: string) => {
    const first = firstWith.get(options) ?? id;
    firstWith.set(options, first);
    if (first === id || options.length < SHORTEST_REPLACED) return control;
    return `${control.slice(0, -`: ${options}]`.length)} as in ${first}]`;
  });
}
