import { expect, test } from "vitest";
import { jsonResponse } from "./json-response.ts";

test.each([0, 1000, 1001, 2000, 2500])(
  "a list of %i items reads back whole, with the fields beside it",
  async (length) => {
    const browsers = Array.from({ length }, (_, index) => ({ owner: `"é]}${index}` }));
    for (const output of [{ browsers }, { browsers, next: "7-a" }, browsers])
      expect(await jsonResponse(output).json()).toEqual(output);
  },
);
