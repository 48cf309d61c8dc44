// A job's steps, in a form that belongs to neither product. Each contender turns them into calls of its own tools.

/** A control, by what a result shows of it. */
export interface Target {
  role?: string;
  /** The whole name or, if no control has that, some whole words of it. */
  name?: string;
  /** Part of the hint that Windowseat gives a control with no name. */
  hint?: string;
  /** Text of the row that the control is in, or of the heading or label that it follows. */
  near?: string;
  /** Which of several, from 0. A negative number counts from the end. */
  nth?: number;
  /** The same control, where Playwright MCP shows it differently. */
  peer?: Target;
}

export type Upload = { name: string } & ({ text: string } | { base64: string });

export type Step =
  | { op: "goto"; path: string }
  | { op: "click"; target: Target; button?: "right" }
  | { op: "dblclick" | "hover" | "check"; target: Target }
  | { op: "fill" | "type"; target: Target; text: string }
  | { op: "select"; target: Target; values: string[] }
  | { op: "upload"; target: Target; file: Upload }
  | { op: "drag"; target: Target; to: Target; at?: { x: number; y: number } }
  | { op: "press"; key: string; target?: Target }
  | { op: "wait"; text: string }
  | { op: "read"; pattern: string };

export type Side = "ours" | "peer";
/** Steps for both sides, among which some may be given for each side apart. */
export type Script = (Step | Record<Side, Step[]>)[];

/** Each product has the password as a secret of this name, so it is in no call. */
export const PASSWORD = "{{PASSWORD}}";

const withRole =
  (role: string) =>
  (name: string, more?: Target): Target => ({ role, name, ...more });
export const button = withRole("button");
export const checkbox = withRole("checkbox");
export const combobox = withRole("combobox");
export const link = withRole("link");
export const menuitem = withRole("menuitem");
export const spinbutton = withRole("spinbutton");
export const textbox = withRole("textbox");

export const goto = (path: string): Step => ({ op: "goto", path });
export const click = (target: Target): Step => ({ op: "click", target });
export const rightClick = (target: Target): Step => ({ op: "click", target, button: "right" });
export const dblclick = (target: Target): Step => ({ op: "dblclick", target });
export const hover = (target: Target): Step => ({ op: "hover", target });
export const check = (target: Target): Step => ({ op: "check", target });
export const fill = (target: Target, text: string): Step => ({ op: "fill", target, text });
export const type = (target: Target, text: string): Step => ({ op: "type", target, text });
export const select = (target: Target, ...values: string[]): Step => ({ op: "select", target, values });
export const upload = (target: Target, file: Upload): Step => ({ op: "upload", target, file });
export const drag = (target: Target, to: Target, at?: { x: number; y: number }): Step => ({
  op: "drag",
  target,
  to,
  at,
});
export const press = (key: string): Step => ({ op: "press", key });
export const wait = (text: string): Step => ({ op: "wait", text });
/** Reads the page for an answer. The lines that hold it match `pattern`, a regular expression. */
export const read = (pattern: string): Step => ({ op: "read", pattern });

export function stepsFor(side: Side, script: Script): Step[] {
  return script.flatMap((entry) => ("op" in entry ? entry : entry[side]));
}

export function targetsOf(step: Step): Target[] {
  if (step.op === "drag") return [step.target, step.to];
  return "target" in step && step.target ? [step.target] : [];
}

/** Whether the target's name is one that the job was given, so that a model knows it without seeing the page. */
export function isGiven({ name }: Target, values: string[]): boolean {
  return name !== undefined && values.includes(name);
}

export function withName<Control extends { name: string }>(controls: Control[], name: string | undefined): Control[] {
  if (name === undefined) return controls;
  const bare = (text: string): string => text.toLowerCase().replace(/^[^\p{L}\p{N}]+|[\s*:]+$/gu, "");
  const words = (text: string): string =>
    ` ${text
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, " ")
      .trim()} `;
  const whole = controls.filter((control) => bare(control.name) === bare(name));
  return whole.length > 0 ? whole : controls.filter((control) => words(control.name).includes(words(name)));
}
