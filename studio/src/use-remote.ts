import { asWindowseatError, type WindowseatError } from "@windowseat/protocol";
import { useEffect, useRef, useState } from "preact/hooks";
import type { z } from "zod";
import type { Connection, StudioEvent } from "./connection.ts";

export interface Remote<Value> {
  value?: Value;
  error?: WindowseatError;
}

/** What the server has at `path`, read again after each event that `outdates` it, and after a failure. One read runs at a time. */
export function useRemote<Schema extends z.ZodType>(
  connection: Connection,
  path: string,
  schema: Schema,
  outdates: (event: StudioEvent) => boolean,
): Remote<z.output<Schema>> {
  const [remote, setRemote] = useState<Remote<z.output<Schema>>>({});
  const latest = useRef(outdates);
  latest.current = outdates;
  useEffect(() => {
    let [reading, outdated, failed, left] = [false, false, false, false];
    async function read(): Promise<void> {
      outdated = true;
      if (reading) return;
      reading = true;
      while (outdated) {
        [outdated, failed] = [false, false];
        await connection.get(path, schema).then(
          (value) => left || setRemote({ value }),
          (error: unknown) => {
            failed = true;
            if (!left) setRemote(({ value }) => ({ value, error: asWindowseatError(error) }));
          },
        );
      }
      reading = false;
    }
    void read();
    const unsubscribe = connection.subscribe((event) => {
      if (event.type === "connected" || (failed && event.type === "tick") || latest.current(event)) void read();
    });
    return () => {
      left = true;
      unsubscribe();
    };
  }, [connection, path]);
  return remote;
}
