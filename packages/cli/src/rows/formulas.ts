/**
 * A spreadsheet would run a cell that begins like this. A plain number with a sign is only a number. Apostrophes in
 * front count too, so that the one which a results file adds can be told from those that were there.
 */
export const FORMULA = /^'*(?![+-]\d[\d.,]*$)(?:[\t\r]|\s*[=+\-@＝＋－＠])/;

/** A cell of a results file, without the apostrophe that kept it from being a formula. */
export const unescaped = (cell: string): string => (cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell);
