import { once } from "node:events";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { newFolder, start } from "./command.ts";

const API_PORT = 8080;

/**
 * An agent's process in a network namespace of its own, with its own sites. Its one way out is a socket file, behind
 * which a stand-in load balancer sends each connection to the node that `nodeFor` names.
 */
export async function startAgentMachine({ key, port, tls, nodeFor }) {
  const cwd = newFolder();
  const balancer = createServer((client) =>
    client
      .on("error", () => {})
      .once("data", (head) => {
        const node = connect(nodeFor(/^GET \/tunnel\/(\w+)/.exec(String(head))?.[1] ?? "calls").port, "127.0.0.1");
        node.on("error", () => client.destroy()).write(head);
        client.pipe(node).pipe(client);
      }),
  );
  await once(balancer.listen(join(cwd, "way-out")).unref(), "listening");
  const apiUrl = `http://127.0.0.1:${API_PORT}`;
  const script = [join(import.meta.dirname, "agent-script.ts"), String(port), tls.certificate, tls.key];
  const running = start(
    "bwrap",
    ["--unshare-net", "--die-with-parent", "--dev-bind", "/", "/", process.execPath, ...script],
    { cwd, env: { WINDOWSEAT_URL: apiUrl, WINDOWSEAT_API_KEY: key } },
  );
  const answers = createInterface(running.child.stdout)[Symbol.asyncIterator]();
  async function call(user, tool, input) {
    running.child.stdin.write(`${JSON.stringify([user, tool, input])}\n`);
    const { value, done } = await answers.next();
    if (done) throw new Error(`The agent ended: ${(await running.ended).stderr}`);
    return JSON.parse(value);
  }
  return {
    ...running,
    apiUrl,
    call,
    goto: (user, url, text?) =>
      call(user, "browser_run", { actions: [{ op: "goto", url }, ...(text ? [{ op: "wait", text }] : [])] }),
    finish() {
      running.child.stdin.end();
      return running.ended.finally(() => balancer.close());
    },
  };
}
