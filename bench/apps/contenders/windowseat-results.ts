// The only place that knows how Windowseat writes a page.
import { withName, type Target } from "../steps.ts";

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"`;
const CONTROL = new RegExp(
  String.raw`(?<!\\)\[(\d+)(?: ([a-z]+)(?![a-z=]))?(?: (${QUOTED}))?((?:${QUOTED}|[^\]"])*)\]`,
  "g",
);

interface Control {
  id: number;
  role: string;
  name: string;
  states: string;
  line: number;
}

/** Whether a result shows only the lines that changed, so that earlier results still hold for the rest. */
export function showsChanges(result: string): boolean {
  return /^(Changed:|Nothing on the page changed)/m.test(result);
}

/** The id of the control that a reader of this result would take the target for. */
export function idIn(result: string, { role, name, hint, near, nth = 0 }: Target): number | undefined {
  // The numbered lines are the report of the steps, which repeats names.
  const lines = result.split("\n").filter((line) => !/^(\d+\.|-) /.test(line));
  const controls = lines.flatMap((text, line) =>
    [...text.matchAll(CONTROL)].map(([, id, shownRole, quoted = '""', states = ""]): Control => {
      return {
        id: Number(id),
        role: shownRole ?? "link",
        name: quoted.slice(1, -1).replaceAll('\\"', '"'),
        states,
        line,
      };
    }),
  );
  const from = near === undefined ? 0 : lines.findIndex((line) => line.includes(near));
  if (from < 0) return undefined;
  const fitting = controls.filter(
    (control) => control.line >= from && (!role || control.role === role) && control.states.includes(hint ?? ""),
  );
  return withName(fitting, name).at(nth)?.id;
}
