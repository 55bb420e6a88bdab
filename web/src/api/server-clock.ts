// A device's clock may be wrong. Each reply's `Date` header says by how much.

/** The header counts whole seconds and takes time to arrive, so less than this is no error. */
const TOLERANCE_MS = 2000;

let offset = 0;

export function learnTimeFrom(response: Response): void {
  const measured = Date.parse(response.headers.get("Date") ?? "") - Date.now();
  if (Math.abs(measured - offset) > TOLERANCE_MS) offset = measured;
}

/** `Date.now()`, as the server would say it. */
export const serverNow = (): number => Date.now() + offset;
