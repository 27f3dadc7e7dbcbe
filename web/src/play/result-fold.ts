/** The rest of a result, folded away: its figures, its words and the player's record. */

import { html, nothing, type TemplateResult } from "lit-html";
import { wordList } from "../dialogs/definition.ts";
import { PAGES } from "../games/index.ts";
import { type FinishedGame, GAMES, type Kind } from "../generated/views.ts";
import { address } from "../navigation/addresses.ts";
import { raceOwn } from "../session/commands.ts";
import type { Board } from "../session/state.ts";
import { figures, standingsTable } from "../widgets/figures.ts";

/** A player who likes to see their record need not unfold it after every game. */
let unfolded = false;

function remember(event: Event): void {
  unfolded = (event.target as HTMLDetailsElement).open;
}

function keysForAnother(kind: Kind): unknown {
  const { family } = GAMES[kind];
  const other = family[(family.indexOf(kind) + 1) % family.length] ?? kind;
  return other === kind
    ? nothing
    : html`<p class="with-keys"><kbd>Space</kbd> another like this · <kbd>Enter</kbd> ${GAMES[other].shortTitle.toLowerCase()} game</p>`;
}

export function folded({ kind }: Board, result: FinishedGame): TemplateResult {
  const { player, rival, lost, ref } = result;
  const { lostLabel = "Missed", commands } = PAGES[kind];
  return html`<details class="fold" ?open=${unfolded} @toggle=${remember}>
    <summary>Words, replay and your record</summary>
    <div>
      ${rival ? nothing : [figures(player.facts), wordList(player.words)]}
      ${lost.length ? html`<div class="lost"><span class="aside">${lostLabel}</span>${wordList(lost)}</div>` : nothing}
      <div class="actions minor">
        <a class="button quiet" href=${address.replay(ref)}>Replay</a>
        <button type="button" class="button quiet" @click=${() => raceOwn(kind, ref)}>Race your ghost</button>
        ${commands.map(({ label, run, inResult }) => (inResult ? html`<button type="button" class="button quiet" @click=${run}>${label}</button>` : nothing))}
      </div>
      ${standingsTable(result.standings, kind)}
      ${result.isLatest ? nothing : html`<p class="aside">This is your record as it stood after this game.</p>`}
      ${result.event ? nothing : keysForAnother(kind)}
    </div>
  </details>`;
}
