import type { Survey } from "@windowseat/protocol";
import type { CallContext } from "@windowseat/runtime";
import { redactAll } from "../guards/secrets.ts";
import type { ElementRef } from "../tabs/document.ts";
import { look } from "../tabs/looking.ts";
import type { Tab } from "../tabs/tab.ts";
import type { BrowserWindow } from "../tabs/window.ts";
import { controlsOf, visibleText } from "./lines.ts";
import { readPage } from "./read-page.ts";

export interface Surveyed {
  survey: Survey;
  /** The element of each candidate, by its index. */
  elements: ElementRef[];
}

async function surveyTab({ ids, secrets }: BrowserWindow, tab: Tab): Promise<Surveyed> {
  const { url, lines, serial: mainSerial } = await readPage(tab, ids);
  const keys = Map.groupBy(lines.flatMap(controlsOf), ({ serial }) => serial);
  if (!keys.has(mainSerial)) keys.set(mainSerial, []);
  const documents = await Promise.all(
    [...keys].flatMap(([serial, controls]) => {
      const document = ids.documentOf(serial);
      const found = document?.call("survey", [...new Set(controls.map(({ key }) => key))]);
      return document && found ? [found.then((each) => ({ ...each, document }))] : [];
    }),
  );
  const controls = documents.flatMap(({ document, controls: own }) => own.map((control) => ({ control, document })));
  const survey: Survey = {
    url,
    text: lines.map(visibleText).join("\n"),
    candidates: controls.map(({ control, document }, index) => ({
      ...control,
      index,
      group: `${document.serial}:${control.group}`,
    })),
    modal: documents.some(({ modal, document }) => modal && document.serial === mainSerial),
    captcha: documents.some(({ captcha }) => captcha),
    complaint: documents.find(({ complaint }) => complaint)?.complaint,
  };
  return {
    survey: redactAll(secrets, survey),
    elements: controls.map(({ control, document }) => ({ document, key: control.key })),
  };
}

/** Every control that a snapshot would show, with what it means. A page that waits on a dialog has none. */
export async function surveyPage(window: BrowserWindow, context: CallContext): Promise<Surveyed> {
  const { dialog } = window.tabWithDialog ?? {};
  if (!dialog) return look(window, context, (tab) => surveyTab(window, tab), Infinity);
  const url = window.current?.url ?? "about:blank";
  const { type, message } = dialog;
  const survey = { url, text: message, candidates: [], modal: false, captcha: false, dialog: { type, message } };
  return { survey: redactAll(window.secrets, survey), elements: [] };
}
