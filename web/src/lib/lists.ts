export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

export const sum = (counts: number[]): number => counts.reduce((total, count) => total + count, 0);

/** Puts `item` last, in place of any with the same `key`, and keeps the latest `limit` items. */
export const withLatest = <T>(list: T[], item: T, key: keyof T, limit: number): T[] =>
  [...list.filter((other) => other[key] !== item[key]), item].slice(-limit);
