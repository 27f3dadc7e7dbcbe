/** Everything that the rest of the page knows about a game. */

import type { Action, Status, View } from "../generated/views.ts";
import type { IconName } from "../widgets/icons.ts";
import type { Keymap } from "./keymap.ts";

/** An entry of the Menu. */
export type Command = {
  label: string;
  run(): unknown;
  /** Its shortcut, named as in a `Keymap`. */
  key?: string;
  /** Puts it in a wide window's bar too. */
  icon?: IconName;
  /** Whether it abandons the game in progress. */
  abandons?: boolean;
  /** Whether its shortcut also works outside any game. */
  anywhere?: boolean;
  /** Whether the result offers it. */
  inResult?: boolean;
};

/** A game's keys for the commands that every game has. */
export type SharedShortcuts = Partial<Record<"options" | "exit" | "save" | "drop", string>>;

export type GamePage<V extends View = View> = {
  keys: Keymap;
  /** The actions that repeat while their key is held, besides Backspace. */
  repeating?: Action[];
  shortcuts?: SharedShortcuts;
  commands: Command[];
  /** Takes the place of `commands` in a game on a word list. */
  listCommands?: Command[];
  /** How to play, in one sentence. */
  goal: string;
  /** Shown with the goal while a link's first visit loads: a few seconds of reading. */
  tips?: string[];
  /** The class of the tile that stands for the game on the home screen. */
  tileLook: string;
  /** Two short rows of tiles, for its card on the home screen. */
  art?: unknown;
  help(): unknown;

  board(board: Status & V): unknown;
  /** Classes for whatever holds the board. */
  look?(view: V): string;
  afterDraw?(view: V): void;
  /** A line of the result that only this game has. */
  resultNote?(view: V): unknown;
  /** What the result calls the answers that got away, if not "Missed". */
  lostLabel?: string;

  /** The board without its controls, and the gauge that shows how far the game has come. */
  replay(view: V): { scene: unknown; gauge: unknown };
};
