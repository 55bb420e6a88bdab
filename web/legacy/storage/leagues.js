import { asList, asRecord, asText } from "./parse.js";
import { Stored } from "./stored.js";

const MAX_LEAGUES = 40;

/** The leagues that were made in this browser. A host who does not play needs no profile. */
export const hostedLeagues = new Stored("number-baseball.leagues.v1", (json) =>
  asList(json)
    .map(asRecord)
    .map(({ code, name, hostKey }) => ({
      code: asText(code),
      name: asText(name),
      hostKey: asText(hostKey),
    }))
    .filter(({ code, hostKey }) => code && hostKey),
);

/** @param {(typeof hostedLeagues.value)[number]} league */
export const keepHostedLeague = (league) =>
  hostedLeagues.update((all) =>
    [...all.filter(({ code }) => code !== league.code), league].slice(-MAX_LEAGUES),
  );

/** @param {string} code */
export const forgetHostedLeague = (code) =>
  hostedLeagues.update((all) => all.filter((league) => league.code !== code));
