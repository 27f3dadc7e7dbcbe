/** Untimed WordStorm's board. */

import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import { control, gauge, keyHint, messageLine, scoreGauges } from "../../boards/controls.ts";
import { keyboard, letterKey } from "../../boards/keyboard.ts";
import { openDefinition } from "../../dialogs/definition.ts";
import { options } from "../../engine/options.ts";
import type { LetterRow, Row, Status, StormView } from "../../generated/views.ts";
import { icon } from "../../widgets/icons.ts";
import { markedTiles } from "../../widgets/tiles.ts";
import { clue, speakControl } from "../wordstorm/clue.ts";
import { entryTiles, lengthLook } from "../wordstorm/entry.ts";
import { keyFor } from "./keys.ts";
import { MEANING, showsAnswer } from "./meaning.ts";
import { describeRow, rowNote } from "./rows.ts";

/** During play Tab skips, so these buttons are no tab stops; the keyboard has its own route. */
function rowTiles(row: Row, selectable: boolean, playing: boolean): TemplateResult {
  const word = row.letters;
  return selectable
    ? html`<button type="button" class="tiles" translate="no" tabindex=${playing ? -1 : 0} aria-label=${word} @click=${() => openDefinition(word)}>${markedTiles(row)}${playing ? icon("meaning") : nothing}</button>`
    : html`<span class="tiles" translate="no">${markedTiles(row)}</span>`;
}

function usedRows({ rows, slot, turnsLeft, listed, longest }: StormView): unknown[] {
  return rows.map((row, index) => {
    const { kind, points, slot: own } = row;
    const last = rows[index + 1]?.slot !== own;
    const folded = own < slot ? (last ? "closing" : "folded") : "";
    const latest = index === rows.length - 1;
    const playing = turnsLeft > 0;
    const selectable = showsAnswer(row) || (kind === "guess" && !playing);
    const draw = (): TemplateResult => html`<div
      class="turn ${kind} ${folded}${latest ? " latest" : ""}"
      .style=${listed ? `--letters:${Math.max(longest, row.letters.length)}` : ""}
      data-testid="row"
      data-turn=${index + 1}
      role=${selectable ? "group" : "img"}
      aria-label="${listed ? "" : `Turn ${index + 1}, `}${describeRow(row)}${points ? `, ${points} points` : ""}"
    >
      ${rowTiles(row, selectable, playing)}
      <span class="turn-note" data-note=${points ? `+${points}` : rowNote(row)}></span>
    </div>`;
    return guard([kind, row.letters, row.marks, points, folded, latest, playing, longest], draw);
  });
}

export function turns(view: StormView): TemplateResult {
  const { rows, slot, known, turnsLeft, longest } = view;
  const active = html`<div class="turn active" data-turn=${rows.length + 1}>
    ${entryTiles(view, known)}
  </div>`;
  // Each spare row keeps its element, so that using one up restyles no other.
  const spare = (): unknown =>
    repeat(
      Array.from({ length: Math.max(0, turnsLeft - 1) }, (_, ahead) => rows.length + 2 + ahead),
      (turn) => turn,
      (turn) => html`<div class="turn spare" data-turn=${turn}></div>`,
    );
  return html`<div class="turns ${lengthLook(longest)}" .style=${`--letters:${longest}`}>
    ${guard([rows, slot], () => usedRows(view))}${turnsLeft ? active : nothing}${guard([turnsLeft, rows.length], spare)}
  </div>`;
}

function letterRow(row: LetterRow): TemplateResult {
  const { known, possible, excluded } = row;
  const group = (label: string, letters: string): unknown =>
    letters
      ? html`<div role="group" aria-label=${label} data-label=${label}>
          ${repeat(
            letters,
            (letter, at) => letter + (at - letters.indexOf(letter)),
            (letter) => letterKey(letter, row),
          )}
        </div>`
      : nothing;
  return html`<div class="letter-row" translate="no" data-testid="letter-row">
    ${group("To place", known.map(({ letter, copies }) => letter.repeat(copies)).join(""))}
    ${group("Possible", possible)}${group("Ruled out", excluded)}
  </div>`;
}

let rowsDrawn = 0;

/** The rows are laid out from the bottom, so the top of the scroll range is the active row. */
export function keepActiveRowInView({ rows }: StormView): void {
  // Scrolling lays the page out, which the frame is about to do anyway.
  if (rowsDrawn && rows.length !== rowsDrawn)
    requestAnimationFrame(() => document.querySelector(".board")?.scrollTo(0, 0));
  rowsDrawn = rows.length;
}

export function stormBoard(board: Status & StormView): TemplateResult {
  const { score, rival, worth, turnsLeft, canHint, confirms, letters } = board;
  const hasFinishedWord = board.slot > 0;
  return html`
    ${guard(
      [score, rival, board.phase, worth, turnsLeft],
      () => html`<dl class="gauges">
        ${scoreGauges(board)}${gauge("Turns left", "turns-left", turnsLeft)}
        ${gauge("Word points", "word-points", worth)}
      </dl>`,
    )}
    ${guard(
      [canHint, confirms, hasFinishedWord, board.listName],
      () => html`<div class="tools">
        <button type="button" class="button control wide-only" aria-disabled=${!hasFinishedWord} title=${MEANING.label} @click=${MEANING.run}
        >${icon("meaning")}<span class="label">Last word</span>${keyHint(MEANING.key)}</button>
        ${speakControl(board)}
        ${control("hint", "hint", "Hint", { key: keyFor("hint"), off: !canHint, deliberate: true })}
        ${control("skip", "next", "Skip", { key: keyFor("skip"), deliberate: true })}
        ${control("backspace", "backspace", "Backspace", { look: "wide-only" })}
        ${confirms ? control("enter", "enter", "Enter", { look: "wide-only primary" }) : nothing}
      </div>`,
    )}
    <div
      class="board tray"
      tabindex="0"
      role="application"
      aria-label="WordStorm board. Type letters; Tab skips the word, Shift+Tab leaves the board. Up arrow reads the letter row, down arrow the word, comma the score."
    >${clue(board, false)}${turns(board)}</div>
    ${messageLine(board)}
    ${guard(
      [letters, board.known, options.keyboard],
      () => html`${letterRow(letters)}${keyboard(options.keyboard, letters, board.known)}`,
    )}
  `;
}
