import type { Script } from "../steps.ts";
import type { Call, Visit } from "./meter.ts";

/** One product's tools, connected to one running application. */
export interface Contender extends AsyncDisposable {
  /** The calls that count, so far, for each kind of visit that this contender measures. */
  calls: Map<Visit, Call[]>;
  /** Throws at the first step that fails. `given` are the job's values. */
  perform(script: Script, given: string[]): Promise<void>;
}
