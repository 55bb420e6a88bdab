import { list, object, text } from "./schema";
import { Stored } from "./stored";

/** The requests to make something that have had no answer, each with its `Idempotency-Key`. */
export const unanswered = new Stored(
  "unanswered.v1",
  list(object({ request: text, key: text }), ({ key }) => key),
);
