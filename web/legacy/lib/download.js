import { html } from "./dom.js";

/** @type {(fileName: string, mediaType: string, text: string) => void} */
export function download(fileName, mediaType, text) {
  const href = `data:${mediaType};charset=utf-8,${encodeURIComponent(text)}`;
  html("a", { href, download: fileName }).click();
}
