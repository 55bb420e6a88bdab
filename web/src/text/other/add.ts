// Adds the words of the screens that load later to the catalogues. It loads beside the first of them.

import { CATALOGUES } from "../language";
import { en } from "./en";
import { ko } from "./ko";

for (const [catalogue, added] of [
  [CATALOGUES.en, en],
  [CATALOGUES.ko, ko],
] as const) {
  Object.assign(catalogue.labels, added.labels);
  Object.assign(catalogue.say, added.say);
}
