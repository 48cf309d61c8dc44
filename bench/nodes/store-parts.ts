// The bundle does not export the store, so these come from source, where Node has to be shown the protocol package.
import { registerHooks } from "node:module";

const PROTOCOL = new URL("../../packages/protocol/src/index.ts", import.meta.url).href;
registerHooks({ resolve: (name, context, next) => next(name === "@windowseat/protocol" ? PROTOCOL : name, context) });

export const { digest } = await import("../../packages/service/src/store/records.ts");
export const { Keys } = await import("../../packages/service/src/store/redis/keys.ts");
export const { Leases } = await import("../../packages/service/src/store/redis/leases.ts");
