/** WordRace's Help. */

import { html, type TemplateResult } from "lit-html";
import { keysFor } from "../../boards/keymap.ts";
import { FIGURES } from "../../generated/views.ts";
import { table } from "../../widgets/chart.ts";
import { KEYS, keyFor, PLAY, REPORT } from "./keys.ts";

const rules = FIGURES.race;

/** "Every F, V or W adds 40." */
const premiums = (): string[] =>
  [...new Set(Object.values(rules.premiums))].map((points) => {
    const letters = Object.entries(rules.premiums).flatMap(([letter, worth]) =>
      worth === points ? letter.toUpperCase() : [],
    );
    return `Every ${letters.slice(0, -1).join(", ")} or ${letters.at(-1)} adds ${points}. `;
  });

export const help = (): TemplateResult => html`
  <p>
    Letters arrive in the Letter List, sooner and sooner. Spell words of ${rules.shortestWord} letters
    or more in the Work Area to clear them. The List holds ${rules.mostLetters}; one more ends the game.
  </p>
  <h3>Scoring</h3>
  <p>Each second on the Timer is a point. A word scores by its length:</p>
  ${table("Points by length", ["Letters", ...Object.keys(rules.lengthPoints)], [["Points", ...Object.values(rules.lengthPoints)]])}
  <p>
    Each further letter adds ${rules.extraLetterPoints}. ${premiums()}
    Plurals and tenses count, and so does a word played twice. Names, and words with a hyphen or an
    apostrophe, don't. A rejected word costs nothing.
  </p>
  <p>
    When you call the next letter early, or the List drops below ${rules.fewestLetters} and refills,
    the Timer jumps to the moment that the letter was due. You get those seconds as points.
  </p>
  <h3>Bonus and Delete Letters</h3>
  <p>
    At ${rules.creditEvery} on the Timer, and every ${rules.creditEvery} after, you earn a Bonus
    Letter: any letter you like joins the List and your word. At ${rules.firstDelete}, and every
    ${rules.creditEvery} after, you earn a Delete Letter, which removes a letter from the List. A
    grey letter is in your word, and can't be deleted. Credits keep until spent.
  </p>
  <h3>Controls</h3>
  ${table(
    "WordRace controls",
    ["To", "Press", "Or, with a mouse"],
    [
      ["Type a letter", "The letter", "Click it in the List"],
      ["Play the word", keyFor("enter", "space"), "Click the logo, or an empty Work Area box"],
      ["Erase a letter", keyFor("backspace", "delete"), "Click it in the Work Area"],
      ["Erase the word", keyFor("clear"), "Right-click an empty List box"],
      [
        "Move the cursor",
        keysFor(KEYS, "left", "right", "home", "end").join(" "),
        "Right-click a Work Area box",
      ],
      ["Call the next letter", keyFor("pull"), "Click an empty List box"],
      [
        "Claim a Bonus Letter",
        `${keyFor("arm-bonus")} then the letter, or ${keyFor("bonus")}`,
        "Click it in the A to Z box",
      ],
      ["Delete a letter", `${keyFor("arm-delete")} then the letter`, "Right-click it in the List"],
      [
        "Move the Delete pointer",
        keysFor(KEYS, "pointer-left", "pointer-right", "pointer-home", "pointer-end").join(", "),
        "",
      ],
      ["Delete at the pointer", keyFor("delete-pointed"), ""],
      ["Pause", keyFor("toggle-pause"), "Pause"],
      ["Start a new game", `${PLAY.key}, then R for random or S for a sequence`, PLAY.label],
      ["See or print statistics", REPORT.key, REPORT.label],
    ],
  )}
  <p>
    On a touch screen, tap tiles and use the buttons; for Bonus and Delete, tap the button and then
    a letter. Browsers keep Ctrl+N, Ctrl+T and Ctrl+W for themselves, so ${keyFor("arm-bonus")} is
    the safer habit.
  </p>
`;
