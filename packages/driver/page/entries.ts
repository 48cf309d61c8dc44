// What a person enters into a field or a select. Its value is followed, since keys, pastes, input methods, pickers
// and the page's own masks all end there.
import type { Deed, DeedTarget } from "../src/reader-api.ts";
import { codeOf, hiddenInputOf } from "./code-editors.ts";
import { concealed, isCardNumber } from "./confidential-fields.ts";
import { isPasswordField } from "./passwords.ts";
import { beginStep } from "./stillness.ts";
import { valueOf } from "./states.ts";
import { squeezed } from "./text.ts";

const textIn = (field: Element): string => (hiddenInputOf(field) ? codeOf(field).text : valueOf(field));

/** One stretch of entering, from the field as it was before the first key. */
export class Entry {
  readonly field: Element;
  #target: DeedTarget;
  readonly #tell: (deed: Deed) => void;
  #value: string;
  #at: number | undefined;

  constructor(field: Element, target: DeedTarget, tell: (deed: Deed) => void) {
    this.field = field;
    this.#target = target;
    this.#tell = tell;
    this.#value = textIn(field);
  }

  get changed(): boolean {
    return textIn(this.field) !== this.#value;
  }

  /** Tells the value, if it is a new one. */
  sample(): void {
    const { field } = this;
    if (!this.changed) return;
    const continues = this.#at !== undefined;
    if (!continues) beginStep();
    const value = (this.#value = textIn(field));
    if (isPasswordField(field)) this.#target = concealed(this.#target, undefined);
    else if (isCardNumber(value)) this.#target = concealed(this.#target, "cc-number");
    const common = { at: (this.#at ??= Date.now()), continues, target: this.#target };
    if (field instanceof HTMLSelectElement) {
      const values = [...field.selectedOptions].map(({ label }) => squeezed(label));
      this.#tell({ ...common, op: "select", fields: { values } });
    } else if (hiddenInputOf(field) && codeOf(field).isPart)
      this.#tell({ ...common, op: "fill", fields: { isPart: true } });
    else this.#tell({ ...common, op: "fill", fields: this.#target.password ? {} : { value } });
  }
}
