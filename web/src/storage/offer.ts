import { count, object, text } from "./schema";
import { Stored } from "./stored";

/**
 * The latest request for a quick match. It is stored before it is sent, and gets its room's `code`
 * with the reply. So a reload can repeat it, and go on renewing it.
 */
export const lastOffer = new Stored("offer.v1", object({ key: text, length: count, code: text }));
