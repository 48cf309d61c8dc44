export * from "./activity.ts";
export * from "./call-context.ts";
export * from "./deadline.ts";
export * from "./queues.ts";
export * from "./shortened.ts";
export * from "./superseded-views.ts";
export * from "./tracing.ts";
