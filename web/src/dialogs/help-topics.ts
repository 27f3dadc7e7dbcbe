/** What Help says. */

import { html, type TemplateResult } from "lit-html";
import { FIRST_TIME_POINTS, LATER_POINTS, LENGTH_POINTS, type Row } from "../engine/views.ts";
import { table } from "../parts/chart.ts";
import { describeRow, markedTiles } from "../parts/tiles.ts";

const race = (): TemplateResult => html`
  <p>
    Letters arrive in the Letter List, sooner and sooner. Spell words of three letters or more in
    the Work Area to clear them. The List holds 32; the 33rd letter ends the game.
  </p>
  <h3>Scoring</h3>
  <p>Each second on the Timer is a point. A word scores by its length:</p>
  ${table("Points by length", ["Letters", ...Object.keys(LENGTH_POINTS)], [["Points", ...Object.values(LENGTH_POINTS)]])}
  <p>
    Each letter past the eighth adds 150. Every F, V or W adds 40, and every J, Q, X or Z adds 80.
    Plurals and tenses count, and so does a word played twice. Names, and words with a hyphen or an
    apostrophe, don't. A rejected word costs nothing.
  </p>
  <p>
    When you call the next letter early, or the List drops below five and refills, the Timer jumps
    to the moment that the letter was due. You get those seconds as points.
  </p>
  <h3>Bonus and Delete Letters</h3>
  <p>
    At 60 on the Timer, and every 60 after, you earn a Bonus Letter: any letter you like joins the
    List and your word. At 90, and every 60 after, you earn a Delete Letter, which removes a letter
    from the List. A grey letter is in your word, and can't be deleted. Credits keep until spent.
  </p>
  <h3>Controls</h3>
  ${table(
    "WordRace controls",
    ["To", "Press", "Or, with a mouse"],
    [
      ["Type a letter", "The letter", "Click it in the List"],
      ["Play the word", "Enter or Space", "Click the logo, or an empty Work Area box"],
      ["Erase a letter", "Backspace or Delete", "Click it in the Work Area"],
      ["Erase the word", "Esc", "Right-click an empty List box"],
      ["Move the cursor", "← → Home End", "Right-click a Work Area box"],
      ["Call the next letter", "Any digit", "Click an empty List box"],
      ["Claim a Bonus Letter", "+ then the letter, or Ctrl+letter", "Click it in the A to Z box"],
      ["Delete a letter", "− then the letter", "Right-click it in the List"],
      ["Move the Delete pointer", "Ctrl with ← → Home End", ""],
      ["Delete at the pointer", "Ctrl+Delete", ""],
      ["Pause", "Full stop, or Pause", "Pause"],
      ["Start a new game", "Alt+P, then R for random or S for a sequence", "Play"],
      ["See or print statistics", "Alt+G", "Game Report"],
    ],
  )}
  <p>
    On a touch screen, tap tiles and use the buttons; for Bonus and Delete, tap the button and then
    a letter. Browsers keep Ctrl+N, Ctrl+T and Ctrl+W for themselves, so + is the safer habit.
  </p>
`;

const EXAMPLE: Row = ["guess", "seeker", "wrw..r", 0, 0];

const storm = (): TemplateResult => html`
  <p>
    You have 24 turns to find as many hidden words as you can. Each word starts with its first
    letter given. Type the rest: the last letter makes the guess, and until then Backspace undoes.
  </p>
  <div class="example tray">
    <span class="tiles" role="img" aria-label=${describeRow(EXAMPLE)} translate="no">${markedTiles(EXAMPLE)}</span>
  </div>
  <p>
    Here the word is SNEERS. A <b>white tile with a bar</b> is in the right place, and stays filled
    in. A <b>round rose tile</b> is in the word, but elsewhere. The last E stays plain, because the
    word has only two.
  </p>
  <p>
    The letter row, or the keyboard on a phone, speaks only of the blanks that are left. A white
    letter fills exactly as many as shown, and a blonde one with a plus at least that many. Dark red
    letters, struck through, are ruled out.
  </p>
  <p>
    A guess that is not a word scores nothing, and a second turn goes on showing you the answer.
    <b>Skip</b> (Tab) spends a turn to move on. <b>Hint</b> (?) spends one to show a letter; it
    needs two unknown letters and a turn to spare.
  </p>
  <h3>Scoring</h3>
  <p>
    The letters that a guess newly places score 2, 3, 4 and so on. Solving a word adds its Word
    points: twice its length, plus 3 for each vocabulary level above the first, less 2 for each
    hint. You win by solving at least one word and losing none to a skip or an invalid guess.
  </p>
  <h3>Options</h3>
  <p>
    Longer and rarer words are worth more. <b>Type all letters</b> lets a guess ignore what is
    known, to probe. <b>Continue after invalid words</b> shows dashes in place of the answer, and
    keeps the word. <b>Enter confirms a guess</b> lets you check before you commit. Changes to the
    rules apply from the next game.
  </p>
  ${stormKeys()}
`;

