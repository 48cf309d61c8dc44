import type { VNode } from "preact";
import { Brand } from "../notice.tsx";
import { HandoffCard } from "./handoff-card.tsx";

export function LinkPage(): VNode {
  return (
    <div class="link-page">
      <header>
        <Brand />
      </header>
      <main>
        <HandoffCard link={location.href} ownPage />
      </main>
    </div>
  );
}
