export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

export const sum = (counts: number[]): number => counts.reduce((total, count) => total + count, 0);

/** Puts `item` last, in place of any with the same `key`, and keeps the latest `limit` items. */
export const withLatest = <T>(list: T[], item: T, key: keyof T, limit: number): T[] =>
  [...list.filter((other) => other[key] !== item[key]), item].slice(-limit);

/** Shortens a list to `limit` items. The spare ones of its older half go first, and then the oldest. */
export function withinLimit<T>(list: T[], limit: number, isSpare: (item: T) => boolean): T[] {
  const spare = list.slice(0, -limit / 2).filter(isSpare);
  const dropped = spare.slice(0, Math.max(0, list.length - limit));
  return list.filter((item) => !dropped.includes(item)).slice(-limit);
}
