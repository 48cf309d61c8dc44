// A procedure's texts as expressions, in which each parameter is looked up and all else is a literal.
import { piecesOf } from "../../file/template.ts";
import { string } from "../literals.ts";

export const member = (object: string, key: string): string =>
  /^[a-z_]\w*$/i.test(key) ? `${object}.${key}` : `${object}[${string(key)}]`;

export class Texts {
  /** The name that the enclosing `each` gives its row. */
  readonly #row: string | undefined;

  constructor(row?: string) {
    this.#row = row;
  }

  valueOf(name: string): string {
    if (name === this.#row) return "row";
    const prefix = `${this.#row}.`;
    return this.#row && name.startsWith(prefix) ? member("row", name.slice(prefix.length)) : member("values", name);
  }

  readonly quote = (template: string): string => this.#joined(template, (value) => value);

  /** In an address each parameter is escaped, unless it is the whole address. */
  address(template: string): string {
    const isWhole = piecesOf(template).length === 1;
    return this.#joined(template, (value) => (isWhole ? value : `encodeURIComponent(${value})`));
  }

  #joined(template: string, wrap: (value: string) => string): string {
    const parts = piecesOf(template).map((piece) =>
      "param" in piece ? wrap(this.valueOf(piece.param)) : string(piece.text),
    );
    return parts.join(" + ") || '""';
  }
}
