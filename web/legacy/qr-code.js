import { svg, times } from "./lib/dom.js";
import { named, worded } from "./text/elements.js";

/** Readers need this many blank modules around a QR code. */
const QUIET_ZONE = 4;

/** @param {string} url */
export async function qrCode(url) {
  const library = await import("lean-qr/nano").catch(() => null);
  if (!library) return worded("p", "qrMissing", { class: "problem" });
  const code = library.generate(url);
  const squares = times(code.size ** 2, (index) => {
    const [x, y] = [index % code.size, Math.floor(index / code.size)];
    return code.get(x, y) ? `M${x + QUIET_ZONE} ${y + QUIET_ZONE}h1v1h-1z` : "";
  });
  const side = code.size + 2 * QUIET_ZONE;
  const frame = { viewBox: `0 0 ${side} ${side}`, role: "img", ...named("qrCode") };
  return svg("svg", frame, svg("path", { d: squares.join("") }));
}
