import type { CdpCommands, CdpSession } from "@windowseat/protocol";
import { bundledScript } from "../assets.ts";
import type { ReaderApi } from "../reader-api.ts";

type Argument = NonNullable<CdpCommands["Runtime.callFunctionOn"]["paramsType"][0]["arguments"]>[number];
type Returned = CdpCommands["Runtime.callFunctionOn"]["returnType"]["result"];

/** An element, as long as it stays what it was when it got its key. */
export interface ElementRef {
  document: PageDocument;
  key: number;
}

let lastSerial = 0;

/** One document in one frame, reached through the reader in its isolated world. */
export class PageDocument {
  readonly serial = ++lastSerial;
  readonly session: CdpSession;
  readonly frameId: string;
  /** Set once its frame has gone on to another document. */
  gone = false;
  readonly #world: number;
  // Calls go to this object and not to the world's id, which another process could reuse for a page's own world.
  readonly #reader: string;

  private constructor(session: CdpSession, frameId: string, world: number, reader: string) {
    this.session = session;
    this.frameId = frameId;
    this.#world = world;
    this.#reader = reader;
  }

  static async open(session: CdpSession, frameId: string): Promise<PageDocument> {
    const { executionContextId } = await session.send("Page.createIsolatedWorld", {
      frameId,
      worldName: `windowseat ${frameId}`,
    });
    const expression = `${bundledScript("reader")}; reader`;
    const { result, exceptionDetails } = await session.send("Runtime.evaluate", {
      expression,
      contextId: executionContextId,
    });
    if (exceptionDetails || !result.objectId) throw new Error(`The reader did not start: ${result.description}`);
    return new PageDocument(session, frameId, executionContextId, result.objectId);
  }

  async call<Method extends keyof ReaderApi>(
    method: Method,
    ...args: Parameters<ReaderApi[Method]>
  ): Promise<Awaited<ReturnType<ReaderApi[Method]>>> {
    return (
      await this.invoke(
        method,
        args.map((value) => ({ value })),
        true,
      )
    ).value;
  }

  /** For the reader's methods that take or give nodes. */
  async invoke(method: string, args: Argument[], returnByValue: boolean): Promise<Returned> {
    const { result, exceptionDetails } = await this.session.send("Runtime.callFunctionOn", {
      objectId: this.#reader,
      functionDeclaration: "function (method, ...args) { return this[method](...args); }",
      arguments: [{ value: method }, ...args],
      returnByValue,
      awaitPromise: true,
    });
    if (exceptionDetails)
      throw new Error(`Reading the page failed: ${exceptionDetails.exception?.description ?? exceptionDetails.text}`);
    return result;
  }

  /** Gives the reader's world a function by which it can speak unasked, even as its page leaves. The page cannot see it. */
  async openLine(listener: (text: string) => void): Promise<{ name: string; close(): void }> {
    const { session } = this;
    const name = `line${crypto.randomUUID().replaceAll("-", "")}`;
    await session.send("Runtime.addBinding", { name, executionContextId: this.#world });
    const unsubscribe = session.on(
      "Runtime.bindingCalled",
      (called) => called.name === name && listener(called.payload),
    );
    return {
      name,
      close() {
        unsubscribe();
        session.send("Runtime.removeBinding", { name }).catch(() => {});
      },
    };
  }

  /** Lends the nodes to `use` as references in the reader's world. One that has gone since is left undefined. */
  async withNodes<T>(backendNodeIds: number[], use: (nodes: Argument[]) => Promise<T>): Promise<T> {
    const objectGroup = crypto.randomUUID();
    const resolve = async (backendNodeId: number): Promise<Argument> => {
      const { object } = await this.session.send("DOM.resolveNode", {
        backendNodeId,
        executionContextId: this.#world,
        objectGroup,
      });
      return { objectId: object.objectId };
    };
    try {
      return await use(await Promise.all(backendNodeIds.map((id) => resolve(id).catch(() => ({})))));
    } finally {
      this.session.send("Runtime.releaseObjectGroup", { objectGroup }).catch(() => {});
    }
  }

  async elementOf(backendNodeId: number): Promise<ElementRef> {
    const { value } = await this.withNodes([backendNodeId], (nodes) => this.invoke("keyOf", nodes, true));
    return { document: this, key: Number(value) };
  }

  /** The frame that an `iframe` of this document holds. */
  async frameIdOf(key: number): Promise<string | undefined> {
    const { objectId } = await this.invoke("node", [{ value: key }], false);
    if (!objectId) return undefined;
    const { node } = await this.session.send("DOM.describeNode", { objectId });
    this.session.send("Runtime.releaseObject", { objectId }).catch(() => {});
    return node.frameId;
  }
}
