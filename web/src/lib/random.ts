/** `crypto.randomUUID` would do, but plain http does not have it. */
export const randomText = (): string => crypto.getRandomValues(new Uint32Array(4)).join("-");
