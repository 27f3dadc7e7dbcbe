/** A game's commands. The Menu, the bar and the shortcuts all come from this one list. */

import { html, nothing } from "lit-html";
import type { Command } from "../boards/contract.ts";
import { keyHint } from "../boards/controls.ts";
import { HELP_KEY } from "../boards/keymap.ts";
import { openSettings } from "../dialogs/settings.ts";
import { openGameLink } from "../dialogs/share.ts";
import { choose, options } from "../engine/options.ts";
import { PAGES } from "../games/index.ts";
import { GAMES, type Kind } from "../generated/views.ts";
import { exit } from "../session/commands.ts";
import { type Board, game, hasEnded } from "../session/state.ts";
import { openDialog } from "../widgets/dialog.ts";
import { openHelp } from "./help.ts";
import { openOptions } from "./options.ts";

export function ownCommands(kind: Kind): Command[] {
  const { commands: plain, listCommands, shortcuts } = PAGES[kind];
  const commands = (game.board?.listName && listCommands) || plain;
  const run = (): unknown => openOptions(kind, "playing");
  const optionsCommand: Command = {
    label: "Options",
    run,
    key: shortcuts?.options,
    icon: "options",
  };
  return GAMES[kind].hasOptions ? [optionsCommand, ...commands] : commands;
}

export const muteCommand = (): Command => ({
  label: options.muted ? "Unmute" : "Mute",
  run: () => choose({ muted: !options.muted }),
  icon: options.muted ? "muted" : "sound",
});

export const helpCommand = (kind: Kind): Command => ({
  label: "Help",
  run: () => openHelp(kind),
  key: HELP_KEY,
  icon: "help",
});

const saveOrDrop = (kind: Kind): Command[] => [
  { label: "Save and exit", run: () => exit("save"), key: PAGES[kind].shortcuts?.save },
  { label: "Exit without saving", run: () => exit("drop"), key: PAGES[kind].shortcuts?.drop },
];

/** The commands that a key can stand for in a game of this kind. */
export const shortcutsOf = (kind: Kind): Command[] => [
  ...ownCommands(kind),
  ...saveOrDrop(kind),
  { label: "Exit", run: () => exit("exit"), key: PAGES[kind].shortcuts?.exit },
];

export function openMenu(board: Board): void {
  const commands: Command[] = [
    ...ownCommands(board.kind),
    { label: "Link to this game", run: () => openGameLink(board.link) },
    { label: "Settings", run: openSettings },
    helpCommand(board.kind),
    ...(hasEnded(board) ? [] : saveOrDrop(board.kind)),
  ];
  openDialog({
    title: "Menu",
    look: "slim",
    body: (dialog) =>
      html`<div class="menu">
        ${commands.map(({ label, run, key, abandons }, at) => {
          const warning = abandons && board.unfinished ? "drops this one" : "";
          const pick = (): void => {
            dialog.close();
            run();
          };
          return html`<button type="button" class="button quiet" ?autofocus=${at === 0} aria-description=${warning || nothing} @click=${pick}>
            ${label}<small aria-hidden="true">${warning}</small>${keyHint(key)}
          </button>`;
        })}
      </div>`,
  });
}
