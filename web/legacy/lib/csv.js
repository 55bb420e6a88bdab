import { download } from "./download.js";

/** What a spreadsheet takes for a formula, a number, a truth value or a date. */
const NOT_TEXT =
  /^\P{L}|^(true|false)$|^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d/iu;

/**
 * An apostrophe in front is how a spreadsheet is told that a cell is text.
 * @param {string} name
 */
export const escapeForSpreadsheet = (name) => (NOT_TEXT.test(name) ? `'${name}` : name);

/** @type {(fileName: string, rows: (string | number)[][]) => void} */
export function downloadCsv(fileName, rows) {
  /** @param {string | number} cell */
  const quoted = (cell) => `"${String(cell).replaceAll('"', '""')}"`;
  const lines = rows.map((row) => `${row.map(quoted).join(",")}\r\n`);
  // Without the byte order mark, Excel garbles Korean names.
  download(fileName, "text/csv", `\ufeff${lines.join("")}`);
}
