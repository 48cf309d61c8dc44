import { randomBytes } from "node:crypto";
import { existsSync, globSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { messageOf, type Settings, WindowseatError } from "@windowseat/protocol";
import { reportFailure } from "@windowseat/runtime";
import { z } from "zod";
import { keepKey, keyPath, readKey } from "./key-folder.ts";
import { errnoOf, storageError } from "./storage-error.ts";
import { deriveMaster, fingerprintOf, Vault } from "./vault.ts";

const RECORD = "key.json";
/** Where the first release kept the key. */
const KEY_BESIDE_DATA = "secret-key";

/** There are several fingerprints only if the first release had split the folder between keys. */
const recordSchema = z.object({
  version: z.literal(1),
  fingerprints: z.array(z.string().regex(/^[\da-f]{16}$/)).min(1),
});

/** Prepares the data folder, and opens it with its own key or not at all. */
export function openVault({ dataDir, secretKey }: Settings): Vault {
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    createOnce(join(dataDir, ".gitignore"), "*\n");
    return vaultOf(resolve(dataDir), secretKey?.trim());
  } catch (error) {
    throw storageError(`prepare the data folder ${dataDir}`, error);
  }
}

/** Makes `openVault` quick, and changes nothing. Whatever fails here fails there too, with its remedy. */
export async function deriveFolderKey({ dataDir, secretKey }: Settings): Promise<void> {
  try {
    const [fingerprint] = readRecord(dataDir) ?? [];
    const secret = secretKey?.trim() ?? (fingerprint && readKey(keyPath(fingerprint)));
    if (secret) await deriveMaster(secret);
  } catch {
    return;
  }
}

function vaultOf(dataDir: string, givenKey: string | undefined): Vault {
  // This is read first: by the time that another process deletes it, the record and the moved key are both there.
  const oldKey = readKey(join(dataDir, KEY_BESIDE_DATA));
  const offeredKey = givenKey ?? oldKey;
  const offered = offeredKey ? new Vault(offeredKey) : undefined;
  const fingerprints = readRecord(dataDir) ?? writeRecord(dataDir, offered);

  let vault = offered && fingerprints.includes(offered.fingerprint) ? offered : undefined;
  if (givenKey === undefined) vault ??= fingerprints.map(keptVault).find(Boolean);
  if (!vault) throw keyRefusal(dataDir, fingerprints, givenKey !== undefined);
  if (oldKey) moveKey(dataDir, oldKey, oldKey === givenKey);
  return vault;
}

function keptVault(fingerprint: string): Vault | undefined {
  const secret = readKey(keyPath(fingerprint));
  const vault = secret ? new Vault(secret) : undefined;
  return vault?.fingerprint === fingerprint ? vault : undefined;
}

function readRecord(dataDir: string): string[] | undefined {
  const path = join(dataDir, RECORD);
  if (!existsSync(path)) return undefined;
  try {
    return recordSchema.parse(JSON.parse(readFileSync(path, "utf8"))).fingerprints;
  } catch (cause) {
    const message = `${path} is damaged, or from a newer Windowseat. Upgrade, or restore it from a backup.`;
    throw new WindowseatError("damaged", message, { cause });
  }
}

/** Saved logins tell which key a folder without a record has. Of two processes that start together, the first wins. */
function writeRecord(dataDir: string, offered: Vault | undefined): string[] {
  const journals = globSync("profiles/*/journal", { cwd: dataDir });
  const used = new Set(journals.flatMap((path) => fingerprintOf(readFileSync(join(dataDir, path))) ?? []));
  const fingerprints = used.size > 0 ? [...used] : [offered?.fingerprint ?? makeKey(dataDir)];
  createOnce(join(dataDir, RECORD), JSON.stringify({ version: 1, fingerprints }));
  return readRecord(dataDir) ?? fingerprints;
}

function makeKey(dataDir: string): string {
  const secret = randomBytes(32).toString("base64url");
  const { fingerprint } = new Vault(secret);
  try {
    keepKey(secret, fingerprint, dataDir);
  } catch (cause) {
    const remedy = 'Set WINDOWSEAT_SECRET_KEY to a long random string, such as the output of "openssl rand -hex 24".';
    throw new WindowseatError("setup", `${messageOf(cause)} ${remedy}`, { cause });
  }
  return fingerprint;
}

/** The only copy of a key is never deleted, so a crash at any point leaves one that the next start finds. */
function moveKey(dataDir: string, secret: string, isInEnvironment: boolean): void {
  const path = join(dataDir, KEY_BESIDE_DATA);
  try {
    keepKey(secret, new Vault(secret).fingerprint, dataDir);
  } catch (error) {
    if (!isInEnvironment) {
      const remedy = `It stays beside the data, and so protects nothing. Set WINDOWSEAT_SECRET_KEY to the text of ${path}.`;
      return reportFailure("the key stays in the data folder", error, `windowseat: ${messageOf(error)} ${remedy}`);
    }
  }
  rmSync(path, { force: true });
}

function keyRefusal(dataDir: string, fingerprints: string[], wasGiven: boolean): WindowseatError {
  const places = fingerprints.map(keyPath).join(" or ");
  const fault = wasGiven
    ? `WINDOWSEAT_SECRET_KEY is not the key of the data folder ${dataDir}. Correct it, or unset it if the key is in ${places}.`
    : `The key of the data folder ${dataDir} is not in ${places}, and WINDOWSEAT_SECRET_KEY is not set. ` +
      "Copy that file from the account that made the folder, or set the variable to the key.";
  return new WindowseatError(
    "wrong_key",
    `${fault} The data is left as it is. If the key is lost, move the folder away to start without its logins.`,
  );
}

/** A link appears whole and never replaces a file, so two processes that start together agree on one content. */
function createOnce(path: string, content: string): void {
  if (existsSync(path)) return;
  const draft = `${path}.${randomBytes(6).toString("hex")}`;
  try {
    writeFileSync(draft, content, { mode: 0o600, flush: true });
    linkSync(draft, path);
  } catch (error) {
    if (errnoOf(error) !== "EEXIST") throw error;
  } finally {
    rmSync(draft, { force: true });
  }
}
