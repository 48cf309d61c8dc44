import type { CdpSession } from "@windowseat/protocol";

/** A server's own demand for a user name and password, as in HTTP basic authentication. */
export interface Challenge {
  origin: string;
  realm: string;
  /** Without a login, the server's refusal is shown. */
  answer(login?: { username: string; password: string }): void;
}

/** Whether a request, as in `POST https://shop.example/cart`, may go out. */
export type Gate = (request: { request: string; isNavigation: boolean }) => boolean;

/** Documents are always paused, for their challenges. Pausing the rest costs time, so it is only for a gate. */
export function pauseRequests(session: CdpSession, all: boolean): Promise<unknown> {
  const patterns = [{ urlPattern: "*", ...(!all && { resourceType: "Document" as const }) }];
  return session.send("Fetch.enable", { handleAuthRequests: true, patterns });
}

/** Chromium would put a challenge in a window that nobody sees, and the navigation would wait for good. */
export function intercept(
  session: CdpSession,
  lets: Gate,
  onChallenge: (challenge: Challenge) => void,
): Promise<unknown> {
  session.on("Fetch.requestPaused", ({ requestId, request: { method, url }, resourceType, redirectedRequestId }) => {
    const request = `${method} ${url.replace(/[?#].*/, "").slice(0, 300)}`;
    const passes =
      redirectedRequestId || method === "OPTIONS" || lets({ request, isNavigation: resourceType === "Document" });
    const answer = passes
      ? session.send("Fetch.continueRequest", { requestId })
      : session.send("Fetch.failRequest", { requestId, errorReason: "Aborted" });
    answer.catch(() => {});
  });
  session.on("Fetch.authRequired", ({ requestId, authChallenge: { origin, realm } }) => {
    const answer: Challenge["answer"] = (login) => {
      const authChallengeResponse = login
        ? { response: "ProvideCredentials" as const, ...login }
        : { response: "CancelAuth" as const };
      session.send("Fetch.continueWithAuth", { requestId, authChallengeResponse }).catch(() => {});
    };
    onChallenge({ origin, realm, answer });
  });
  return pauseRequests(session, false);
}
