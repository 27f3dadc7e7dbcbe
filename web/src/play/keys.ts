/** Decides which key presses belong to the game, and sends them on. */

import type { Command } from "../boards/contract.ts";
import { HELP_KEY, letterOf, namesOf } from "../boards/keymap.ts";
import { PAGES } from "../games/index.ts";
import { type Action, GAMES } from "../generated/views.ts";
import { screenIs } from "../navigation/screen.ts";
import { game, knownPhase } from "../session/state.ts";
import { dialogIsOpen } from "../widgets/dialog.ts";
import { announce } from "../widgets/notices.ts";
import { press } from "./foresight.ts";
import { openHelp } from "./help.ts";
import { shortcutsOf } from "./menu.ts";
import { drawGame, focusBoard } from "./screen.ts";
import { showMessage } from "./updates.ts";

/** These do nothing in a game, but would open Firefox's find bar. */
const SWALLOWED = ["'", "/"];

/** Set while a shortcut's dialog or exit is on its way, when keys are no longer the game's. */
let leavingBoard = false;

/** Keeps a key from the browser, and says whether it should act too. */
function claim(event: KeyboardEvent, repeats = false): boolean {
  event.preventDefault();
  const buzzing = screenIs("game") && !game.loading && game.board?.phase === "buzzer";
  return !buzzing && !leavingBoard && (repeats || !event.repeat);
}

async function runShortcut(command: Command): Promise<void> {
  const pending = command.run();
  if (!(pending instanceof Promise)) return;
  leavingBoard = true;
  await pending.finally(() => {
    leavingBoard = false;
  });
}

/** Whether the browser, or the control with the focus, should have this key instead. */
function belongsElsewhere(action: Action, event: KeyboardEvent, onControl: boolean): boolean {
  const phase = knownPhase();
  if (phase === "buzzer") return false;
  if (action === "enter" || action === "space") {
    return (
      onControl || (phase === "over" && GAMES[game.kind].family.length === 1 && !game.result?.event)
    );
  }
  const covered = phase === "ready" || phase === "paused";
  if (event.key === "Tab") return onControl || covered || phase === "over";
  return phase === "over" || (event.ctrlKey && (covered || game.loading));
}

function sendAction(action: Action, event: KeyboardEvent): void {
  const onControl = (event.target as Element).matches?.("button, a") ?? false;
  const repeats = action === "backspace" || PAGES[game.kind].repeating?.includes(action);
  if (belongsElsewhere(action, event, onControl) || !claim(event, repeats)) return;
  void press(action, letterOf(event));
  // Typing returns to the board, so that the Enter that follows plays the word.
  if (onControl) focusBoard();
}

function explainForeignLetter(letter: string): void {
  const remedy = /\p{Script=Latin}/u.test(letter)
    ? "Words here are spelled without accents."
    : "Switch to a Latin keyboard layout.";
  const hint = `“${letter}” is not A to Z. ${remedy}`;
  showMessage(hint, "refuse");
  drawGame();
  announce(hint);
}

function onKey(event: KeyboardEvent): void {
  const inGame = screenIs("game");
  if (event.key === HELP_KEY) {
    event.preventDefault();
    if (!event.repeat && !document.querySelector("dialog.help"))
      openHelp(inGame ? game.kind : undefined);
  }
  // Held down, Enter would work the button with the focus, and then whichever gets it next.
  if (event.key === "Enter" && event.repeat && !(event.target instanceof HTMLTextAreaElement))
    event.preventDefault();
  const names = namesOf(event);
  const [name] = names;
  if (!name || dialogIsOpen() || event.defaultPrevented) return;
  const action = inGame && names.map((each) => PAGES[game.kind].keys[each]).find(Boolean);
  if (action) {
    sendAction(action, event);
    return;
  }
  const commands = inGame
    ? shortcutsOf(game.kind)
    : Object.values(PAGES).flatMap((page) => page.commands.filter(({ anywhere }) => anywhere));
  const command = commands.find(({ key }) => key === name);
  if (command) {
    if (claim(event)) void runShortcut(command);
  } else if (inGame && SWALLOWED.includes(name)) event.preventDefault();
  else if (inGame && /^\p{L}$/u.test(name) && claim(event)) explainForeignLetter(name);
}

export function listenToKeys(): void {
  document.addEventListener("keydown", onKey);
}
