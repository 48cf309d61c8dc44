// Describes a request closely enough to tell it from another, without the values that it carries.
import { ANY_VALUE, checksumOf, type CdpEvents, type DescribedRequest } from "@windowseat/protocol";
import { secretAskedFor } from "../live/secret-words.ts";
import { bodyFields, LONGEST_BODY, type Fields } from "./fields.ts";

type Request = CdpEvents["Network.requestWillBeSent"][0]["request"];

const MOST_FIELDS = 200;
/** Fields that by convention name the operation. Their value is kept, so that a person can read what is sent. */
const OPERATION = /(^|[.?])(do|action|op|operation(_?name)?|_?method|cmd|command|intent|event|mode)$/i;
/** Headers that choose the operation where the address and the body do not. */
const OPERATION_HEADER = /^(x-http-method-override|next-action|soapaction|x-amz-target)$/i;
/** Secrets, and values that differ at each request. Not even a checksum of these is kept. */
const NOT_COMPARED =
  /token|csrf|xsrf|nonce|secret|session|signature|captcha|viewstate|eventvalidation|idempotency|timestamp|(api|form)[_-]?key|request[_-]?id|(?<![a-z])(pass|pw|auth|sid|jwt|ssn|ts)(?![a-z])|^\?_$/i;
const STATIC_FILE = /\.(m?js|css|png|jpe?g|gif|webp|avif|svg|ico|woff2?|ttf|otf|mp[34]|webm|wasm)$/i;
const HEARTBEAT = /^(\d?|\W*((type|event|op)\W+)?(ping|pong|heartbeat)\W*)$|"phoenix","heartbeat"/i;

function recordedValue(name: string, value: string): string {
  if (value === "") return "";
  if (OPERATION.test(name) && /^[a-z][a-z_:./-]{0,39}$/i.test(value)) return value;
  return NOT_COMPARED.test(name) || secretAskedFor(name) ? ANY_VALUE : checksumOf(value);
}

function recordedFields(url: URL | null, body: Fields | undefined): DescribedRequest["fields"] {
  if (!url || !body) return undefined;
  // A bare timestamp only keeps the answer out of caches.
  const query = [...url.searchParams].filter(([name, value]) => value !== "" || !/^1\d{12}$/.test(name));
  const all: Fields = [...query.map(([name, value]): Fields[number] => [`?${name}`, value]), ...body];
  if (all.length > MOST_FIELDS) return undefined;
  const counts = new Map<string, number>();
  const entries = all.map(([given, value]) => {
    // Some JSON has data, such as an email address, for its keys.
    const name = given.length > 100 || given.includes("@") ? checksumOf(given) : given;
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return [count > 1 ? `${name} (${count})` : name, recordedValue(given, value)];
  });
  return Object.fromEntries(entries);
}

function bodyOf({ hasPostData, postData, postDataEntries, headers }: Request): Fields | undefined {
  const contentType = Object.entries(headers).find(([name]) => name.toLowerCase() === "content-type")?.[1] ?? "";
  const parts = postDataEntries?.map(({ bytes = "" }) => Buffer.from(bytes, "base64"));
  const text = parts ? Buffer.concat(parts).toString() : (postData ?? "");
  if (text.length > LONGEST_BODY || (hasPostData && !text)) return undefined;
  const chosen = Object.entries(headers).filter(([name]) => OPERATION_HEADER.test(name));
  return [
    ...chosen.map(([name, value]): Fields[number] => [name.toLowerCase(), value]),
    ...bodyFields(text, contentType),
  ];
}

function kindOf({ method }: Request, url: URL | null, type: string, isMainFrame: boolean): DescribedRequest["kind"] {
  if (type === "Document") return isMainFrame ? "page" : "data";
  if (method !== "GET" || /^(XHR|Fetch|EventSource)$/.test(type)) return "data";
  return STATIC_FILE.test(url?.pathname ?? "") ? "file" : "resource";
}

const withoutQuery = (address: string): string => address.replace(/[?#].*/, "").slice(0, 300);

/** A request as steps and procedures name it. Replay compares what the gate held with what was sent by this text. */
export const requestLine = ({ method, url }: Request): string => `${method} ${withoutQuery(url)}`;

export function describeRequest(request: Request, type: string, isMainFrame: boolean): DescribedRequest {
  const url = URL.parse(request.url);
  return {
    request: requestLine(request),
    kind: kindOf(request, url, type, isMainFrame),
    fields: recordedFields(url, bodyOf(request)),
  };
}

/** A message on a WebSocket, or nothing for a heartbeat. `text` is undefined if the message is binary. */
export function describeMessage(address: string, text: string | undefined): DescribedRequest | undefined {
  const isShort = text !== undefined && text.length < 100;
  if (isShort && HEARTBEAT.test(text)) return undefined;
  const body = text === undefined || text.length > LONGEST_BODY ? undefined : bodyFields(text);
  const request = `WS ${withoutQuery(address).replace(/^ws/, "http")}`;
  return { request, kind: "data", fields: recordedFields(URL.parse(address), body) };
}

/** The request with no checksum left in the fields that `isHidden` names. */
export function withoutChecksums(sent: DescribedRequest, isHidden: (name: string) => boolean): DescribedRequest {
  const entries = Object.entries(sent.fields ?? {}).map(([name, value]) => {
    return [name, value && isHidden(name) && !OPERATION.test(name) ? ANY_VALUE : value];
  });
  return { ...sent, fields: sent.fields && Object.fromEntries(entries) };
}
