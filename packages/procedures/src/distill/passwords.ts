// A password is never in the record. Its step gets a secret that is declared for the site, or goes to a person.
import type { RecordedStep } from "@windowseat/protocol";
import { pathOf } from "../match/addresses.ts";
import { isEntry } from "./tidy.ts";

export interface KnownSecret {
  name: string;
  totp: boolean;
  isFor(url: string): boolean;
}

export type Taught = RecordedStep & { signIn?: boolean; optional?: boolean };

export const SIGN_IN = /(?<![a-z])((sign|log)(ging|ing)?[ _-]?(in|on)|o?auth|sso)(?![a-z])/i;
/** A name, and a box that says "remember me". A form with more than that is for something else. */
const MOST_SIGN_IN_FIELDS = 2;

const isPassword = (step: RecordedStep): boolean => isEntry(step) && step.target?.type === "password";
const isLost = (step: RecordedStep): boolean =>
  isPassword(step) && (step.fields.value ?? step.fields.text) === undefined;

function secretFor({ target, url }: RecordedStep, secrets: KnownSecret[]): string | undefined {
  const isCode = target?.autocomplete === "one-time-code";
  const fitting = secrets.filter((secret) => secret.isFor(url) && secret.totp === isCode);
  const likely = fitting.length > 1 || !isCode ? fitting.filter(({ name }) => /pass|pw|otp/i.test(name)) : fitting;
  return likely.length === 1 ? likely[0]?.name : undefined;
}

/** The steps of the form that holds the password at `at`, with the press that sends it. */
function formAround(steps: Taught[], at: number): [from: number, to: number] {
  const { url, target } = steps[at] ?? {};
  const belongs = (step: Taught | undefined): boolean =>
    step !== undefined && isEntry(step) && step.url === url && step.target?.form === target?.form;
  let [from, to] = [at, at + 1];
  while (belongs(steps[from - 1])) from--;
  while (belongs(steps[to])) to++;
  return [from, /click|press/.test(steps[to]?.op ?? "") ? to + 1 : to];
}

function isSignIn(form: Taught[]): boolean {
  const passwords = form.filter(isPassword);
  const others = form.filter((step) => isEntry(step) && !isPassword(step));
  const isOther = passwords.some(({ target }) => /new-password|cc-/.test(target?.autocomplete ?? ""));
  const isCode = passwords.every(({ target }) => target?.autocomplete === "one-time-code");
  return !isOther && (isCode || passwords.length === 1) && others.length <= MOST_SIGN_IN_FIELDS;
}

function handoffFor(form: Taught[], signIn: boolean): Taught[] {
  const last = form.at(-1);
  if (!last) return [];
  const fields = form.filter(isLost).map(({ target }) => JSON.stringify(target?.name));
  const reason = signIn ? "Please sign in." : `Please fill in ${fields.join(" and ")}, and send the form.`;
  // The first field stays as its target, by which a replay sees that the login is asked for.
  const target = signIn ? form.find(isEntry)?.target : undefined;
  const handoff = { ...last, op: "handoff", target, fields: { reason }, signIn };
  // A person's password is emptied at hand-back, so the person also has to send the form.
  return [...(signIn ? [] : form.filter((step) => isEntry(step) && !isLost(step))), handoff];
}

/** Marks the way to a login, which is not there for someone who is signed in, and makes one handoff of its pages. */
function withApproachMarked(steps: Taught[]): Taught[] {
  const marked = steps.map((step) => ({ ...step }));
  for (let index = marked.length - 2; index >= 0; index--) {
    const [step, next] = [marked[index], marked[index + 1]];
    if (!step?.target || !next?.signIn || step.signIn) continue;
    if (SIGN_IN.test(pathOf(step.url))) step.signIn = true;
    else if (step.op === "click" && SIGN_IN.test(`${step.target.name} ${step.target.href}`)) step.optional = true;
  }
  const isHandoff = (step: Taught | undefined): boolean => step?.op === "handoff" && step.signIn === true;
  return marked.filter((step, index) => {
    const following = marked.slice(index + 1);
    const end = following.findIndex(({ signIn }) => !signIn);
    return !(step.signIn && following.slice(0, end < 0 ? undefined : end).some(isHandoff));
  });
}

export function withoutPasswords(recorded: RecordedStep[], secrets: KnownSecret[]): Taught[] {
  const steps: Taught[] = recorded.map((step) =>
    step.op === "handoff"
      ? { ...step, signIn: SIGN_IN.test(`${String(step.fields.reason)} ${pathOf(step.url)}`) }
      : step,
  );
  for (let at = 0; at < steps.length; at++) {
    if (!steps.slice(at, at + 1).some(isPassword)) continue;
    const [from, to] = formAround(steps, at);
    const signIn = isSignIn(steps.slice(from, to));
    const form = steps.slice(from, to).map((step): Taught => {
      const secret = signIn && isLost(step) ? secretFor(step, secrets) : undefined;
      return { ...step, signIn, fields: secret ? { value: `{{${secret}}}` } : step.fields };
    });
    const replacement = form.some(isLost) ? handoffFor(form, signIn) : form;
    steps.splice(from, to - from, ...replacement);
    at = from + replacement.length - 1;
  }
  return withApproachMarked(steps);
}
