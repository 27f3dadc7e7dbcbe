/** The bar above a game, and the menu that holds all of its commands. */

import { html, nothing, type TemplateResult } from "lit-html";
import { openHelp } from "../dialogs/help.ts";
import { openOptions } from "../dialogs/options.ts";
import { openNumberForm, openPlayMenu } from "../dialogs/play.ts";
import { openReport } from "../dialogs/report.ts";
import { openSettings } from "../dialogs/settings.ts";
import { openGameLink } from "../dialogs/share.ts";
import { TITLES } from "../engine/views.ts";
import { edition } from "../parts/format.ts";
import { type IconName, icon } from "../parts/icons.ts";
import { openDialog } from "../shell/dialog.ts";
import { choose, options } from "../shell/preferences.ts";
import { keyHint } from "./controls.ts";
import { act, exit, newGame } from "./flow.ts";
import { type Board, hasEnded, isCovered } from "./state.ts";

type Command = [label: string, run: () => unknown, key?: string, warning?: string];

const toggleMute = (): unknown => choose({ muted: !options.muted });

function commands(board: Board): Command[] {
  const race = board.kind === "race";
  const warning = board.unfinished ? "drops this one" : "";
  const own: Command[] = race
    ? [
        ["Play", openPlayMenu, "Alt+P"],
        ["Game Report", openReport, "Alt+G"],
      ]
    : [
        ["Options", () => openOptions("playing"), "Home"],
        ["New untimed game", () => newGame("storm", { abandon: true }), "Ctrl+U", warning],
        ["New timed game", () => newGame("timed", { abandon: true }), "Ctrl+T", warning],
        ["Play a game by number", () => openNumberForm(board.kind)],
      ];
  const leaving: Command[] = [
    ["Save and exit", () => exit("save"), race ? "" : "Ctrl+S"],
    ["Exit without saving", () => exit("drop"), race ? "" : "Ctrl+N"],
  ];
  return [
    ...own,
    ["Link to this game", () => openGameLink(board.link)],
    [options.muted ? "Unmute" : "Mute", toggleMute],
    ["Settings", openSettings],
    ["Help", () => openHelp(board.kind), "F1"],
    ...(hasEnded(board) ? [] : leaving),
  ];
}

function openMenu(board: Board): void {
  openDialog({
    title: "Menu",
    look: "slim",
    body: (dialog) =>
      html`<div class="menu">
        ${commands(board).map(([label, run, key, warning], at) => {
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

const barButton = (
  symbol: IconName,
  label: string,
  run: () => unknown,
  look = "",
): TemplateResult =>
  html`<button type="button" class="button quiet ${look}" @click=${() => run()}>
    ${icon(symbol)}<span class="label">${label}</span>
  </button>`;

function leave({ shiftKey, ctrlKey, metaKey }: MouseEvent): void {
  void exit(shiftKey ? "save" : ctrlKey || metaKey ? "drop" : "exit");
}

export function gameBar(board: Board): TemplateResult {
  const covered = isCovered(board);
  const pausable = board.kind !== "storm" && !hasEnded(board) && board.phase !== "ready";
  const pause = barButton(covered ? "play" : "pause", covered ? "Unpause" : "Pause", () =>
    act("toggle-pause"),
  );
  const own =
    board.kind === "race"
      ? html`${barButton("plus", "Play", openPlayMenu, "wide-only")}
        ${barButton("report", "Game Report", openReport, "wide-only")}`
      : barButton("options", "Options", () => openOptions("playing"), "wide-only");
  const notes = [
    edition(board),
    board.practice ? "practice" : board.repeat && "not rated",
    board.slow > 1 && "relaxed clock",
  ];
  return html`<header class="bar">
    <button type="button" class="button quiet" @click=${leave}>${icon("back")}<span class="label">Exit</span></button>
    <h1><span translate="no">${TITLES[board.kind]}</span> <small>${notes.filter(Boolean).join(" · ")}</small></h1>
    ${pausable ? pause : nothing} ${own}
    ${barButton(options.muted ? "muted" : "sound", options.muted ? "Unmute" : "Mute", toggleMute, "wide-only terse")}
    ${barButton("help", "Help", () => openHelp(board.kind), "wide-only terse")}
    ${barButton("menu", "Menu", () => openMenu(board), "terse")}
  </header>`;
}
