/** The Menu entries and shortcuts of both WordStorm games, and their part of Help. */

import { html, nothing, type TemplateResult } from "lit-html";
import type { Command } from "../../boards/contract.ts";
import { HELP_KEY, keyLabel, keysFor, SHARED_KEYS } from "../../boards/keymap.ts";
import { openNumberForm } from "../../dialogs/number.ts";
import { GAMES, type Kind } from "../../generated/views.ts";
import { newGame } from "../../session/commands.ts";
import { table } from "../../widgets/chart.ts";
import { hasKeys } from "../../widgets/device.ts";
import { CLUE_KEYS } from "./clue.ts";

export const SHORTCUTS = { options: "Home", exit: "Escape", save: "Ctrl+S", drop: "Ctrl+N" };

const abandonFor = (kind: Kind, key: string): Command & { key: string } => ({
  label: `New ${GAMES[kind].shortTitle.toLowerCase()} game`,
  run: () => newGame(kind, { abandon: true }),
  key,
  abandons: true,
});
const NEW_UNTIMED = abandonFor("storm", "Ctrl+U");
const NEW_TIMED = abandonFor("timed", "Ctrl+T");

export const commands = (kind: Kind): Command[] => [
  NEW_UNTIMED,
  NEW_TIMED,
  { label: "Play a game by number", run: () => openNumberForm(kind) },
];

const shortcuts = (): TemplateResult => html`<h3>Keys in both WordStorm games</h3>
  ${table(
    "WordStorm keys",
    ["To", "Press"],
    [
      ["Open Options", SHORTCUTS.options],
      ["Exit", keyLabel(SHORTCUTS.exit)],
      ["Save and exit", `${SHORTCUTS.save}, or Shift and click Exit`],
      ["Exit without saving", `${SHORTCUTS.drop}, or Ctrl and click Exit`],
      ["Abandon this game for a timed one", NEW_TIMED.key],
      ["Abandon this game for an untimed one", NEW_UNTIMED.key],
      ["After a game, play the same kind", keysFor(SHARED_KEYS, "space")],
      ["After a game, play the other kind", keysFor(SHARED_KEYS, "enter")],
      ["On a word list, show or hide the clue", CLUE_KEYS.clue],
      ["On a word list, speak the word", CLUE_KEYS.speak],
      ["Open Help", HELP_KEY],
    ],
  )}
  <p>A browser tab keeps Ctrl+N and Ctrl+T for itself. The Menu has a button for each.</p>`;

export const shortcutsHelp = (): unknown => (hasKeys() ? shortcuts() : nothing);
