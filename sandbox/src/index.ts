export { checkMachine, type MachineCheck } from "./launch/check-machine.ts";
export { sandboxLevel } from "./launch/jail.ts";
export { Pool, type Lease, type PoolOptions } from "./pool/pool.ts";
export { tryLock } from "./profile/lock.ts";
export { Vault } from "./profile/vault.ts";
