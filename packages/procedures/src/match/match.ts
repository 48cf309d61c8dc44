import type { Candidate } from "@windowseat/protocol";
import type { Target } from "../file/format.ts";
import { shapeOf } from "./addresses.ts";
import { cluesOf, hasRow, isNamedAlike, isNameless, kindOf, objection, total, type Clue } from "./clues.ts";
import { folded, isSame, soundsHarmful } from "./words.ts";

export const DEFAULT_CONFIDENCE = 0.7;
/** In points. Three points are a confidence of 0.7. */
const LEAD = 1.5;
const EVEN_ODDS = 2.15;
/** Standing in the right place tells two likely controls apart, but makes none likely by itself. */
const MOST_FOR_PLACE = 1.5;

export interface Sought {
  target: Target;
  /** The targets of the other steps in the same form. */
  peers: Target[];
  /** The target of the step after it. */
  next?: Target;
  /** Whether a parameter is part of its name, which then has to be exact. */
  nameIsGiven?: boolean;
  /** The values of those parameters. */
  given?: string[];
  /** The group of the fields that were just filled in. */
  filledGroup?: string;
}

export interface Scored {
  candidate: Candidate;
  confidence: number;
  points: number;
  /** The same role and name. */
  exact: boolean;
  reason: string;
  objection?: string;
}

export const confidenceOf = (points: number): number => 1 / (1 + Math.exp(EVEN_ODDS - points));

const isField = (control: Pick<Target, "role" | "type">): boolean => kindOf(control) !== "pressed";
const formShape = ({ form }: Pick<Target, "form">): string | undefined => form && shapeOf(form);

/** The controls of one form, dialog or row, and how they bear on the target. */
class Group {
  readonly members: Candidate[];
  /** The peers that seem to be among the members. */
  readonly company: Target[];
  readonly attributesLast: boolean;

  constructor(members: Candidate[], { peers }: Sought) {
    this.members = members;
    this.company = peers.filter((peer) =>
      members.some((member) => !objection(peer, member, false) && total(cluesOf(peer, member)) >= 2.5),
    );
    this.attributesLast = peers.some(({ field }) => field && members.some((member) => member.field === field));
  }
}

/** What is left once everything else in the group is accounted for. */
function byElimination({ target, peers, filledGroup }: Sought, control: Candidate, { members }: Group): Clue[] {
  const alike = members.filter(
    (member) => member.type === control.type && member.form === control.form && !objection(target, member, false),
  );
  const isOnly = alike.length === 1 && target.type === control.type;
  const sameCount = target.place !== undefined && target.place.split(" ").at(-1) === control.place?.split(" ").at(-1);
  const allRenamed = !members.some(({ name }) => target.beside?.some((before) => isSame(before, name)));
  if (target.role === "editor" && control.role === "editor") {
    const isSole = ![...peers, ...members].some((other) => other !== control && other.role === "editor");
    return isSole ? [{ points: 2.5, why: "the only code editor" }] : [];
  }
  if (isField(target)) {
    if (!isOnly || peers.some(({ type }) => type === target.type)) return [];
    const isTelling = !/^(text|checkbox|radio)$/.test(target.type ?? "text");
    return sameCount && (isTelling || allRenamed) ? [{ points: 2, why: "the only field of its type" }] : [];
  }
  const isFilled = filledGroup !== undefined && control.group === filledGroup;
  const isSameForm = formShape(target) !== undefined && formShape(target) === formShape(control);
  if (
    isOnly &&
    target.type === "submit" &&
    (isSameForm || (isFilled && members.every(({ form }) => form === control.form)))
  )
    return [{ points: 2, why: "the button that sends the form" }];
  const isNear = isFilled || hasRow(target) || (target.landmark === "dialog" && control.overlay !== undefined);
  if (!isNear || formShape(target) !== formShape(control) || target.role !== "button" || control.href || !control.name)
    return [];
  if (isOnly && sameCount) return [{ points: 2, why: "the only such button there" }];
  // A button's place among others says nothing, since rewording and reordering come together.
  const isOnlyRed = target.alarming && control.alarming && members.filter(({ alarming }) => alarming).length === 1;
  return isOnlyRed && sameCount && allRenamed ? [{ points: 2, why: "the only red button there" }] : [];
}

/** A link to a page of its own may have become a button that opens a dialog. */
function byWhatItOpens({ next }: Sought, { reveals = [] }: Candidate): Clue[] {
  const holdsNext =
    next && reveals.some((hidden) => !objection(next, hidden, false) && total(cluesOf(next, hidden)) >= 3);
  return holdsNext ? [{ points: 3, why: "it opens what the next step needs" }] : [];
}

