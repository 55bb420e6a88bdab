// The API's limits that the page's forms and messages name.

export const MAX_ATTEMPTS = 10_000;
export const ROOM_ATTEMPTS = { usual: 20, most: 30 };
export const MAX_NAME_LENGTH = 20;
