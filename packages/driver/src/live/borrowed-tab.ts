import type { Challenge } from "../tabs/interception.ts";
import type { FileChooser, Tab } from "../tabs/tab.ts";
import { Mouse } from "./input.ts";
import type { Prompts } from "./prompts.ts";
import type { Recorder } from "./recorder.ts";

/** A tab while a person has it. `giveBack` undoes all that was done to it for them. */
export interface BorrowedTab {
  mouse: Mouse;
  giveBack(): Promise<void>;
}

export function borrow(tab: Tab, prompts: Prompts, recorder: Recorder | undefined): BorrowedTab {
  const mouse = new Mouse(tab);
  const present = (): void => {
    void tab.frames.askAll((document) => document.call("setPersonPresent", true));
    void recorder?.listenTo(tab);
  };
  const onDialog = (): void => prompts.askDialog(tab);
  const onChooser = (chooser: FileChooser): void => {
    recorder?.noteChooser();
    prompts.askFiles(tab, chooser);
  };
  const onChallenge = (challenge: Challenge): void => prompts.askLogin(tab, challenge);
  const onGone = (newDocument = true): void => {
    if (newDocument) prompts.forget(tab);
  };
  tab
    .on("frameArrived", present)
    .on("dialog", onDialog)
    .on("fileChooser", onChooser)
    .on("challenge", onChallenge)
    .on("moved", onGone)
    .on("closed", onGone);
  present();
  onDialog();
  return {
    mouse,
    async giveBack() {
      tab
        .off("frameArrived", present)
        .off("dialog", onDialog)
        .off("fileChooser", onChooser)
        .off("challenge", onChallenge)
        .off("moved", onGone)
        .off("closed", onGone);
      mouse.release();
      // Behind an open dialog these wait their turn, and are still the first that the page is asked.
      await tab.frames.askAll(
        (document) => Promise.all([document.call("emptyPasswords"), document.call("setPersonPresent", false)]),
        1000,
      );
    },
  };
}
