/** What each key means in each game. */

import type { Action, Kind } from "../engine/views.ts";

export type Shortcut =
  | "play-menu"
  | "report"
  | "options"
  | "exit"
  | "exit-saving"
  | "exit-dropping"
  | "new-timed"
  | "new-untimed";
type Intent =
  | { action: Action; value?: string }
  | { shortcut: Shortcut }
  /** A letter that the games don't have, from another keyboard layout. */
  | { foreign: string }
  /** A key that does nothing here, but would open Firefox's find bar. */
  | { swallowed: true };

type Table<Meaning> = Partial<Record<string, Meaning>>;

const EVERYWHERE: Table<Action> = {
  Backspace: "backspace",
  Enter: "enter",
  " ": "space",
  Pause: "toggle-pause",
  ArrowUp: "read-letters",
  ArrowDown: "read-word",
  ",": "read-score",
};
const PLAIN: Record<Kind, Table<Action>> = {
  race: {
    ...EVERYWHERE,
    ArrowLeft: "left",
    ArrowRight: "right",
    Home: "home",
    End: "end",
    Delete: "delete",
    Escape: "clear",
    "+": "arm-bonus",
    "-": "arm-delete",
    ".": "toggle-pause",
  },
  storm: { ...EVERYWHERE, Tab: "skip", "?": "hint" },
  timed: { ...EVERYWHERE, Tab: "skip" },
};
const RACE_CONTROL: Table<Action> = {
  ArrowLeft: "pointer-left",
  ArrowRight: "pointer-right",
  Home: "pointer-home",
  End: "pointer-end",
  Delete: "delete-pointed",
};
const RACE_ALT: Table<Shortcut> = { p: "play-menu", g: "report" };
const STORM_PLAIN: Table<Shortcut> = { Escape: "exit", Home: "options" };
const STORM_CONTROL: Table<Shortcut> = {
  s: "exit-saving",
  n: "exit-dropping",
  t: "new-timed",
  u: "new-untimed",
};

export const REPEATING = new Set<Action>([
  "backspace",
  "delete",
  "left",
  "right",
  "pointer-left",
  "pointer-right",
]);

const asAction = (action?: Action): Intent | null => (action ? { action } : null);
const asShortcut = (shortcut?: Shortcut): Intent | null => (shortcut ? { shortcut } : null);

/** The key's letter, or "". On a Mac, Option turns it into a symbol, so then its place counts. */
export function letterOf({ key, code, altKey }: KeyboardEvent): string {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  return altKey && code.startsWith("Key") ? code.slice(-1).toLowerCase() : "";
}

export function interpret(event: KeyboardEvent, kind: Kind): Intent | null {
  const { key, ctrlKey, altKey } = event;
  const altGraph = (ctrlKey && altKey) || event.getModifierState("AltGraph");
  const letter = letterOf(event);
  if (event.isComposing || event.keyCode === 229 || event.metaKey) return null;
  if (altKey && !ctrlKey) return kind === "race" ? asShortcut(RACE_ALT[letter]) : null;
  if (altGraph) return null;
  if (ctrlKey) {
    if (event.shiftKey) return null;
    if (kind !== "race") return asShortcut(STORM_CONTROL[letter]);
    return letter ? { action: "bonus", value: letter } : asAction(RACE_CONTROL[key]);
  }
  if (letter) return { action: "letter", value: letter };
  if (kind === "race" && /^\d$/.test(key)) return { action: "pull" };
  if (key === "Tab" && event.shiftKey) return null;
  if (key === "'" || key === "/") return { swallowed: true };
  if (/^\p{L}$/u.test(key)) return { foreign: key };
  return asAction(PLAIN[kind][key]) ?? (kind === "race" ? null : asShortcut(STORM_PLAIN[key]));
}
