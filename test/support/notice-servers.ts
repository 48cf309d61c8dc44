import { createHmac, randomBytes } from "node:crypto";
import { startSite } from "./stage.ts";

/** A stand-in for an application's webhook. It checks signatures by itself, and first gives each of `answers`. */
export async function startWebhook(...answers) {
  const key = randomBytes(32);
  const [attempts, notices] = [[], []];
  const site = await startSite({
    "/hook": ({ request: { headers }, response, body }) => {
      const [id, stamp] = [headers["webhook-id"], headers["webhook-timestamp"]];
      const signature = `v1,${createHmac("sha256", key).update(`${id}.${stamp}.${body}`).digest("base64")}`;
      const isSigned = headers["webhook-signature"] === signature && Math.abs(stamp - Date.now() / 1000) < 300;
      const answer = isSigned ? (answers.shift() ?? [204]) : [401];
      attempts.push({ id, at: Date.now() });
      if (answer[0] === 204) notices.push(JSON.parse(body));
      if (answer !== "silence") response.writeHead(...answer).end();
    },
  });
  const webhook = { url: `${site.url}/hook`, secret: `whsec_${key.toString("base64")}` };
  return { ...site, attempts, notices, recipient: { webhook } };
}

/** A stand-in for Telegram's Bot API, with its limits. Chat -1 has become -1001, and 403 has blocked the bot. */
export async function startTelegram(...answers) {
  const token = `123:${randomBytes(20).toString("base64url")}`;
  const [attempts, messages] = [[], []];
  function answerTo({ chat_id, text }) {
    if (answers.length > 0) return answers.shift();
    if (chat_id === -1) return [400, "Bad Request: group chat was upgraded", { migrate_to_chat_id: -1001 }];
    if (chat_id === 403) return [403, `Forbidden: bot ${token} was blocked by the user`];
    if (text.length > 4096 || !text.isWellFormed()) return [400, "Bad Request: message is too long"];
    const isSoon = messages.some((sent) => sent.chat_id === chat_id && Date.now() - sent.at < 990);
    return isSoon ? [429, "Too Many Requests", { retry_after: 1 }] : [200];
  }
  const site = await startSite({
    [`/bot${token}/sendMessage`]: ({ response, body }) => {
      const [status, description, parameters] = answerTo(JSON.parse(body));
      attempts.push({ status, at: Date.now() });
      if (status === 200) messages.push({ ...JSON.parse(body), at: Date.now() });
      response.writeHead(status).end(JSON.stringify({ ok: status === 200, description, parameters }));
    },
  });
  return { ...site, token, attempts, messages, to: (chatId) => ({ telegram: { token, chatId, apiUrl: site.url } }) };
}
