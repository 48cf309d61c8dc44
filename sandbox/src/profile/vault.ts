import { createCipheriv, createDecipheriv, createHmac, hkdfSync, randomBytes, scrypt, scryptSync } from "node:crypto";
import { WindowseatError } from "@windowseat/protocol";

const MAGIC = Buffer.from("WSEAT");
const VERSION = 1;
const FINGERPRINT_AT = MAGIC.length + 1;
const NONCE_AT = FINGERPRINT_AT + 8;
const HEADER_BYTES = NONCE_AT + 12;
const TAG_BYTES = 16;
const MASTER = ["windowseat vault 1", 32] as const;

/** A person may have chosen the secret, so guessing it is made slow. A process need pay for that only once. */
const masters = new Map<string, Buffer>();

/** Does the slow part of making a vault on another thread. If that fails, it is done again when the vault is made. */
export function deriveMaster(secret: string): Promise<void> {
  return new Promise((done) => {
    scrypt(secret, ...MASTER, (error, master) => {
      if (!error) masters.set(secret, master);
      done();
    });
  });
}

/** Encrypts what is stored, and signs what is handed out. docs/sandbox.md gives the format. */
export class Vault {
  readonly #sealingKey: Buffer;
  readonly #signingKey: Buffer;
  readonly #fingerprint: Buffer;

  constructor(secret: string) {
    const master = masters.get(secret) ?? scryptSync(secret, ...MASTER);
    masters.set(secret, master);
    const derive = (use: string, bytes: number): Buffer => Buffer.from(hkdfSync("sha256", master, "", use, bytes));
    this.#sealingKey = derive("seal", 32);
    this.#signingKey = derive("sign", 32);
    this.#fingerprint = derive("fingerprint", NONCE_AT - FINGERPRINT_AT);
  }

  /** Tells keys apart, and says nothing of them. */
  get fingerprint(): string {
    return this.#fingerprint.toString("hex");
  }

  /** `label` names the thing in errors, and `unseal` needs the same one: a sealed thing cannot pass for another. */
  seal(plain: Uint8Array | string, label: string): Buffer {
    const nonce = randomBytes(HEADER_BYTES - NONCE_AT);
    const header = Buffer.concat([MAGIC, Buffer.of(VERSION), this.#fingerprint, nonce]);
    const cipher = createCipheriv("aes-256-gcm", this.#sealingKey, nonce);
    cipher.setAAD(Buffer.concat([header, Buffer.from(label)]));
    return Buffer.concat([header, cipher.update(plain), cipher.final(), cipher.getAuthTag()]);
  }

  unseal(sealed: Uint8Array, label: string): Buffer {
    const header = Buffer.from(sealed.subarray(0, HEADER_BYTES));
    if (sealed.length < HEADER_BYTES + TAG_BYTES || !header.subarray(0, MAGIC.length).equals(MAGIC)) {
      throw damaged(label);
    }
    if (header[MAGIC.length] !== VERSION) throw newerFormat(label, header[MAGIC.length]);
    const fingerprint = header.subarray(FINGERPRINT_AT, NONCE_AT);
    if (!fingerprint.equals(this.#fingerprint)) {
      throw new WindowseatError(
        "wrong_key",
        `Cannot read ${label}: it was encrypted with another key, and is left as it is. ` +
          "Set WINDOWSEAT_SECRET_KEY to the key it was saved with.",
      );
    }
    const decipher = createDecipheriv("aes-256-gcm", this.#sealingKey, header.subarray(NONCE_AT));
    decipher.setAAD(Buffer.concat([header, Buffer.from(label)]));
    decipher.setAuthTag(sealed.subarray(-TAG_BYTES));
    try {
      return Buffer.concat([decipher.update(sealed.subarray(HEADER_BYTES, -TAG_BYTES)), decipher.final()]);
    } catch {
      throw damaged(label);
    }
  }

  sign(text: string): string {
    return createHmac("sha256", this.#signingKey).update(text).digest("base64url");
  }
}

export function damaged(label: string): WindowseatError {
  return new WindowseatError(
    "damaged",
    `Cannot read ${label}: it is damaged, and is left as it is. Restore it from a backup, or delete its browser to start afresh.`,
  );
}

export function newerFormat(label: string, version: unknown): WindowseatError {
  return new WindowseatError(
    "damaged",
    `Cannot read ${label}: it has format version ${String(version)}, which this Windowseat does not know, and is left as it is. Upgrade Windowseat.`,
  );
}

/** The fingerprint of the key that sealed this, unless its header is damaged. */
export function fingerprintOf(sealed: Buffer): string | undefined {
  const isSealed = sealed.length >= HEADER_BYTES && sealed.subarray(0, MAGIC.length).equals(MAGIC);
  return isSealed ? sealed.toString("hex", FINGERPRINT_AT, NONCE_AT) : undefined;
}
