/** Pieces that all three boards use. Buttons name an action, and input/pointer.ts sends it. */

import { html, nothing, type TemplateResult } from "lit-html";
import type { Action, Status } from "../engine/views.ts";
import { type IconName, icon } from "../parts/icons.ts";
import { BLANK, spellOut } from "../parts/tiles.ts";
import { game, isCovered } from "./state.ts";

type Control = { key?: string; look?: string; off?: boolean; deliberate?: boolean };

/** A `deliberate` control costs a turn, so it waits for a whole click; others act on the press. */
export const control = (
  action: Action,
  symbol: IconName,
  label: string,
  { key, look = "", off = false, deliberate = false }: Control = {},
): TemplateResult =>
  html`<button
    type="button"
    class="button control ${look}"
    data-action=${action}
    ?data-instant=${!deliberate}
    aria-disabled=${off}
  >${icon(symbol)}<span class="label">${label}</span>${keyHint(key)}</button>`;

export const keyHint = (key: string | undefined): unknown =>
  key ? html`<kbd aria-hidden="true">${key}</kbd>` : nothing;

export const gauge = (label: string, name: string, value: number): TemplateResult =>
  html`<div class="gauge ${name}"><dt>${label}</dt><dd data-testid=${name}>${value}</dd></div>`;

export function scoreGauges(score: number, rival: Status["rival"]): TemplateResult {
  const ghost = rival && gauge(rival[0] || "Rival", "rival-score", rival[1]);
  return html`${gauge("Score", "score", score)}${ghost ?? nothing}`;
}

export function messageLine({ coaching }: Status): TemplateResult {
  const { text, tone } = game.message ?? { text: coaching, tone: "coach" };
  return html`<p class="message" data-tone=${tone} data-testid="message">${text}</p>`;
}

const GOALS = {
  race: "Spell words from the letters before the List overflows.",
  timed: "Fill the blanks of 24 words in 90 seconds.",
  storm: "",
};

export function cover(status: Status): unknown {
  if (!isCovered(status)) return nothing;
  const fresh = status.phase === "ready";
  const rival = status.rival && `Your rival: ${status.rival[0] || "a friend"}.`;
  return html`<div class="cover" data-testid="cover">
    <h2>${fresh ? "Ready?" : "Paused"}</h2>
    ${fresh ? html`<p>${GOALS[game.kind]} ${rival}</p>` : nothing}
    <button type="button" class="button primary" data-action="toggle-pause" tabindex="-1">
      ${icon("play")}${fresh ? "Begin" : "Resume"}
    </button>
    <p class="with-keys">Press <kbd>Space</kbd> to ${fresh ? "begin" : "go on"}</p>
  </div>`;
}

/** The active word of either WordStorm. `faint` holds known letters that still need typing. */
export function entryTiles(pattern: string, entry: string, faint = ""): TemplateResult {
  const next = entry.indexOf(BLANK);
  const tiles = Array.from(entry, (letter, at) => {
    const shown = letter === BLANK ? "" : letter;
    const look = pattern[at] !== BLANK ? "placed" : shown ? "typed" : "blank";
    const hint = faint.charAt(at).replace(BLANK, "");
    return html`<span class="tile ${look}${at === next ? " next" : ""}" data-letter=${shown} data-faint=${hint}>${shown}</span>`;
  });
  return html`<div class="tiles nudged" data-testid="entry" role="img" aria-label=${spellOut(entry) || "Covered"} translate="no">${tiles}</div>`;
}
