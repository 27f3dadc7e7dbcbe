/** The bar above a game. */

import { html, nothing, type TemplateResult } from "lit-html";
import type { Command } from "../boards/contract.ts";
import { GAMES } from "../generated/views.ts";
import { act, exit } from "../session/commands.ts";
import type { Board } from "../session/state.ts";
import { edition } from "../widgets/format.ts";
import { icon } from "../widgets/icons.ts";
import { helpCommand, muteCommand, openMenu, ownCommands } from "./menu.ts";

const barButton = ({ icon: symbol, label, run }: Command, look = ""): unknown =>
  symbol
    ? html`<button type="button" class="button quiet ${look}" @click=${() => run()}>
        ${icon(symbol)}<span class="label">${label}</span>
      </button>`
    : nothing;

function leave({ shiftKey, ctrlKey, metaKey }: MouseEvent): void {
  void exit(shiftKey ? "save" : ctrlKey || metaKey ? "drop" : "exit");
}

export function gameBar(board: Board): TemplateResult {
  const { clocked, listName } = board;
  const title = listName ? GAMES[board.kind].familyTitle : GAMES[board.kind].title;
  const pause: Command = { label: "Pause", icon: "pause", run: () => act("pause") };
  const notes = [
    edition(board),
    board.practice ? "from a review" : board.repeat && !listName && "not rated",
    board.slow > 1 && "relaxed clock",
  ];
  return html`<header class="bar">
    <button type="button" class="button quiet" @click=${leave}>${icon("back")}<span class="label">Exit</span></button>
    <h1><span translate="no">${title}</span> <small>${notes.filter(Boolean).join(" · ")}</small></h1>
    ${clocked && board.phase === "running" ? barButton(pause) : nothing}
    ${ownCommands(board.kind).map((command) => barButton(command, "wide-only"))}
    ${barButton(muteCommand(), "terse")}
    ${barButton(helpCommand(board.kind), "wide-only terse")}
    ${barButton({ label: "Menu", icon: "menu", run: () => openMenu(board) }, "terse")}
  </header>`;
}