function placeClues(sought: Sought, control: Candidate, group: Group, page: PageFacts): Clue[] {
  const { target, filledGroup } = sought;
  const clues: (Clue | false)[] = [
    isSame(target.heading, control.heading)
      ? { points: 1, why: "under the same heading" }
      : page.hasHeading && { points: -0.75, why: "under another heading" },
    Boolean(target.form && control.form) &&
      (formShape(target) === formShape(control)
        ? { points: 1, why: "in the same form" }
        : { points: page.hasForm ? -2.5 : -1.25, why: "in another form" }),
    target.landmark !== undefined && target.landmark === control.landmark && { points: 0.5, why: "" },
    group.company.length > 0 && { points: 1, why: "with the same fields" },
    filledGroup !== undefined && control.group === filledGroup && { points: 1.5, why: "in the form just filled in" },
    hasRow(target) && { points: 1.5, why: "in the same row" },
    target.landmark === "dialog" && control.overlay !== undefined && { points: 1, why: "in the open dialog" },
  ];
  return clues.filter((clue) => clue !== false);
}

/** A heading may name the record at hand, as "Edit order (A-17)" does. */
const titleOf = ({ heading }: Pick<Target, "heading">): string | undefined =>
  heading?.replace(/\(.*?\)/g, "").replace(/\S*\d\S*/g, "0");

/** A newsletter box has an "Email" too, and so has a login page. */
function isStranger({ target, peers, filledGroup }: Sought, control: Candidate, group: Group): boolean {
  const isOtherForm = Boolean(target.form && control.form) && formShape(target) !== formShape(control);
  if (isOtherForm && group.members.some((member) => formShape(member) === formShape(target))) return true;
  if (filledGroup !== undefined && control.group === filledGroup) return false;
  if (formShape(target) !== undefined && formShape(target) === formShape(control)) return false;
  if (!isOtherForm && (target.heading === undefined || isSame(titleOf(target), titleOf(control)))) return false;
  const hasPassword = (controls: Pick<Target, "type">[]): boolean => controls.some(({ type }) => type === "password");
  if (isField(target) && hasPassword(group.members) && !hasPassword([target, ...peers])) return true;
  const fields = peers.filter(isField);
  const kept = group.company.filter(isField).length;
  // Where every name has changed, the types of the fields are all that is left to go by.
  const typesKept = fields.every(({ type }) => group.members.some((member) => member.type === type));
  return fields.length > 0 ? kept * 2 < fields.length && !(typesKept && !isOtherForm) : isOtherForm;
}

interface PageFacts {
  hasHeading: boolean;
  hasForm: boolean;
}

function scored(sought: Sought, candidate: Candidate, group: Group, page: PageFacts): Scored {
  const { target, peers } = sought;
  const isNamed = isNamedAlike(target, candidate) || isNameless(target, candidate);
  const isPeer = (peer: Target): boolean =>
    isNamedAlike(peer, candidate) ||
    (kindOf(peer) === "field" && Boolean(peer.field) && peer.field === candidate.field);
  const against =
    objection(target, candidate, sought.nameIsGiven ?? false) ??
    (!isNamed && peers.some((peer) => peer.name !== target.name && isPeer(peer))
      ? "it is another step's target"
      : isStranger(sought, candidate, group)
        ? "it belongs to another form"
        : undefined);
  const exact = isNamed && candidate.role === target.role;
  if (against) return { candidate, confidence: 0, points: -Infinity, exact, reason: against, objection: against };

  const own = [
    ...cluesOf(target, candidate, group.attributesLast),
    ...(isNamed ? [] : [...byElimination(sought, candidate, group), ...byWhatItOpens(sought, candidate)]),
  ];
  const place = placeClues(sought, candidate, group, page);
  const confidence = confidenceOf(total(own) + Math.min(MOST_FOR_PLACE, total(place)));
  const reason = [...own, ...place].flatMap(({ points, why }) => (points > 0 && why ? [why] : [])).join(", ");
  return { candidate, confidence, points: total(own) + total(place), exact, reason };
}

/**
 * A person who corrects a target writes what they see, which need not be the control's name in the markup. If just one
 * control shows those words, it has that name. An area has no name at all, whatever it holds.
 */
