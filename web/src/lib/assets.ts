/** The address of one of this release's files, which all stand beside the script that asks. */
export const assetUrl = (name: string): string => new URL(name, import.meta.url).href;
