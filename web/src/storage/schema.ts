// Storage may hold anything. A schema makes a usable value out of it: what is missing or wrong
// becomes the default, and the rest is kept.

import { MAX_ATTEMPTS } from "../api/limits";
import type { CodeRules, Options, Rules } from "../api/types";
import { isDate } from "../game/calendar";
import { times } from "../lib/lists";

export type Schema<T> = (json: unknown) => T;

export const text: Schema<string> = (json) => (typeof json === "string" ? json : "");

export const flag: Schema<boolean> = (json) => json === true;

export const count: Schema<number> = (json) =>
  typeof json === "number" && Number.isSafeInteger(json) && json > 0 ? json : 0;

export const countOrNull: Schema<number | null> = (json) => count(json) || null;

export const numberOrNull: Schema<number | null> = (json) =>
  typeof json === "number" ? json : null;

/** A date as `2026-12-25`, or else nothing. */
export const date: Schema<string> = (json) => (isDate(text(json)) ? text(json) : "");

export const anyObject: Schema<Record<string, unknown>> = (json) =>
  typeof json === "object" ? { ...json } : {};

export const optional =
  <T>(schema: Schema<T>): Schema<T | undefined> =>
  (json) =>
    json === undefined || json === null ? undefined : schema(json);

/** The first choice is the default. */
export const oneOf =
  <const T>(...choices: readonly [T, ...T[]]): Schema<T> =>
  (json) =>
    choices.find((choice) => choice === json) ?? choices[0];

/** An item that is of no use without some field is left out by `isUsable`. */
export const list =
  <T>(item: Schema<T>, isUsable: (item: T) => unknown = () => true): Schema<T[]> =>
  (json) =>
    Array.isArray(json) ? json.map((each) => item(each)).filter(isUsable) : [];

export const listOfLength =
  <T>(length: number, item: Schema<T>): Schema<T[]> =>
  (json) =>
    times(length, (index) => item(Array.isArray(json) ? json[index] : null));

export const object =
  <T>(fields: { [Name in keyof T]: Schema<T[Name]> }): Schema<T> =>
  (json) => {
    const given = anyObject(json);
    const schemas = Object.entries<Schema<unknown>>(fields);
    return Object.fromEntries(schemas.map(([name, schema]) => [name, schema(given[name])])) as T;
  };

export const codeLength = oneOf(3, 4, 5);

const CODE_FIELDS = {
  length: codeLength,
  zero: oneOf("anywhere", "not_first", "never"),
  repeats: flag,
};

const RULE_FIELDS = { ...CODE_FIELDS, hard: flag };

export const asCodeRules: Schema<CodeRules> = object(CODE_FIELDS);

export const asRules: Schema<Rules> = object(RULE_FIELDS);

/** This also picks the options out of a game or a room. */
export const asOptions: Schema<Options> = object({
  ...RULE_FIELDS,
  max_attempts: (json) => (count(json) <= MAX_ATTEMPTS ? countOrNull(json) : null),
});