function asSeen({ target, nameIsGiven }: Sought, candidates: Candidate[]): Candidate[] {
  if (target.name === "")
    return candidates.map((each) =>
      each.area && each.id === target.id ? { ...each, name: "", label: undefined } : each,
    );
  if (nameIsGiven || candidates.some((each) => isNamedAlike(target, each))) return candidates;
  const isShared = (control: Candidate): boolean =>
    candidates.some((other) => other !== control && other.name === control.name);
  const [only, another] = candidates.filter((control) => {
    if (control.role !== target.role || soundsHarmful(control.name)) return false;
    // "Delete Bob" shows "Delete", and is not therefore the button that was named so.
    if (isSame(control.label, target.name)) return !folded(control.name).includes(folded(target.name));
    return (
      isSame(control.near, target.name) && !control.row && isShared(control) && !target.beside?.includes(control.name)
    );
  });
  return another
    ? candidates
    : candidates.map((each) => (each === only ? { ...each, name: target.name, label: target.label } : each));
}

/** Markup gains and loses roles, as when only a list's selected item is a button. With its name kept, it is the same control. */
function withRoleKept({ target }: Sought, candidates: Candidate[]): Candidate[] {
  // A button is named by what it shows, and an element without a role may be named by its tooltip.
  const isNamed = (each: Candidate): boolean =>
    isNamedAlike(target, each) ||
    (each.role === "element" && isSame(each.label, target.name) && !soundsHarmful(each.name));
  const named = candidates.filter((each) => !isField(each) && !each.area && isNamed(each));
  if (isField(target) || named.some(({ role }) => role === target.role)) return candidates;
  const isSwap = ({ role }: Candidate): boolean => [role, target.role].toSorted().join() === "button,element";
  return candidates.map((each) =>
    named.includes(each) && isSwap(each) ? { ...each, role: target.role, name: target.name } : each,
  );
}

/** A row's tick box that is no longer named after its row is still that row's, if it has kept its `name` attribute. */
function withRowNames({ target, given = [] }: Sought, candidates: Candidate[]): Candidate[] {
  if (given.length === 0 || kindOf(target) !== "choice" || !target.field) return candidates;
  const isItsRow = ({ row = [] }: Candidate): boolean =>
    given.every((value) => row.some((text) => isSame(text, value)));
  return candidates.map((each) =>
    each.name === "" && each.field === target.field && isItsRow(each) ? { ...each, name: target.name } : each,
  );
}

/** Every control of the target's kind, the likeliest first. */
export function rank(sought: Sought, onPage: Candidate[]): Scored[] {
  const { target } = sought;
  const candidates = withRoleKept(sought, withRowNames(sought, asSeen(sought, onPage)));
  const page = {
    hasHeading: candidates.some(({ heading }) => isSame(target.heading, heading)),
    hasForm: candidates.some((candidate) => formShape(candidate) === formShape(target)),
  };
  return [...Map.groupBy(candidates, ({ group }) => group).values()]
    .flatMap((members) => {
      const group = new Group(members, sought);
      return members.map((candidate) => scored(sought, candidate, group, page));
    })
    .filter((each) => each.objection !== "it is another kind of control")
    .sort((a, b) => (a.points === b.points ? Number(b.exact) - Number(a.exact) : b.points - a.points));
}

/** The first, if it is sure enough and clearly ahead. The exact target has only to be ahead. */
export function winnerOf([best, ...rest]: Scored[], threshold: number): Scored | undefined {
  if (!best || best.objection || best.confidence < (best.exact ? Math.min(threshold, DEFAULT_CONFIDENCE) : threshold))
    return undefined;
  // Two links to one place are no choice.
  const next = rest.find(({ candidate }) => !candidate.href || candidate.href !== best.candidate.href);
  const lead = best.exact && !next?.exact ? LEAD / 3 : LEAD;
  return best.points - (next?.points ?? -Infinity) >= lead ? best : undefined;
}

/** The controls that fit the target as it is written, in the order of the page. */
export function sameNamed(ranked: Scored[]): Scored[] {
  return ranked.filter((each) => each.exact && !each.objection).sort((a, b) => a.candidate.index - b.candidate.index);
}

/** The control that a target means. A position holds only among as many controls as it was taught with. */
export function pick({ nth }: Target, ranked: Scored[], threshold: number): Scored | undefined {
  if (nth === undefined) return winnerOf(ranked, threshold);
  const [position = 0, count] = nth.split(" of ").map(Number);
  const alike = sameNamed(ranked);
  return alike.length === count ? alike[position - 1] : undefined;
}
