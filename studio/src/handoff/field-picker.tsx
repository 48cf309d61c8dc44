import type { FocusedField } from "@windowseat/protocol";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ToolButton } from "./tool-button.tsx";

const LABELS: Record<string, string> = {
  color: "Pick a colour",
  date: "Pick a date",
  "datetime-local": "Pick a date and time",
  month: "Pick a month",
  time: "Pick a time",
  week: "Pick a week",
};

export function hasPicker(field: FocusedField): boolean {
  return Object.hasOwn(LABELS, field.type);
}

/** The far browser's picker is a window of its own, which no frame shows, so the person's browser lends its own. */
export function FieldPicker({
  field,
  onPick,
  onClose,
}: {
  field: FocusedField;
  onPick: (value: string) => void;
  onClose: () => void;
}): VNode {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (input.current) Object.assign(input.current, { type: field.type, value: field.value ?? "" });
  }, [field]);
  return (
    <div class="field-picker">
      <label>
        {LABELS[field.type]}
        <input ref={input} maxLength={100} onInput={(event) => onPick(event.currentTarget.value)} />
      </label>
      <ToolButton icon="close" label="Close the picker" onClick={onClose} />
    </div>
  );
}
