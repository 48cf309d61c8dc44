// Which controls can take which op, so that a name need only tell those apart.
import type { FieldOp } from "../src/reader-api.ts";
import { editableIn } from "./fields.ts";
import { FIELD_ROLES, roleOf } from "./roles.ts";
import { checkedOf, isField, isFileInput } from "./states.ts";

export function takes(target: Element, op: FieldOp): boolean {
  const element = (target instanceof HTMLLabelElement && target.control) || target;
  const role = roleOf(element);
  const isSelect = element instanceof HTMLSelectElement;
  switch (op) {
    case "fill":
      return isSelect || role === "slider" || editableIn(element) !== undefined;
    case "type":
      return (
        takes(element, "fill") ||
        FIELD_ROLES.has(role) ||
        /^(listbox|grid|tree|application)$/.test(role) ||
        element.localName === "canvas"
      );
    case "select":
      return isSelect || /^(combobox|listbox)$/.test(role) || element.hasAttribute("aria-expanded");
    case "check":
      return checkedOf(element) !== undefined;
    case "upload":
      // Any button may open a chooser, and an editor may take a dropped file.
      return isFileInput(element) || !isField(element) || role === "button" || element.localName === "textarea";
  }
}
