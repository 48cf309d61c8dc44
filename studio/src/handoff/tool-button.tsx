import type { VNode } from "preact";

const PATHS = {
  back: "M19 12H5m6-6-6 6 6 6",
  forward: "M5 12h14m-6-6 6 6-6 6",
  reload: "M19.5 12a7.5 7.5 0 1 1-2.2-5.3L19.5 9m0-5v5h-5",
  keyboard: "M2.5 6h19v12h-19zM6.5 10h.01M10.2 10h.01M13.8 10h.01M17.5 10h.01M8 14.5h8",
  copy: "M9 9h11v11H9zM5.5 15H4V4h11v1.5",
  paste: "M9 3.5h6v4H9zM9 5.5H5.5v15h13v-15H15",
  close: "M7 7l10 10M17 7 7 17",
};

interface ToolButtonProps {
  icon: keyof typeof PATHS;
  label: string;
  onClick: () => void;
}

export function ToolButton({ icon, label, onClick }: ToolButtonProps): VNode {
  return (
    <button class="button quiet" type="button" aria-label={label} title={label} onClick={onClick}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={PATHS[icon]} />
      </svg>
    </button>
  );
}
