/** Untimed WordStorm's Help. */

import { html, type TemplateResult } from "lit-html";
import { orKey } from "../../boards/controls.ts";
import { FIGURES, type Row } from "../../generated/views.ts";
import { hasKeys, hasMouse, isWide } from "../../widgets/device.ts";
import { markedTiles } from "../../widgets/tiles.ts";
import { shortcutsHelp } from "../wordstorm/commands.ts";
import { keyFor } from "./keys.ts";
import { MEANING } from "./meaning.ts";
import { describeRow } from "./rows.ts";

const { turns, firstLetterPoints, pointsALetter, pointsALevel, hintCost } = FIGURES.storm;
const EXAMPLE: Row = { kind: "guess", letters: "seeker", marks: "wrw..r", points: 0, slot: 0 };
const LETTER_ROW = `The letter row speaks only of the blanks that are left. A white letter fills
  exactly as many as shown, and a blonde one with a plus at least that many. Dark red letters, struck
  through, are ruled out.`;
const KEYBOARD = `The keys match the tiles. A rose key still has to be placed: a number on it says how
  many times, and a plus means at least that many. A white key is in place already. A faded key fits
  none of the blanks that are left.`;

export const help = (): TemplateResult => html`
  <p>
    You have ${turns} turns to find as many hidden words as you can. Each word starts with its first
    letter given. Type the whole word, or only its blanks. The last letter makes the guess, and
    until then Backspace undoes. If you seem to be part way through a word, or to have slipped over
    a known letter, the game waits; Enter plays the row as it stands.
  </p>
  <div class="example tray">
    <span class="tiles" role="img" aria-label=${describeRow(EXAMPLE)} translate="no">${markedTiles(EXAMPLE)}</span>
  </div>
  <p>
    Here the word is SNEERS. A <b>white tile with a bar</b> is in the right place, and stays filled
    in. A <b>round rose tile</b> is in the word, but elsewhere. The last E stays plain, because the
    word has only two.
  </p>
  <p>${isWide() ? LETTER_ROW : KEYBOARD}</p>
  <p>
    A guess that is not a word scores nothing, and a second turn goes on showing you the answer.
    In your first game, the first one is caught and costs nothing.
    <b>Skip</b>${orKey(keyFor("skip"))} spends a turn to move on. <b>Hint</b>${orKey(keyFor("hint"))} spends
    one to show a letter; it needs two unknown letters and a turn to spare.
  </p>
  <p>
    ${hasMouse() ? "Click" : "Tap"} a finished word to see what it
    means${hasKeys() ? `, or press ${MEANING.key} for the last one` : ""}. That costs nothing.
  </p>
  <h3>Scoring</h3>
  <p>
    The first letter that a guess newly places scores ${firstLetterPoints}, and each further one a
    point more. Solving a word adds its Word points: ${pointsALetter} a letter, plus ${pointsALevel}
    for each vocabulary level above the first, less ${hintCost} for each hint. You win by solving at
    least one word and losing none to a skip or an invalid guess.
  </p>
  ${shortcutsHelp()}
`;
