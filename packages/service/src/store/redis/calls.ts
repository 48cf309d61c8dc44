// Calls' results and steps. A call is two fields of its thread's hash, so that one command saves it with the window.
import type { RecordedStep } from "@windowseat/protocol";
import { digest, KEPT, type Thread } from "../records.ts";
import type { CallLog, Steps } from "../store.ts";
import { answerOf } from "./connection.ts";
import { tick, type Space } from "./space.ts";

const STEPS_AT_ONCE = 500;
const DIGEST_BYTES = digest().length;

/** The first holds the time at which the call began and its input's digest. */
export function callFields(callDigest: string): [call: string, result: string] {
  return [`call:${callDigest}`, `result:${callDigest}`];
}

export function redisCallLog({ redis, keys, leases, seals }: Space): CallLog {
  return {
    async find(thread, callId) {
      const fields = callFields(digest(callId));
      const [call, result] = await answerOf(redis.hmgetBuffer(keys.thread(thread, "window"), ...fields));
      const [beganAt, input = ""] = call?.toString().split(/ (.*)/s) ?? [];
      if (!call || Number(beganAt) <= Date.now() - KEPT.callMs) return undefined;
      return { digest: input, result: result?.length ? seals.result.read(result) : undefined };
    },
    begin(thread, callId, input) {
      const [call, result] = callFields(digest(callId));
      const key = keys.thread(thread, "window");
      return leases.write(thread.browserId, [["HSET", key, call, `${Date.now()} ${input}`, result, ""]]);
    },
    finish(thread, callId, result) {
      const [, field] = callFields(digest(callId));
      return leases.write(thread.browserId, [
        ["HSET", keys.thread(thread, "window"), field, seals.result.write(result)],
      ]);
    },
  };
}

/** Steps are in one sorted set, by time. Each begins with the digest of its call's id. */
export function redisSteps({ redis, keys, leases, seals }: Space): Steps {
  async function read(thread: Thread, isWanted: (callDigest: string) => boolean): Promise<RecordedStep[]> {
    const steps: RecordedStep[] = [];
    for (let after = "0"; ;) {
      const key = keys.thread(thread, "step-log");
      const page = await answerOf(redis.zrangebyscoreBuffer(key, `(${after}`, "+inf", "LIMIT", 0, STEPS_AT_ONCE));
      for (const member of page) {
        if (isWanted(member.toString("latin1", 0, DIGEST_BYTES)))
          steps.push(seals.step.read(member.subarray(DIGEST_BYTES)));
      }
      const last = page[STEPS_AT_ONCE - 1];
      if (!last) return steps;
      after = (await answerOf(redis.zscore(key, last))) ?? after;
    }
  }
  return {
    async add(thread, callId, step) {
      const member = Buffer.concat([Buffer.from(digest(callId)), seals.step.write(step)]);
      leases.batchOf(thread.browserId).addLater([["ZADD", keys.thread(thread, "step-log"), tick(), member]]);
    },
    written: async ({ browserId }) => leases.batchOf(browserId).written(),
    ofCalls(thread, callIds) {
      const wanted = new Set(callIds.map((id) => digest(id)));
      return read(thread, (callDigest) => wanted.has(callDigest));
    },
    ofThread: (thread) => read(thread, () => true),
  };
}
