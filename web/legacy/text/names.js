/**
 * A name for use inside a sentence. Isolated, one in a right-to-left script cannot reorder the rest.
 * @param {string} name
 */
export const isolated = (name) => `\u2068${name}\u2069`;
