import { outputKindSchema, VALUE_NAME, type OutputKind } from "@windowseat/protocol";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { count } from "../figures.ts";
import { fractionsOf } from "../handoff/input/capture.ts";
import type { Live, Pointed } from "../handoff/use-live.ts";

interface Place {
  x: number;
  y: number;
}

/** While a person points, their clicks choose what to read and do not reach the page. */
export interface Pointing {
  /** What the next click chooses. */
  aim: "read" | "pager" | undefined;
  kind: OutputKind | undefined;
  aimAt: (aim: Pointing["aim"]) => void;
  point: (place: Place) => void;
  readAs: (kind: OutputKind | undefined) => void;
  save: (name: string) => void;
}

export function usePointing({ send, update, pointed }: Live): Pointing {
  const [aim, setAim] = useState<Pointing["aim"]>();
  const [kind, setKind] = useState<OutputKind>();
  const place = useRef<Place | undefined>(undefined);
  useEffect(() => {
    if (pointed?.recorded) setAim(undefined);
  }, [pointed]);

  function ask(as: OutputKind | undefined, name?: string): void {
    update({ pointed: undefined, problem: undefined });
    if (place.current) send({ type: "read", ...place.current, kind: as, name });
  }
  return {
    aim,
    kind,
    aimAt(next) {
      place.current = undefined;
      update({ pointed: undefined, problem: undefined });
      setKind(undefined);
      setAim(next);
    },
    point(at) {
      place.current = at;
      if (aim === "pager") send({ type: "pager", ...at });
      else ask(kind);
    },
    readAs(as) {
      setKind(as);
      ask(as);
    },
    save: (name) => ask(kind, name),
  };
}

interface PointingProps {
  live: Live;
  pointing: Pointing;
}

/** Lies over the picture, and outlines what would be read. */
export function PointingLayer({ live: { pointed, send, update }, pointing }: PointingProps): VNode | null {
  if (!pointing.aim) return null;
  const { x, y, width, height } = pointed?.box ?? {};
  const percent = (share = 0): string => `${share * 100}%`;
  return (
    <div
      class="pointing-layer"
      onClick={(event) => pointing.point(fractionsOf(event.currentTarget, event))}
      onWheel={(event) => {
        event.preventDefault();
        // What was pointed at is no longer at that place.
        if (pointed) update({ pointed: undefined });
        send({
          type: "wheel",
          ...fractionsOf(event.currentTarget, event),
          deltaX: event.deltaX,
          deltaY: event.deltaY,
          modifiers: 0,
        });
      }}
    >
      {pointed && <div style={{ left: percent(x), top: percent(y), width: percent(width), height: percent(height) }} />}
    </div>
  );
}

const hasRows = ({ kind }: Pointed): boolean => kind === "list" || kind === "table";

function sampleOf(pointed: Pointed): string {
  const amount = hasRows(pointed) ? `${count(pointed.count, pointed.kind === "list" ? "item" : "row")}: ` : "";
  return amount + pointed.sample.map((line) => `“${line}”`).join(", ");
}

function ReadForm({ live: { pointed, update }, pointing }: PointingProps): VNode {
  const [name, setName] = useState("");
  return (
    <form
      class="read-bar"
      aria-label="Read from the page"
      onSubmit={(event) => {
        event.preventDefault();
        if (VALUE_NAME.test(name.trim())) pointing.save(name.trim());
        else update({ problem: "Start the name with a letter, and use letters, digits, _ and -, as in order_total." });
      }}
    >
      <p role="status">{pointed ? sampleOf(pointed) : "Click what to read."}</p>
      <select
        aria-label="Read as"
        value={pointing.kind ?? ""}
        onInput={({ currentTarget }) => pointing.readAs(outputKindSchema.safeParse(currentTarget.value).data)}
      >
        <option value="">Text or field</option>
        <option value="list">List</option>
        <option value="table">Table</option>
      </select>
      <input
        required
        aria-label="Name of the output"
        placeholder="Name"
        autocomplete="off"
        autocapitalize="none"
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      <button class="button primary" disabled={!pointed}>
        Add read
      </button>
      <button class="button" type="button" onClick={() => pointing.aimAt(undefined)}>
        Cancel
      </button>
    </form>
  );
}

/** Lets a person add a `read` step to their demonstration. */
export function ReadBar({ live, pointing }: PointingProps): VNode {
  const { pointed } = live;
  if (pointing.aim === "read" && !pointed?.recorded) return <ReadForm live={live} pointing={pointing} />;
  const button = (label: string, aim: Pointing["aim"]): VNode => (
    <button class="button" type="button" disabled={!live.inControl} onClick={() => pointing.aimAt(aim)}>
      {label}
    </button>
  );
  if (pointing.aim === "pager") {
    return (
      <div class="read-bar">
        <p role="status">Click the link or button that leads to the next page. It is not pressed now.</p>
        {button("Cancel", undefined)}
      </div>
    );
  }
  const read = pointed?.recorded === "read" ? pointed : undefined;
  return (
    <div class="read-bar">
      <p role="status">
        {read && `Runs will return ${read.name}: ${sampleOf(read)}`}
        {pointed?.recorded === "pager" && "Runs will read every page."}
        {!pointed?.recorded && <span class="muted">A run can also return a text, a list or a table.</span>}
      </p>
      {read && hasRows(read) && button("It has more pages", "pager")}
      {button("Read from the page", "read")}
    </div>
  );
}
