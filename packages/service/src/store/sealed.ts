import { parseOrThrow } from "@windowseat/protocol";
import type { Vault } from "@windowseat/sandbox";
import { z } from "zod";

export const blob = z.instanceof(Buffer);

/** A column that holds encrypted JSON. Addresses, page text and typed values are as private as the logins are. */
export class Sealed<Schema extends z.ZodType> {
  readonly #vault: Vault;
  readonly #label: string;
  readonly #schema: Schema;

  constructor(vault: Vault, label: string, schema: Schema) {
    this.#vault = vault;
    this.#label = label;
    this.#schema = schema;
  }

  write(value: z.output<Schema>): Buffer {
    return this.#vault.seal(JSON.stringify(value), this.#label);
  }

  read(sealed: Buffer): z.output<Schema> {
    const value: unknown = JSON.parse(this.#vault.unseal(sealed, this.#label).toString());
    return parseOrThrow(this.#schema, value, {
      code: "damaged",
      subject: `Cannot read ${this.#label}`,
      remedy: "Upgrade Windowseat.",
    });
  }
}
