/** Names for keys, so that one table can bind a key, hint at it and list it in Help. */

import type { Action } from "../generated/views.ts";

/**
 * A key is named by its `event.key`, after "Ctrl+" or "Alt+". A letter is a capital, and "Letter"
 * and "Digit" stand for any.
 */
export type Keymap = Partial<Record<string, Action>>;

export const SHARED_KEYS: Keymap = {
  Letter: "letter",
  Backspace: "backspace",
  Enter: "enter",
  " ": "space",
  Pause: "toggle-pause",
  ArrowUp: "read-letters",
  ArrowDown: "read-word",
  ",": "read-score",
};
export const HELP_KEY = "F1";

const LABELS: Partial<Record<string, string>> = {
  " ": "Space",
  ",": "Comma",
  ".": "Full stop",
  "-": "−",
  Escape: "Esc",
  Letter: "letter",
  Digit: "0–9",
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
};

export const keyLabel = (name: string): string =>
  name.replace(/^(Ctrl\+|Alt\+|)(.+)/, (_, held, key) => held + (LABELS[key] ?? key));

/** The keys that do these actions, as a player reads them. */
export const keysFor = (keys: Keymap, ...actions: Action[]): string[] =>
  actions
    .flatMap((action) => Object.keys(keys).filter((name) => keys[name] === action))
    .map(keyLabel);

/** Makes a function that words a game's keys for some actions: "Enter or Space". */
export const keyNamer =
  (keys: Keymap) =>
  (...actions: Action[]): string =>
    keysFor(keys, ...actions).join(" or ");

/** The key's letter, or "". On a Mac, Option turns it into a symbol, so then its place counts. */
export function letterOf({ key, code, altKey }: KeyboardEvent): string {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  return altKey && code.startsWith("Key") ? code.slice(-1).toLowerCase() : "";
}

/** The names that a press goes by, the most exact first. None if it is never a game's. */
export function namesOf(event: KeyboardEvent): string[] {
  const { key, ctrlKey, altKey, shiftKey } = event;
  const altGraph = ctrlKey ? altKey : !altKey && event.getModifierState("AltGraph");
  if (event.isComposing || event.keyCode === 229 || event.metaKey || altGraph) return [];
  if (shiftKey && (ctrlKey || key === "Tab")) return [];
  const letter = letterOf(event).toUpperCase();
  const names = letter ? [letter, "Letter"] : /^\d$/.test(key) ? [key, "Digit"] : [key];
  const held = ctrlKey ? "Ctrl+" : altKey ? "Alt+" : "";
  return names.map((name) => held + name);
}
