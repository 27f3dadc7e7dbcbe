/** WordRace's keys and Menu entries. */

import type { Command } from "../../boards/contract.ts";
import { type Keymap, keyNamer, SHARED_KEYS } from "../../boards/keymap.ts";
import type { Action } from "../../generated/views.ts";
import { openPlayMenu } from "./play-menu.ts";
import { openReport } from "./report.ts";

export const KEYS: Keymap = {
  ...SHARED_KEYS,
  ArrowLeft: "left",
  ArrowRight: "right",
  Home: "home",
  End: "end",
  Delete: "delete",
  Escape: "clear",
  Digit: "pull",
  ";": "sort",
  "+": "arm-bonus",
  "-": "arm-delete",
  ".": "toggle-pause",
  "Ctrl+Letter": "bonus",
  "Ctrl+ArrowLeft": "pointer-left",
  "Ctrl+ArrowRight": "pointer-right",
  "Ctrl+Home": "pointer-home",
  "Ctrl+End": "pointer-end",
  "Ctrl+Delete": "delete-pointed",
};

export const REPEATING: Action[] = ["delete", "left", "right", "pointer-left", "pointer-right"];

export const keyFor = keyNamer(KEYS);

export const PLAY: Command = {
  label: "New game",
  run: openPlayMenu,
  key: "Alt+P",
  icon: "plus",
  anywhere: true,
};
export const REPORT: Command = {
  label: "Game Report",
  run: openReport,
  key: "Alt+G",
  icon: "report",
  inResult: true,
};
