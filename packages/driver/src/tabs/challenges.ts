import type { CdpSession } from "@windowseat/protocol";

/** A server's own demand for a user name and password, as in HTTP basic authentication. */
export interface Challenge {
  origin: string;
  realm: string;
  /** Without a login, the server's refusal is shown. */
  answer(login?: { username: string; password: string }): void;
}

/** Chromium would ask in a window that nobody sees, and the navigation would wait for good. */
export function catchChallenges(session: CdpSession, onChallenge: (challenge: Challenge) => void): Promise<unknown> {
  session.on(
    "Fetch.requestPaused",
    ({ requestId }) => void session.send("Fetch.continueRequest", { requestId }).catch(() => {}),
  );
  session.on("Fetch.authRequired", ({ requestId, authChallenge: { origin, realm } }) => {
    const answer: Challenge["answer"] = (login) => {
      const authChallengeResponse = login
        ? { response: "ProvideCredentials" as const, ...login }
        : { response: "CancelAuth" as const };
      session.send("Fetch.continueWithAuth", { requestId, authChallengeResponse }).catch(() => {});
    };
    onChallenge({ origin, realm, answer });
  });
  return session.send("Fetch.enable", {
    handleAuthRequests: true,
    patterns: [{ urlPattern: "*", resourceType: "Document" }],
  });
}
