// The fields of an entry, which the form and the list share.

import type { JSX, Ref } from "preact";
import type { ApiError } from "../../api/request";
import type { Rules } from "../../api/types";
import { lengthError, refusal } from "../../game/checks";
import { isCode } from "../../game/notation";
import { times } from "../../lib/lists";

/** Offers `0B`, `1B` and so on. In the form it also offers `?B`, whose value is `null`. */
export function CountSelect(props: {
  unit: "B" | "S";
  most: number;
  value: number | null;
  onChoose: (count: number | null) => void;
  name: string;
  mayBeUnchosen?: boolean;
  id?: string;
  selectRef?: Ref<HTMLSelectElement>;
}): JSX.Element {
  const choose = (text: string) => props.onChoose(text === "" ? null : Number(text));
  return (
    <select
      ref={props.selectRef}
      id={props.id}
      aria-label={props.name}
      value={`${props.value ?? ""}`}
      onInput={({ currentTarget }) => choose(currentTarget.value)}
    >
      {props.mayBeUnchosen && <option value="">?{props.unit}</option>}
      {times(props.most + 1, (count) => (
        <option value={count}>{`${count}${props.unit}`}</option>
      ))}
    </select>
  );
}

/**
 * Why a guess cannot go into the list. Whether its digits obey the rules is for the solver to say,
 * and is shown in the list, where the guess can be corrected.
 */
export function faultIn(guess: string, rules: Rules): ApiError | null {
  if (isCode(guess)) return lengthError(guess, rules);
  return refusal(guess === "" ? "wrong_length" : "not_digits");
}
