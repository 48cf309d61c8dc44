import type { KeyKind } from "@windowseat/protocol";
import type { ProjectFlags } from "../project.ts";
import { withService } from "../reach-service.ts";

interface CreateFlags extends ProjectFlags {
  kind: KeyKind;
  user?: string;
  seconds?: number;
}

export async function createKey(name: string, { kind, user: userId, seconds, ...flags }: CreateFlags): Promise<void> {
  const { id, key, expiresAt } = await withService(flags, (service) =>
    service.createKey({ name, kind, userId, seconds }),
  );
  console.error(`Made the key ${id}${expiresAt ? `, which lasts until ${expiresAt}` : ""}. It is shown only now:`);
  console.log(key);
}

export async function listKeys(flags: ProjectFlags): Promise<void> {
  const { keys } = await withService(flags, (service) => service.listKeys({}));
  for (const { id, kind, name, userId, expiresAt } of keys) {
    const notes = [userId !== undefined && `for ${JSON.stringify(userId)}`, expiresAt && `until ${expiresAt}`];
    console.log([id, kind.padEnd(8), JSON.stringify(name), ...notes.filter(Boolean)].join("  "));
  }
  if (keys.length === 0) console.log('There are no keys yet. Make one with "windowseat keys create".');
}

export async function revokeKey(id: string, flags: ProjectFlags): Promise<void> {
  await withService(flags, (service) => service.revokeKey({ id }));
  console.log(`Revoked ${id}, and any key that it made.`);
}
