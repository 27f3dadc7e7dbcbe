/** WordRace's board. */

import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import { control, cover, gauge, keyHint, messageLine, scoreGauges } from "../../boards/controls.ts";
import { FIGURES, type RaceView, type Status } from "../../generated/views.ts";
import { hasEnded, isCovered } from "../../session/state.ts";
import { icon } from "../../widgets/icons.ts";
import { keyFor } from "./keys.ts";

type RaceBoard = Status & RaceView;

export const GOAL = "Spell words from the letters before the List overflows.";
const { fuseSteps, mostLetters } = FIGURES.race;
const premiums: Record<string, number> = FIGURES.race.premiums;
const FEWEST_BOXES = 9;
const cramped = matchMedia(
  "(max-width: 374px), (max-height: 259px), (orientation: landscape) and (max-width: 659px)",
);
/** On a phone, a word this long takes two lines. */
const longWord = (): number => (cramped.matches ? 9 : 11);
const ALPHABET = "abcdefghijklmnopqrstuvwxyz";

const box = html`<span class="box" data-action="pull" data-secondary="clear" data-instant="mouse"></span>`;

export function letterList({ tiles, work, pointer, deletes }: RaceView): TemplateResult {
  const used = new Set(work.map(({ id }) => id));
  const letters = repeat(
    tiles,
    ({ id }) => id,
    ({ id, letter }, index) => {
      const [inUse, pointed] = [used.has(id), index === pointer];
      return guard(
        [id, letter, inUse, pointed],
        () => html`<button
          type="button"
          class="tile${inUse ? " used" : ""}${pointed ? " pointed" : ""}"
          tabindex="-1"
          aria-disabled=${inUse}
          data-letter=${letter}
          data-premium=${premiums[letter] ?? nothing}
          data-action="tile"
          data-secondary="delete-tile"
          data-value=${id}
          data-instant
        >${letter}</button>`,
      );
    },
  );
  const boxes = guard([tiles.length], () =>
    Array.from({ length: mostLetters - tiles.length }, () => box),
  );
  return html`<div
    class="letter-list"
    data-testid="letter-list"
    role="group"
    aria-label="Letter List"
    translate="no"
    ?data-can-delete=${deletes > 0}
  >${letters}${boxes}</div>`;
}

export function workArea({ work, cursor }: RaceView): TemplateResult {
  const size = Math.max(FEWEST_BOXES, work.length + 1);
  const boxes = Array.from({ length: size }, (_, index) => {
    const { id, letter } = work[index] ?? {};
    const here = index === cursor;
    return guard(
      [id, letter, here],
      () => html`<span
        class="${letter ? "tile placed" : "box"}${here ? " cursor" : ""}"
        role=${letter ? "button" : nothing}
        aria-label=${letter ? `Erase ${letter.toUpperCase()}` : nothing}
        data-letter=${letter ?? nothing}
        data-action=${letter ? "erase" : "enter"}
        data-value=${id ?? ""}
        data-secondary="cursor"
        data-index=${index}
        data-instant=${letter ? "" : "mouse"}
      >${letter ?? ""}</span>`,
    );
  });
  return html`<div
    class="work-area nudged"
    data-testid="work-area"
    role="group"
    aria-label="Work Area"
    translate="no"
    .style=${`--boxes:${size};--half:${Math.max(FEWEST_BOXES, Math.ceil(size / 2))}`}
  >${boxes}</div>`;
}

const listHead = (board: RaceBoard): TemplateResult =>
  html`<div class="list-head">
    <span>Letter List</span>
    <span class="list-size">${isCovered(board) ? "" : `${board.tiles.length} of ${mostLetters}`}</span>
    <span class="fuse" data-label="Next">
      ${Array.from({ length: fuseSteps }, (_, step) => html`<span ?data-lit=${step < board.fuse}></span>`)}
    </span>
  </div>`;

function credit(
  name: "bonus" | "delete",
  credits: number,
  armed: boolean,
  beckons: boolean,
): TemplateResult {
  const bonus = name === "bonus";
  return html`<button
    type="button"
    class="button control credit ${credits ? "stocked" : ""} ${beckons ? "beckoning" : ""}"
    data-action="arm-${name}"
    data-instant
    data-once
    aria-pressed=${armed}
  >
    ${icon(bonus ? "plus" : "minus")}<span class="label">${bonus ? "Bonus" : "Delete"}</span>
    <span class="badge" data-testid="${name}-credits">${credits}</span>${keyHint(keyFor(`arm-${name}`))}
  </button>`;
}

