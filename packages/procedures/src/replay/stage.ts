import type {
  Content,
  ItemPart,
  PageAction,
  RecordedStep,
  Region,
  RegionQuery,
  RequestRule,
  Survey,
} from "@windowseat/protocol";

/** An action on controls of the latest survey, by their index. */
export interface Move {
  action: PageAction;
  on?: number;
  onto?: number;
  /** Its text is not to be searched for secrets. */
  literal?: boolean;
  /** How long a `wait` or an `expect` may take. */
  patienceMs?: number;
  /** Decides on each request from this move until the next. Without it, all go out. */
  rule?: RequestRule;
}

/** All that a replay can do. It has no browser of its own. */
export interface Stage {
  survey(): Promise<Survey>;
  /** The type of the browser's own dialog, if the page waits on one. */
  dialog(): string | undefined;
  regions(query: RegionQuery): Promise<Region[]>;
  /** Reads one of the latest `regions`. Undefined if it has left the page. */
  readRegion(index: number, part: ItemPart | undefined): Promise<Content | undefined>;
  /** Reads a control of the latest survey. Undefined if it has left the page. */
  readValue(index: number): Promise<Content | undefined>;
  /** A failure is part of the step. Rejects only when the call is over. */
  perform(move: Move): Promise<RecordedStep>;
  /** Asks a model which controls of the latest survey an instruction means. Absent without a model. */
  choose?(instruction: string): Promise<number[]>;
  pause(ms: number): Promise<void>;
}
