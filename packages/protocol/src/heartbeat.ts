/**
 * A page cannot see a socket's pings, and a still window sends nothing, so a dead connection would look alive. A viewer
 * that sends `message` once is sent it every `everyMs`, and connects again after `silenceMs` without any message.
 */
export const HEARTBEAT = { message: "heartbeat", everyMs: 2000, silenceMs: 10_000 } as const;
