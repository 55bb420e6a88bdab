import { signal } from "@preact/signals-core";
import { isInChatApp } from "./chat-browser";

const FILE_KEPT_MS = 600_000;

/** The file that a dialog offers to share or copy, where a download would do nothing. */
export const offeredFile = signal<{ name: string; mediaType: string; text: string } | null>(null);

/** What a spreadsheet takes for a formula, a number, a truth value or a date. */
const NOT_TEXT =
  /^\P{L}|^(true|false)$|^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d/iu;

/** An apostrophe in front is how a spreadsheet is told that a cell is text. */
export const escapeForSpreadsheet = (name: string): string =>
  NOT_TEXT.test(name) ? `'${name}` : name;

export function downloadCsv(fileName: string, rows: (string | number)[][]): void {
  const quoted = (cell: string | number) => `"${String(cell).replaceAll('"', '""')}"`;
  const lines = rows.map((row) => `${row.map(quoted).join(",")}\r\n`);
  // Without the byte order mark, Excel garbles Korean names.
  download(fileName, "text/csv", `\ufeff${lines.join("")}`);
}

export function download(name: string, mediaType: string, text: string): void {
  if (isInChatApp) return void (offeredFile.value = { name, mediaType, text });
  const url = URL.createObjectURL(new Blob([text], { type: `${mediaType};charset=utf-8` }));
  downloadFrom(url, name);
  // Safari reads the file only once the player has confirmed the download.
  setTimeout(() => URL.revokeObjectURL(url), FILE_KEPT_MS);
}

/** A file from the server names itself, and also downloads in a chat app's browser. */
export function downloadFrom(url: string, name = ""): void {
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
}
