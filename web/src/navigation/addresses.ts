/** The page's part of the grammar of addresses. The engine reads and writes those that deal a game. */

import { KINDS, type Kind, STORED_GAME } from "../generated/views.ts";

export const address = {
  home: "#/",
  storedGame: (ref: string): string => STORED_GAME + ref,
  review: (ref: string): string => `#/review/${ref}`,
  replay: (ref: string): string => `#/replay/${ref}`,
  statistics: (kind = ""): string => `#/stats${kind && `/${kind}`}`,
  calendar: (month = ""): string => `#/calendar${month && `/${month}`}`,
  together: "#/together",
  newEvent: "#/together/new",
  board: (id: string): string => `#/board/${id}`,
  wordList: (id: string): string => `#/lists/${id}`,
  notebook: (page = 1): string => `#/notebook${page > 1 ? `/${page}` : ""}`,
  todaysDaily: (kind: Kind): string => `#/daily/${kind}`,
};

/** `#/stats/x` is the screen "stats" with the detail "x". The home screen's name is "". */
export function splitAddress(hash: string): { name: string; detail: string } {
  const [, name = "", detail = ""] = hash.split("/");
  return { name, detail };
}

export const kindNamedIn = (hash: string): Kind | undefined =>
  hash.split(/\W/).find((word): word is Kind => KINDS.includes(word as Kind));

/** The game that an address is for, so that keys have their meaning before the engine is up. */
export const kindIn = (hash: string): Kind => kindNamedIn(hash) ?? KINDS[0];
