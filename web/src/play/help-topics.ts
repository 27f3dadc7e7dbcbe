/** The topics of Help that belong to no game. */

import { html, nothing, type TemplateResult } from "lit-html";
import { keysFor, SHARED_KEYS } from "../boards/keymap.ts";
import { openPaste } from "../dialogs/paste.ts";
import {
  GAMES,
  MOST_EVENT_GAMES,
  OPTION_NOTES,
  RATING_DECAY,
  SLOWEST,
} from "../generated/views.ts";
import { table } from "../widgets/chart.ts";
import { hasKeys } from "../widgets/device.ts";
import { percent } from "../widgets/format.ts";

const general = (): TemplateResult => html`
  <h3>Ranks</h3>
  <p>
    Each game has a ladder of ranks. While you play, the line under your score fills towards the
    next one. The scores that they take were set by computer players of different skills, and
    follow your options.
  </p>
  <ul>
    ${Object.values(GAMES).map(({ title, ranks }) => (ranks.length ? html`<li>${title}: ${ranks.join(", ")}</li>` : nothing))}
  </ul>
  <h3>Ratings</h3>
  <p>
    Your rating is an average of your scores in which each game weighs ${percent(RATING_DECAY)} as much as the one after
    it. An overall rating is the mean of the ratings that stand beside it. Bests and ratings count only your first
    attempt at a game, from its start and at normal speed.
  </p>
  <h3>Dailies</h3>
  <p>
    Each game has a daily, the same for everyone on that date. Your attempt begins with your first
    move. Finish any one of a date's dailies to keep your streak; you have until the end of the next
    day to begin it. The calendar opens
    earlier ones.
  </p>
  <h3>Review and replay</h3>
  <p>
    After a game, Review shows your best move and up to three lessons. Try from here lets you play
    on from any of them, unrated, and some lessons come as puzzles too. Select an underlined
    word to see what it means.
    ${hasKeys() ? "In a replay, Space plays or pauses, and ← and → step through the moves." : ""}
  </p>
  <h3>Practice</h3>
  <p>
    Words that get away in a game collect in your notebook, and you can star any other in its
    definition. The home screen offers a short round when some are due. A word that you know comes
    back ever more rarely, and one that you miss comes back tomorrow.
  </p>
  <h3>Statistics</h3>
  <p>
    Statistics charts your rank over time, and compares your latest games with those before them to
    show what is getting better and what to work on. It also lists every game that you finish.
  </p>
  <h3>Sharing and challenges</h3>
  <p>
    Share makes a few lines about your result that give no word away, with a link to the same game.
    Challenge makes a link that holds your whole game. Your friend plays the same one against the
    ghost of your score. You can race your own ghost too. Every result that a friend sends you
    goes on that game's scoreboard.
  </p>
  <h3>Play together</h3>
  <p>
    Under Play together, an event makes one link to as many as ${MOST_EVENT_GAMES} games. Each player sends a result
    back. Open their links, or paste the whole chat under Add results, and you have a scoreboard.
  </p>
  <p>
    A word list makes a game of your own words, such as this week's spellings, with a link and a QR
    code. Games on a list, and practice, are never rated.
  </p>
  <h3>Your data</h3>
  <p>
    Everything stays in this browser, and after one visit the games work offline. Under Your data, on
    the home screen, you can make a backup, and restore one on any device without removing what is
    there.
  </p>
  <h3>iPhone and iPad</h3>
  <p>
    Safari erases a site's data after seven days without a visit, unless it is installed. The
    installed app starts empty, so first back up, then install (Share, then Add to Home Screen),
    then restore the backup in the app. Links from friends still open in Safari: copy the link, and
    paste it into Open a link on the app's home screen.
  </p>
  <p><button type="button" class="button" @click=${openPaste}>Open a link</button></p>
`;

const keyAccess = (): TemplateResult => html`
  <p>
    Everything works by keyboard. Where Tab skips a word, it does so only while the board has
    the focus, and Shift+Tab leaves the board. A screen reader hears one summary for each guess, word and arriving
    letter. On the board, these keys read out more:
  </p>
  ${table(
    "Reading keys",
    ["Key", "Reads"],
    [
      [
        keysFor(SHARED_KEYS, "read-letters"),
        "The letters that you have to work with, or how far you have come",
      ],
      [keysFor(SHARED_KEYS, "read-word"), "The word or pattern, with what you have typed"],
      [keysFor(SHARED_KEYS, "read-score"), "The score, and the clock or turns"],
    ],
  )}
`;

const access = (): TemplateResult => html`
  ${hasKeys() ? keyAccess() : html`<p>A screen reader hears one summary for each guess, word and arriving letter.</p>`}
  <p>
    Settings has a relaxed clock, up to ${SLOWEST} times slower, as well as high contrast, light and dark
    themes, Mute, and several layouts for the on-screen keyboard. Motion follows your system's setting.
  </p>
`;

const options = (): TemplateResult => html`
  <p>
    Word length, Vocabulary, Type all letters and Continue after invalid words apply from your next
    game. Dailies, and games from a link with its own settings, ignore them. The other choices apply
    at once.
  </p>
  ${[...new Set(OPTION_NOTES.map(({ group }) => group))].map(
    (title) => html`<h3>${title}</h3>
      ${OPTION_NOTES.filter(({ group }) => group === title).map(
        ({ label, note }) => html`<p>${label && html`<b>${label}.</b>`} ${note}</p>`,
      )}`,
  )}
`;

export const OPTIONS_TOPIC = { title: "Options", text: options };

export const GENERAL_TOPICS = [
  { title: "Dailies and data", text: general },
  { title: "Access", text: access },
];
