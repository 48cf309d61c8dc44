import type { CdpTransport } from "@windowseat/protocol";
import { z } from "zod";
import type { Extension } from "./extension.ts";
import type { Trees } from "./trees.ts";
import { messageSchema, parseMessage, type Message } from "../cdp/wire.ts";

/** What reading a page takes. None of these runs code in it, or changes it. */
const READING = new Set([
  "Accessibility.enable",
  "Accessibility.getFullAXTree",
  "DOM.describeNode",
  "DOM.enable",
  "DOM.getDocument",
  "DOM.getFrameOwner",
  "Page.enable",
  "Page.getFrameTree",
  "Runtime.runIfWaitingForDebugger",
  "Target.setAutoAttach",
]);
/** It expects these to succeed, and uses what they switch on only to act. */
const IGNORED = new Set([
  "Network.enable",
  "Page.setLifecycleEventsEnabled",
  "Runtime.enable",
  "Target.setDiscoverTargets",
]);
/** The hidden, empty target by which the extension knows that the SDK is there. */
const CLIENT_MARKER = "about:blank#stagehand-client-connection";

const targetsSchema = z.array(z.looseObject({ targetId: z.string(), type: z.string(), url: z.string() }));

const frameTreeSchema = z.object({ frameTree: z.object({ frame: z.object({ id: z.string() }) }) });

export interface Gate {
  /** Stagehand takes up the frames of other sites after it says that it is ready, and reads only those that it has. */
  hasAllFrames(): boolean;
  close(): void;
}

/** Joins the extension to a browser in which there is one tab, which it can only read. */
export function openGate(extension: Extension, transport: CdpTransport, trees: Trees): Gate {
  const { targetId } = trees.tab;
  const awaited = new Map<number | undefined, (reply: Message) => void>();
  // It asks for such a frame's tree once to place it, and again when it has taken it up.
  const [placed, takenUp] = [new Set<string>(), new Set<string>()];
  let open = true;

  async function forward(command: Message): Promise<Message> {
    return new Promise((resolve) => {
      awaited.set(command.id, resolve);
      transport.send(command);
    });
  }

  async function answer(command: Message): Promise<Message> {
    const { method = "", sessionId, params } = command;
    if (IGNORED.has(method)) return { result: {} };
    if (sessionId && method === "Accessibility.getFullAXTree")
      return trees.read(params?.frameId, () => forward(command));
    if (sessionId && READING.has(method)) return forward(command);
    if (method === "Target.setAutoAttach")
      return forward({ ...command, method: "Target.attachToTarget", params: { targetId, flatten: true } });
    if (method !== "Target.getTargets") throw new Error(`${method} is not allowed`);
    const targets = targetsSchema.parse((await forward(command)).result?.targetInfos);
    const targetInfos = targets.filter(
      (target) => target.targetId === targetId || (target.type === "other" && target.url === CLIENT_MARKER),
    );
    return { result: { targetInfos } };
  }

  transport.onmessage = (given) => {
    const message = messageSchema.parse(given);
    if (message.id === undefined) return extension.send(message);
    const frameId = frameTreeSchema.safeParse(message.result).data?.frameTree.frame.id;
    if (frameId && frameId !== targetId) (placed.has(frameId) ? takenUp : placed).add(frameId);
    awaited.get(message.id)?.(message);
    awaited.delete(message.id);
  };
  const unsubscribe = extension.onMessage((text) => {
    const command = parseMessage(text);
    if (!command) return;
    void answer(command)
      .catch((error: unknown) => ({ error: { code: -32000, message: String(error) } }))
      .then((reply) => open && extension.send({ ...reply, id: command.id, sessionId: command.sessionId }));
  });
  return {
    hasAllFrames: () => takenUp.size >= trees.tab.frames.sessions().length - 1,
    close() {
      open = false;
      unsubscribe();
      transport.close();
    },
  };
}
