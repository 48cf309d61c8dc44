// The names that a script's `page` and locators answer to. The guest offers them, and the driver holds it to them.
const names = (list: string): string[] => list.split(/\s+/);

export const BUILDERS =
  names(`locator getByRole getByText getByLabel getByPlaceholder getByAltText getByTitle getByTestId
  frameLocator contentFrame filter first last nth and or`);

export const LOCATOR_ACTIONS =
  names(`click dblclick hover fill clear type pressSequentially press check uncheck setChecked
  selectOption setInputFiles dragTo focus`);

export const LOCATOR_READS =
  names(`count textContent innerText innerHTML inputValue getAttribute allTextContents allInnerTexts
  isVisible isHidden isEnabled isDisabled isChecked isEditable boundingBox waitFor scrollIntoViewIfNeeded blur evaluate evaluateAll`);

export const PAGE_METHODS = names(`goto goBack goForward reload title content evaluate waitForTimeout waitForLoadState
  waitForFunction`);

export const KEYBOARD_METHODS = names("press type insertText down up");
export const MOUSE_METHODS = names("click dblclick move down up wheel");

/**
 * The script's name in stack traces. Its first line there is the first line that the model wrote.
 * It stands apart from the messages' schemas, so that a worker need not load zod.
 */
export const SCRIPT_NAME = "script.js";
