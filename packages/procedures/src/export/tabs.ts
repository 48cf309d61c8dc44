import type { Retrace } from "@windowseat/protocol";

/** A tab as the test knows it. */
export interface TestPage {
  variable: string;
  url: string;
}

type Seen = NonNullable<Retrace["tabs"]>;

/** Follows a window's tabs through its steps, and gives each a variable. */
export class Tabs {
  current: TestPage = { variable: "page", url: "about:blank" };
  /** In the window's order. One that the test never opened has no page. */
  #open: { id?: string; page?: TestPage }[] = [{ page: this.current }];
  #count = 1;

  pageOf(id: string): TestPage | undefined {
    return this.#open.find((tab) => tab.id === id)?.page;
  }

  /** A browser that was started again has its tabs in their old places, with other ids. Returns whether it was. */
  recognise({ open, began }: Seen): boolean {
    if (this.#open.some(({ id }) => id === began || open.includes(id ?? ""))) return false;
    const ids = open.includes(began) ? open : [began, ...open];
    const restarted = this.#open.some(({ id }) => id !== undefined);
    this.#open = this.#open.slice(0, ids.length).map(({ page }, index) => ({ id: ids[index], page }));
    return restarted;
  }

  /** The ids that no earlier step has shown. */
  news({ open }: Seen): string[] {
    return open.filter((id) => !this.#open.some((tab) => tab.id === id));
  }

  add(id?: string): TestPage {
    const page = { variable: `page${++this.#count}`, url: "about:blank" };
    this.#open = [...this.#open.filter((tab) => tab.id !== id || id === undefined), { id, page }];
    return page;
  }

  keepOnly({ open }: Seen): void {
    this.#open = open.map((id) => ({ id, page: this.pageOf(id) }));
  }

  /** Those that were open before this step and are not after it. */
  closedBy({ open, began }: Seen): TestPage[] {
    const gone = this.#open.filter(({ id = began }) => !open.includes(id));
    return gone.flatMap(({ page }) => page ?? []);
  }
}
