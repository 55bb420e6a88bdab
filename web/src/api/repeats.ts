// A request that makes something carries an `Idempotency-Key`. The key is stored until the server has
// answered, so pressing the button again makes nothing twice, even after a reload.

import { randomText } from "../lib/random";
import { unanswered } from "../storage/unanswered";
import { asApiError } from "./request";

const MAX_UNANSWERED = 10;

type KeyHeader = { "Idempotency-Key": string };

export const isUnanswered = (asked: unknown[]): boolean =>
  unanswered.latest().some(({ request }) => request === JSON.stringify(asked));

/** `asked` is the route and all else that makes it the same request. */
export async function repeatable<T>(
  asked: unknown[],
  send: (header: KeyHeader) => Promise<T>,
): Promise<T> {
  const request = JSON.stringify(asked);
  const key = unanswered.latest().find((known) => known.request === request)?.key ?? randomText();
  const others = () => unanswered.latest().filter((known) => known.request !== request);
  unanswered.set([...others(), { request, key }].slice(-MAX_UNANSWERED));
  try {
    const reply = await send({ "Idempotency-Key": key });
    unanswered.set(others());
    return reply;
  } catch (error) {
    if (!asApiError(error).inconclusive) unanswered.set(others());
    throw error;
  }
}
