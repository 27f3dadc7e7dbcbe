/** WordRace's Help. */

import { html, nothing, type TemplateResult } from "lit-html";
import type { Command } from "../../boards/contract.ts";
import { keysFor } from "../../boards/keymap.ts";
import { FIGURES } from "../../generated/views.ts";
import { table } from "../../widgets/chart.ts";
import { hasKeys, hasMouse, isWide } from "../../widgets/device.ts";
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

const touchControls = (): TemplateResult =>
  table(
    "WordRace by touch",
    ["To", "Tap"],
    [
      ["Type a letter", "Its tile in the List"],
      ["Play the word", "Enter word"],
      ["Erase a letter", "Its tile in your word"],
      ["Erase the word", "Clear"],
      ["Move the cursor", "The arrows beside your word"],
      ["Call the next letter", "Next"],
      ["Sort the List, A to Z", "Sort"],
      ["Claim a Bonus Letter", "Bonus, then the letter"],
      ["Delete a letter", "Delete, then its tile"],
      ["Start a new game", `Menu, then ${PLAY.label}`],
      ["See or print statistics", `Menu, then ${REPORT.label}`],
    ],
  );

function keyControls(): TemplateResult {
  const inBar = ({ label }: Command): string => (isWide() ? label : `Menu, then ${label}`);
  const rows = [
    ["Type a letter", "The letter", "Click it in the List"],
    ["Play the word", keyFor("enter", "space"), "Enter word, or an empty Work Area box"],
    ["Erase a letter", keyFor("backspace", "delete"), "Click it in the Work Area"],
    ["Erase the word", keyFor("clear"), "Clear, or right-click an empty List box"],
    [
      "Move the cursor",
      keysFor(KEYS, "left", "right", "home", "end").join(" "),
      "Right-click a Work Area box",
    ],
    ["Call the next letter", keyFor("pull"), "Next, or an empty List box"],
    ["Sort the List, A to Z", `${keyFor("sort")} (semicolon)`, "Sort"],
    [
      "Claim a Bonus Letter",
      `${keyFor("arm-bonus")} then the letter, or ${keyFor("bonus")}`,
      isWide() ? "Click it among the Bonus Letters" : "Bonus, then the letter",
    ],
    ["Delete a letter", `${keyFor("arm-delete")} then the letter`, "Right-click it in the List"],
    [
      "Move the Delete pointer",
      keysFor(KEYS, "pointer-left", "pointer-right", "pointer-home", "pointer-end").join(", "),
      "",
    ],
    ["Delete at the pointer", keyFor("delete-pointed"), ""],
    ["Pause", keyFor("toggle-pause"), "The pause button"],
    ["Start a new game", `${PLAY.key}, then R for random or S for a specific number`, inBar(PLAY)],
    ["See or print statistics", REPORT.key, inBar(REPORT)],
  ];
  const columns = hasMouse() ? ["To", "Press", "Or, with a mouse"] : ["To", "Press"];
  return html`${table(
    "WordRace controls",
    columns,
    rows.map((row) => row.slice(0, columns.length)),
  )}
    <p>
      Browsers keep Ctrl+N, Ctrl+T and Ctrl+W for themselves, so ${keyFor("arm-bonus")} is the safer
      habit.
    </p>`;
}

export const help = (): TemplateResult => html`
  <p>
    Letters arrive in the Letter List, sooner and sooner. Spell words of ${rules.shortestWord} letters
    or more in the Work Area, the single row of boxes, to clear them. The List holds ${rules.mostLetters}; one more ends the game.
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
  ${hasMouse() ? nothing : touchControls()} ${hasKeys() ? keyControls() : nothing}
`;
