/** Timed WordStorm's Help. */

import { html, type TemplateResult } from "lit-html";
import { orKey } from "../../boards/controls.ts";
import { FIGURES } from "../../generated/views.ts";
import { table } from "../../widgets/chart.ts";
import { shortcutsHelp } from "../wordstorm/commands.ts";
import { keyFor } from "./keys.ts";

const { words, group, seconds, firstTimePoints, laterPoints, bonus, cleanBonus } = FIGURES.timed;

export const help = (): TemplateResult => html`
  <p>
    Complete ${words} words in ${seconds} seconds. The first ${group} lack one letter, the next
    ${group} two, and the rest three. Type what is missing, or the whole word. Any real word that fits counts.
  </p>
  <p>
    A word that you miss or skip${orKey(keyFor("skip"))} comes round again after the rest.
    The pause button${orKey(keyFor("space"))} stops the clock and covers the word.
  </p>
  <h3>Scoring</h3>
  ${table(
    "Points for a word",
    ["Blanks", ...Object.keys(firstTimePoints)],
    [
      ["First time", ...Object.values(firstTimePoints)],
      ["Later", ...Object.values(laterPoints)],
    ],
  )}
  <p>
    Finish all ${words} to win, with ${bonus} points for each second left, or ${cleanBonus} if you
    never missed or skipped.
  </p>
  ${shortcutsHelp()}
`;
