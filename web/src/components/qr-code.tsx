import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { times } from "../lib/lists";
import { words } from "../text/language";
import { useReading } from "./reading";

/** Readers need this many blank modules around a QR code. */
const QUIET_ZONE = 4;

/** The code is drawn, and its library loaded, only once it is unfolded. */
export function FoldedQrCode({
  url,
  startsOpen = false,
}: {
  url: string;
  startsOpen?: boolean;
}): JSX.Element {
  const isOpen = useSignal(startsOpen);
  return (
    <details open={isOpen.value} onToggle={(event) => (isOpen.value = event.currentTarget.open)}>
      <summary>{words().labels.qrCode}</summary>
      {isOpen.value && <QrCode url={url} />}
    </details>
  );
}

export function QrCode({ url }: { url: string }): JSX.Element | null {
  const { labels } = words();
  const library = useReading(() => import("lean-qr/nano").catch(() => "missing" as const)).value;
  if (!library) return null;
  if (library === "missing") return <p class="problem">{labels.qrMissing}</p>;
  const code = library.generate(url);
  const squares = times(code.size ** 2, (index) => {
    const [x, y] = [index % code.size, Math.floor(index / code.size)];
    return code.get(x, y) ? `M${x + QUIET_ZONE} ${y + QUIET_ZONE}h1v1h-1z` : "";
  });
  const side = code.size + 2 * QUIET_ZONE;
  return (
    <div class="qr">
      <svg viewBox={`0 0 ${side} ${side}`} role="img" aria-label={labels.qrCode}>
        <path d={squares.join("")} />
      </svg>
    </div>
  );
}