const tools = ({ beckons, bonuses, deletes, armed }: RaceView): TemplateResult =>
  html`<div class="tools">
    ${control("pull", "next", "Next", { key: keyFor("pull"), look: beckons === "next" ? "beckoning" : "" })}
    ${credit("bonus", bonuses, armed === "bonus", beckons === "bonus")} ${credit("delete", deletes, armed === "delete", beckons === "delete")}
  </div>`;

const edits = html`<div class="edits">
  ${control("sort", "sort", "Sort", { key: keyFor("sort") })}
  ${control("clear", "close", "Clear", { key: keyFor("clear") })}
  <button type="button" class="button control primary logo" data-action="enter" data-instant data-testid="logo">
    <span class="brand" translate="no" aria-hidden="true">WordRace</span>${icon("enter")}<span class="label">Enter word</span>
  </button>
  ${control("backspace", "backspace", "Backspace", { look: "terse" })}
</div>`;

const bonusBox = (stocked: boolean): TemplateResult =>
  html`<div class="bonus-box" role="group" aria-label="Bonus Letters" translate="no" data-testid="bonus-box">
    ${Array.from(
      ALPHABET,
      (letter) => html`<button
        type="button"
        class="key"
        tabindex="-1"
        aria-disabled=${!stocked}
        data-action="bonus"
        data-value=${letter}
        data-instant
        data-once
      >${letter}</button>`,
    )}
  </div>`;

const recentWords = ({ recent, wordsPlayed }: RaceView): TemplateResult =>
  html`<section class="recent" aria-label="Latest words">
    <ol translate="no">
      ${repeat(
        recent.toReversed(),
        (_, age) => wordsPlayed - age,
        ({ word, points }) => html`<li><span>${word}</span> <b>${points}</b></li>`,
      )}
    </ol>
    ${recent.length ? nothing : html`<p>Your words will gather here.</p>`}
  </section>`;

const cursorKey = (side: "left" | "right"): TemplateResult =>
  html`<button type="button" class="cursor-key" tabindex="-1" aria-label="Cursor ${side}" data-action=${side} data-instant>
    ${icon(side === "left" ? "back" : "forward")}
  </button>`;
const [cursorLeft, cursorRight] = [cursorKey("left"), cursorKey("right")];

const PROMPTS = {
  "": "",
  bonus: "Choose any letter to add to your word.",
  delete: "Choose a letter to delete from the List.",
};
const STUCK = "These five spell nothing. Call the Next letter.";

export function raceBoard(board: RaceBoard): TemplateResult {
  const { score, timer, rival, tiles, bonuses, deletes, armed, fuse, preview } = board;
  return html`
    ${guard(
      [score, timer, rival, board.phase],
      () => html`<dl class="gauges">${scoreGauges(board)}${gauge("Timer", "timer", timer)}</dl>`,
    )}
    ${guard([board.beckons, bonuses, deletes, armed], () => tools(board))} ${guard([], () => edits)}
    ${guard([board.recent], () => recentWords(board))}
    <div
      class="board tray"
      tabindex="0"
      role="application"
      aria-label="WordRace board. Type letters; Enter plays. Up arrow reads the List, down arrow your word, comma the score."
      data-danger=${hasEnded(board) ? nothing : board.danger}
      data-armed=${armed}
      ?data-long=${board.work.length >= longWord()}
    >
      <div class="list-part">${guard([tiles, fuse], () => listHead(board))}${letterList(board)}</div>
      <div class="word-part">
        ${messageLine({ ...board, coaching: board.stuck ? STUCK : board.coaching }, PROMPTS[armed])}
        <span class="preview" data-testid="preview">${preview ? `+${preview}` : ""}</span>
        ${guard([], () => cursorLeft)}${workArea(board)}${guard([], () => cursorRight)}
      </div>
      ${cover(board, GOAL)}
    </div>
    ${guard([bonuses > 0], () => bonusBox(bonuses > 0))}
  `;
}
