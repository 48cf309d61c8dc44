// What a person enters into a field or a select. Its value is followed, since keys, pastes, input methods, pickers
// and the page's own masks all end there.
import type { Deed, DeedTarget } from "../src/reader-api.ts";
import { isCardNumber } from "./confidential-fields.ts";
import { isPasswordField } from "./passwords.ts";
import { beginStep } from "./stillness.ts";
import { valueOf } from "./states.ts";
import { squeezed } from "./text.ts";

export function concealed(target: DeedTarget): DeedTarget {
  return { ...target, password: true, meaning: { ...target.meaning, type: "password" } };
}

/** One stretch of entering, from the field as it was before the first key. */
export class Entry {
  readonly field: Element;
  readonly #target: DeedTarget;
  readonly #tell: (deed: Deed) => void;
  #value: string;
  #at: number | undefined;

  constructor(field: Element, target: DeedTarget, tell: (deed: Deed) => void) {
    this.field = field;
    this.#target = target;
    this.#tell = tell;
    this.#value = valueOf(field);
  }

  get changed(): boolean {
    return valueOf(this.field) !== this.#value;
  }

  /** Tells the value, if it is a new one. */
  sample(): void {
    const { field } = this;
    if (!this.changed) return;
    const continues = this.#at !== undefined;
    if (!continues) beginStep();
    const common = { at: (this.#at ??= Date.now()), continues, target: this.#target };
    const value = (this.#value = valueOf(field));
    if (field instanceof HTMLSelectElement) {
      const values = [...field.selectedOptions].map(({ label }) => squeezed(label));
      this.#tell({ ...common, op: "select", fields: { values } });
    } else if (this.#target.password || isPasswordField(field) || isCardNumber(value))
      this.#tell({ ...common, op: "fill", fields: {}, target: concealed(this.#target) });
    else this.#tell({ ...common, op: "fill", fields: { value } });
  }
}
