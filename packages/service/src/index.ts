export { checkMachine, sandboxLevel, tryLock } from "@windowseat/sandbox";
export { createHost } from "./host.ts";
