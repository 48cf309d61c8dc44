import type { VNode } from "preact";

const PATHS = {
  alert: "M12 9v4m0 4h.01M10.3 4 2.5 17.5A2 2 0 0 0 4.2 20.5h15.6a2 2 0 0 0 1.7-3L13.7 4a2 2 0 0 0-3.4 0z",
  check: "m5 12.5 4.5 4.5L19 7.5",
  chevron: "m9 6 6 6-6 6",
  clock: "M12 7.5V12l3 2m6-2a9 9 0 1 1-18 0 9 9 0 0 1 18 0z",
  cross: "M6 6l12 12M18 6 6 18",
  download: "M12 4v11m-5-4 5 5 5-5M5 20h14",
  globe: "M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0zM3 12h18M12 3c5 5 5 13 0 18-5-5-5-13 0-18z",
  inbox: "M3 13 6 5h12l3 8v6H3zM3 13h5l1.5 2.5h5L16 13h5",
  leave: "M10 4H5v16h5m5-12 4 4-4 4m4-4H9",
  lock: "M8 11V8a4 4 0 0 1 8 0v3M6 11h12v9H6z",
  menu: "M4 7h16M4 12h16M4 17h16",
  model: "M7 7h10v10H7zM10 3v4m4-4v4m-4 10v4m4-4v4M3 10h4m-4 4h4m10-4h4m-4 4h4",
  note: "M6 3h12v18H6zM9.5 8h5m-5 4h5m-5 4h2",
  open: "M14 5h5v5m0-5-8 8M10 6H5v13h13v-5",
  person: "M16 8a4 4 0 1 1-8 0 4 4 0 0 1 8 0zM5 20c1-6.5 13-6.5 14 0",
  play: "M8 5.5v13L18.5 12z",
  plus: "M12 5v14M5 12h14",
  pointer: "m5 4 14 6.5-6 2.5-2.5 6z",
  record: "M17 12a5 5 0 1 1-10 0 5 5 0 0 1 10 0z",
  repeat: "m17 3 3 3-3 3M4 12v-2a4 4 0 0 1 4-4h12M7 21l-3-3 3-3m13-3v2a4 4 0 0 1-4 4H4",
  search: "M17 10.5a6.5 6.5 0 1 1-13 0 6.5 6.5 0 0 1 13 0zM15.2 15.2 20 20",
  send: "M12 19V5m-6 6 6-6 6 6",
  shield: "M12 3 5 6v6c0 4.5 3 7.5 7 9 4-1.5 7-4.5 7-9V6z",
  stop: "M7 7h10v10H7z",
  trash: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
  window: "M3 5h18v14H3zM3 9.5h18",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
