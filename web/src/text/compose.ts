// Puts texts together, in the same way for every language.

/** A part that is empty, or a condition that is false, is left out. */
type Part = string | false | 0 | null | undefined;

export const joined = (separator: string, parts: Part[]): string =>
  parts.filter(Boolean).join(separator);

export const inParts = (...parts: Part[]): string => joined(" · ", parts);

export const sentences = (...parts: Part[]): string => joined(" ", parts);

/** A name for use inside a sentence. Isolated, a right-to-left name cannot reorder the rest. */
export const isolated = (name: string): string => `\u2068${name}\u2069`;

/** Looks up a value from the API. The spec allows new values, which have no entry. */
export const entryFor = <T>(
  value: string | null | undefined,
  known: Record<string, T>,
): T | undefined => (value && Object.hasOwn(known, value) ? known[value] : undefined);
