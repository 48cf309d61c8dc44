import type { VNode } from "preact";
import { useState } from "preact/hooks";

const PAGE_ROWS = 30;

export interface Pages {
  /** The part of a query that asks for the current page. */
  query: string;
  /** Those of the pages after the first, up to the current one. */
  cursors: string[];
  setCursors: (cursors: string[]) => void;
}

/** The fields of a search form that are not empty, as a query. */
export function filledIn(form: HTMLFormElement): string {
  const given = [...new FormData(form)].flatMap(([name, value]) =>
    typeof value === "string" && value.trim() ? [[name, value.trim()]] : [],
  );
  return String(new URLSearchParams(given));
}

export function usePages(): Pages {
  const [cursors, setCursors] = useState<string[]>([]);
  return { query: `limit=${PAGE_ROWS}${cursors.length > 0 ? `&cursor=${cursors.at(-1)}` : ""}`, cursors, setCursors };
}

export function Pager({ pages: { cursors, setCursors }, next }: { pages: Pages; next?: string }): VNode | null {
  if (cursors.length === 0 && !next) return null;
  return (
    <div class="pager">
      <button class="button" disabled={cursors.length === 0} onClick={() => setCursors(cursors.slice(0, -1))}>
        Newer
      </button>
      <span class="muted">
        Page {cursors.length + 1}, {next ? "and more follow" : "the last"}
      </span>
      <button class="button" disabled={!next} onClick={() => next && setCursors([...cursors, next])}>
        Older
      </button>
    </div>
  );
}
