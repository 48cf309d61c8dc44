import { WindowseatError, type Content, type ItemPart, type Region, type RegionQuery } from "@windowseat/protocol";
import type { CallContext } from "@windowseat/runtime";
import { isRefusal } from "../actions/refusals.ts";
import { redactAll } from "../guards/secrets.ts";
import type { ElementRef } from "../tabs/document.ts";
import { look } from "../tabs/looking.ts";
import type { BrowserWindow } from "../tabs/window.ts";

const FRAME_PATIENCE_MS = 20_000;

export interface SurveyedRegions {
  regions: Region[];
  /** Undefined if the region has left the page. */
  read(index: number, part: ItemPart | undefined): Promise<Content | undefined>;
}

/** The texts, lists or tables of the current tab, in all of its frames. */
export async function surveyRegions(
  window: BrowserWindow,
  query: RegionQuery,
  context: CallContext,
): Promise<SurveyedRegions> {
  const { secrets } = window;
  const documents = await look(
    window,
    context,
    ({ frames }) =>
      frames.askAll(async (document) => ({ document, own: await document.call("regions", query) }), FRAME_PATIENCE_MS),
    Infinity,
  );
  const all = documents.flatMap(({ document, own }) => own.map((region, at) => ({ document, region, at })));
  return {
    regions: redactAll(
      secrets,
      all.map(({ region }, index) => ({ ...region, index })),
    ),
    async read(index, part) {
      const found = all[index];
      if (!found || found.document.gone) return undefined;
      const content = await found.document.call("readRegion", found.at, part ?? null);
      if (isRefusal(content)) throw new WindowseatError("bad_input", `${content.why}. Correct it in the file.`);
      return content ? redactAll(secrets, content) : undefined;
    },
  };
}

/** Undefined if the control has left the page. */
export async function readValue(window: BrowserWindow, { document, key }: ElementRef): Promise<Content | undefined> {
  if (document.gone) return undefined;
  const content = await document.call("valueIn", key);
  if (!content) throw new WindowseatError("refused", "A password field is never read. Take this step out of the file.");
  return isRefusal(content) ? undefined : redactAll(window.secrets, content);
}
