export { checkMachine, checkPage } from "./launch/check-machine.ts";
export { sandboxLevel } from "./launch/jail.ts";
export { capacityOf, Pool, type BrowserHandle } from "./pool/pool.ts";
export type { LoginAccess } from "./pool/running-browser.ts";
export { deriveFolderKey, openVault } from "./profile/folder-key.ts";
export { tryLock } from "./profile/lock.ts";
export { requireDiskRoom } from "./profile/disk-room.ts";
export { SavedProfile, type ProfileStore, type SealedFile } from "./profile/saved-profile.ts";
export { Vault } from "./profile/vault.ts";
