import { linkFramingSchema, type LinkFraming } from "@windowseat/protocol";
import { useEffect, useState } from "preact/hooks";
import { request } from "../request.ts";
import type { Link } from "./use-link.ts";

/** Tells the application that has the link's page in a frame how the handoff ended. */
export function useParentNotice(path: string, state: Link["state"]): void {
  const [framing, setFraming] = useState<LinkFraming>();

  // Asked for early, since a server inside an agent's process may be gone soon after the ending.
  useEffect(() => {
    if (parent === window || framing || state === "loading" || state === "unknown") return;
    // A second answer would send the message a second time.
    const keepFirst = (answer: LinkFraming): void => setFraming((first) => first ?? answer);
    request(`${path}/framing`, linkFramingSchema).then(keepFirst, console.error);
  }, [path, state]);

  useEffect(() => {
    if (!framing || state === "open") return;
    // The browser delivers a message only where its target is the parent's origin.
    for (const origin of framing.origins)
      parent.postMessage({ type: "windowseat:handoff", id: framing.id, state }, origin);
  }, [framing, state]);
}
