import {
  handoffSchema,
  OPERATIONS,
  procedureInfoSchema,
  type Handoff,
  type Lesson,
  type Output,
  type Params,
  type ProcedureInfo,
} from "@windowseat/protocol";
import { z } from "zod";
import type { Connection } from "../connection.ts";
import { useRemote, type Remote } from "../use-remote.ts";

/** A demonstration may have to start a browser, and teaching may ask a model. */
const PATIENCE_MS = 15 * 60_000;
/** A run's last event comes a moment before its end. */
const POLL_SECONDS = 2;

const listSchema = z.object({ procedures: z.array(procedureInfoSchema) }).transform(({ procedures }) => procedures);
export const pathOf = (name: string): string => `v1/procedures/${encodeURIComponent(name)}`;

/** Where a procedure is taught and run, so that its login lasts. */
export const threadOf = (name: string): string => `procedure:${name}`;

/** No event tells of a file that is edited by hand, hence the tick. */
export function useProcedures(connection: Connection): Remote<ProcedureInfo[]> {
  return useRemote(connection, "v1/procedures", listSchema, ({ type }) => /^(procedure|acted|tick)$/.test(type));
}

export function demonstrate(connection: Connection, name: string, url: string): Promise<Handoff> {
  return connection.ask("v1/demonstrations", { thread: threadOf(name), url }, handoffSchema, PATIENCE_MS);
}

export function teach(connection: Connection, name: string, lesson: Lesson): Promise<ProcedureInfo> {
  return connection.ask(`${pathOf(name)}/teach`, lesson, procedureInfoSchema, PATIENCE_MS);
}

/** Returns the id by which to ask for the run. */
export async function startRun(connection: Connection, name: string, params: Params): Promise<string> {
  const body = { thread: threadOf(name), params, resume: true };
  return (await connection.ask(`${pathOf(name)}/start`, body, OPERATIONS.startRun.output)).callId;
}

export function useStartedRun(connection: Connection, name: string, callId: string): Remote<Output<"readRun">> {
  const path = `v1/threads/${encodeURIComponent(threadOf(name))}/run?callId=${encodeURIComponent(callId)}&wait=${POLL_SECONDS}`;
  return useRemote(connection, path, OPERATIONS.readRun.output, ({ type }) => /^(procedure|handoff|tick)$/.test(type));
}
