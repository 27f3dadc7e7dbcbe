/** How the player is playing, for wording that should name only what they have. */

const coarse = matchMedia("(pointer: coarse)");
const wide = matchMedia("(min-width: 780px) and (min-height: 540px) and (not (pointer: coarse))");
let keySeen = false;

// A phone's own keyboard comes up only in a text box, so any other key is a real one.
addEventListener(
  "keydown",
  ({ target }) => {
    keySeen ||= !(target as Element).matches?.("input, textarea");
  },
  true,
);

export const hasMouse = (): boolean => !coarse.matches;

export const hasKeys = (): boolean => hasMouse() || keySeen;

/** Whether the games have their wide layout. The styles make the same test. */
export const isWide = (): boolean => wide.matches;
