import type { Secrets } from "@windowseat/protocol";
import type { Challenge } from "../tabs/interception.ts";
import { isFor } from "./secrets.ts";

interface SignedInSites {
  add(urls: string[]): Promise<void>;
}

/** Answers a server's challenge with the secret that has a user name for that server. False if there is none to try. */
export function answerWithSecret(secrets: Secrets, signedInSites: SignedInSites, challenge: Challenge): boolean {
  const secret = Object.values(secrets).find((each) => each.username !== undefined && isFor(each, challenge.origin));
  if (!secret?.username || !secret.value || !challenge.isFirstFromServer) return false;
  const login = { username: secret.username, password: secret.value };
  signedInSites.add([challenge.origin]).then(
    () => challenge.answer(login),
    () => challenge.answer(),
  );
  return true;
}
