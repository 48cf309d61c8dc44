import { hash } from "node:crypto";

const KILLS_PER_VISIT = { page: 0.1, browser: 0.1, redis: 0.02 };
const VISITS_PER_SERVER_KILL = 20;

export type Victim = "page" | "browser" | "server" | "redis";

export interface Visit {
  owner: string;
  returning: boolean;
  /** It strikes `afterMs` into this visit, at whichever process `pick`, from 0 to 1, falls on. */
  kill?: { victim: Victim; afterMs: number; pick: number };
}

/** The server is killed only in `opening` and `closing`, so that the two between them share one life of it. */
export type Plan = Record<"opening" | "warming" | "steady" | "closing", Visit[]>;

/** Each owner signs in at a random time, and comes back at a random later one. */
export function planVisits(owners: string[], seed: number): Plan {
  let draws = 0;
  const random = (): number => hash("sha256", `${seed} ${draws++}`, "buffer").readUInt32BE() / 2 ** 32;
  const killOf = (victim: Victim): Visit["kill"] => ({ victim, afterMs: random() * 2000, pick: random() });

  const visits: Visit[] = owners
    .flatMap((owner) =>
      [random(), random()].sort((a, b) => a - b).map((at, index) => ({ at, owner, returning: index === 1 })),
    )
    .sort((a, b) => a.at - b.at);
  for (const visit of visits) {
    const draw = random();
    if (draw < KILLS_PER_VISIT.page) visit.kill = killOf("page");
    else if (draw < KILLS_PER_VISIT.page + KILLS_PER_VISIT.browser) visit.kill = killOf("browser");
    else if (draw > 1 - KILLS_PER_VISIT.redis) visit.kill = killOf("redis");
  }

  const part = (from: number, to: number): Visit[] => visits.slice(from * visits.length, to * visits.length);
  const plan = { opening: part(0, 0.2), warming: part(0.2, 0.35), steady: part(0.35, 0.9), closing: part(0.9, 1) };
  for (const stage of [plan.opening, plan.closing]) {
    for (let kills = 0; kills < stage.length / VISITS_PER_SERVER_KILL; kills++) {
      const visit = stage[Math.floor(random() * stage.length)];
      if (visit) visit.kill = killOf("server");
    }
  }
  return plan;
}
