/** Decides which key presses belong to the game, and sends them on. */

import { openHelp } from "../dialogs/help.ts";
import { openOptions } from "../dialogs/options.ts";
import { openPlayMenu } from "../dialogs/play.ts";
import { openReport } from "../dialogs/report.ts";
import type { Action } from "../engine/views.ts";
import { act, exit, newGame } from "../game/flow.ts";
import { drawGame, focusBoard } from "../game/screen.ts";
import { game, phase } from "../game/state.ts";
import { showMessage } from "../game/updates.ts";
import { dialogIsOpen } from "../shell/dialog.ts";
import { announce } from "../shell/notices.ts";
import { screenIs } from "../shell/screen.ts";
import { interpret, REPEATING, type Shortcut } from "./keymap.ts";

const SHORTCUTS: Record<Shortcut, () => unknown> = {
  "play-menu": openPlayMenu,
  report: openReport,
  options: () => openOptions("playing"),
  exit: () => exit("exit"),
  "exit-saving": () => exit("save"),
  "exit-dropping": () => exit("drop"),
  "new-timed": () => newGame("timed", { abandon: true }),
  "new-untimed": () => newGame("storm", { abandon: true }),
};

/** Set while a shortcut's dialog or exit is on its way, when keys are no longer the game's. */
let leavingBoard = false;

async function runShortcut(shortcut: Shortcut): Promise<void> {
  const pending = SHORTCUTS[shortcut]();
  if (!(pending instanceof Promise)) return;
  leavingBoard = true;
  await pending.finally(() => {
    leavingBoard = false;
  });
}

/** Whether the browser, or the control with the focus, should have this key instead. */
function belongsElsewhere(action: Action, event: KeyboardEvent, onControl: boolean): boolean {
  const now = phase();
  if (action === "enter" || action === "space") {
    return onControl || (now === "over" && game.kind === "race");
  }
  if (now === "over") return true;
  if (action === "skip") return onControl || now === "ready" || now === "paused";
  return event.ctrlKey && now !== "running";
}

function onKey(event: KeyboardEvent): void {
  if (event.key === "F1") {
    event.preventDefault();
    if (!event.repeat && !document.querySelector("dialog.help")) {
      openHelp(screenIs("game") ? game.kind : "race");
    }
  }
  if (dialogIsOpen() || event.defaultPrevented) return;
  const intent = interpret(event, screenIs("game") ? game.kind : "race");
  if (!intent) return;
  if (!screenIs("game") && !("shortcut" in intent && intent.shortcut === "play-menu")) return;
  const onControl = (event.target as Element).matches?.("button, a") ?? false;
  const buzzing = screenIs("game") && phase() === "buzzer";
  if ("action" in intent && !buzzing && belongsElsewhere(intent.action, event, onControl)) return;
  event.preventDefault();
  if (buzzing || leavingBoard) return;
  if (event.repeat && !("action" in intent && REPEATING.has(intent.action))) return;

  if ("action" in intent) {
    act(intent.action, intent.value);
    // Typing returns to the board, so that the Enter that follows plays the word.
    if (onControl) focusBoard();
  } else if ("shortcut" in intent) {
    void runShortcut(intent.shortcut);
  } else if ("foreign" in intent) {
    const remedy = /\p{Script=Latin}/u.test(intent.foreign)
      ? "Words here are spelled without accents."
      : "Switch to a Latin keyboard layout.";
    const hint = `“${intent.foreign}” is not A to Z. ${remedy}`;
    showMessage(hint, "refuse");
    drawGame();
    announce(hint);
  }
}

export function listenToKeys(): void {
  document.addEventListener("keydown", onKey);
}