const timed = (): TemplateResult => html`
  <p>
    Complete 24 words in 90 seconds. The first eight lack one letter, the next eight two, and the
    last eight three. Type only what is missing. Any real word that fits counts.
  </p>
  <p>
    A word that you miss or skip (Tab) comes round again after the rest. Space or the Pause key
    stops the clock and covers the word.
  </p>
  <h3>Scoring</h3>
  ${table(
    "Points for a word",
    ["Blanks", "1", "2", "3"],
    [
      ["First time", ...Object.values(FIRST_TIME_POINTS)],
      ["Later", ...Object.values(LATER_POINTS)],
    ],
  )}
  <p>
    Finish all 24 to win, with 5 points for each second left, or 8 if you never missed or skipped.
  </p>
  ${stormKeys()}
`;

const stormKeys = (): TemplateResult => html`<h3>Keys in both WordStorm games</h3>
  ${table(
    "WordStorm keys",
    ["To", "Press"],
    [
      ["Open Options", "Home"],
      ["Exit", "Esc"],
      ["Save and exit", "Ctrl+S, or Shift and click Exit"],
      ["Exit without saving", "Ctrl+N, or Ctrl and click Exit"],
      ["Abandon this game for a timed one", "Ctrl+T"],
      ["Abandon this game for an untimed one", "Ctrl+U"],
      ["After a game, play the same kind", "Space"],
      ["After a game, play the other kind", "Enter"],
      ["Open Help", "F1"],
    ],
  )}
  <p>A browser tab keeps Ctrl+N and Ctrl+T for itself. The Menu has a button for each.</p>`;

const arcade = (): TemplateResult => html`
  <h3>Ratings</h3>
  <p>
    Your rating is an average of your scores in which each game weighs 93% as much as the one after
    it. WordStorm's overall rating is the mean of its two. Bests and ratings count only your first
    attempt at a game, from its start and at normal speed.
  </p>
  <h3>Dailies</h3>
  <p>
    Each game has a daily, the same for everyone on that date. Your attempt begins with your first
    move. Finish any daily that you began on its own day to keep your streak. The calendar opens
    earlier ones.
  </p>
  <h3>Review and replay</h3>
  <p>
    After a game, Review shows your biggest missed chances, and Try from here lets you play on from
    any of them. Select a word to see what it means. In a replay, Space plays or pauses, and ← and →
    step through the moves. Statistics lists every game that you finish.
  </p>
  <h3>Challenges</h3>
  <p>
    Challenge a friend makes a link that holds your whole game. They play the same one against the
    ghost of your score. You can race your own ghost too.
  </p>
  <h3>Your data</h3>
  <p>
    Everything stays in this browser, and after one visit the games work offline. Safari erases a
    site's data after seven days without a visit. To prevent that, install Word Arcade (in Safari:
    Share, then Add to Home Screen), and make a backup under Your data. Restoring merges, so a
    backup also carries your games to the installed app or to another device.
  </p>
`;

const access = (): TemplateResult => html`
  <p>
    Everything works by keyboard. In WordStorm, Tab skips a word while the board has the focus, and
    Shift+Tab leaves the board. A screen reader hears one summary for each guess, word and arriving
    letter. On the board, these keys read out more:
  </p>
  ${table(
    "Reading keys",
    ["Key", "Reads"],
    [
      ["↑", "The Letter List, the letter row, or your progress in a timed game"],
      ["↓", "The word or pattern, with what you have typed"],
      ["Comma", "The score, and the clock or turns"],
    ],
  )}
  <p>
    Settings has a relaxed clock, up to ten times slower, as well as high contrast, light and dark
    themes, Mute, and five layouts for the on-screen keyboard. Motion follows your system's setting.
  </p>
`;

export const TOPICS = {
  race: { title: "WordRace", text: race },
  storm: { title: "WordStorm", text: storm },
  timed: { title: "Timed", text: timed },
  arcade: { title: "Dailies and data", text: arcade },
  access: { title: "Access", text: access },
};

export type Topic = keyof typeof TOPICS;
