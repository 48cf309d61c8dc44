import type { Server } from "./server.ts";
import type { Script } from "./steps.ts";

export type Values = Record<string, string>;

/** A list that a procedure is taught by pointing. The selectors only say where a person would point. */
export interface PagedList<App extends Server = Server> {
  path: string;
  item: string;
  next: string;
  /** Changes some items, so that no two runs read the same. */
  change(app: App, n: number): Promise<unknown>;
  /** Throws unless `items` equal the application's records. */
  judge(app: App, items: unknown): Promise<void>;
}

export interface Job<App extends Server = Server, Given extends Values = Values> {
  name: string;
  /** Each number gives other values, so that a job can be done again and again on one running application. */
  values(n: number): Given;
  /** Makes, through the application's API, whatever the job expects to find. */
  prepare?(app: App, values: Given): Promise<unknown>;
  steps(values: Given): Script;
  /** Throws unless the application's records show the job as done. `shown` is the text of the tools' results. */
  judge(app: App, values: Given, shown: string): Promise<void>;
  /** For a job that only reads. */
  list?: PagedList<App>;
}

export interface Application<App extends Server = Server> {
  name: string;
  start(release?: string): Promise<App>;
  signIn: Script;
  /** CI does the first. */
  jobs: Job<App>[];
  /** A release on which its procedures are replayed too. `records` gives all that a job could change. */
  earlier?: { release: string; records(app: App): Promise<unknown> };
}

/** Gives a job's functions the types of its application and its values. */
export function jobsOn<App extends Server>(): <Given extends Values>(job: Job<App, Given>) => Job<App> {
  return (job) => job;
}

/** The item at `n`, going round the list. */
export function cycle<Item>(items: Item[], n: number): Item {
  const item = items[n % items.length];
  if (item === undefined) throw new Error("The list is empty.");
  return item;
}
