/** Pieces that boards share. Buttons name an action, and play/pointer.ts sends it. */

import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Action, Status } from "../generated/views.ts";
import { game, hasEnded, isCovered } from "../session/state.ts";
import { hasKeys } from "../widgets/device.ts";
import { type IconName, icon } from "../widgets/icons.ts";

type Control = { key?: string; look?: string; off?: boolean; deliberate?: boolean; once?: boolean };

/**
 * A `deliberate` control costs a turn, so it waits for a whole click; others act on the press.
 * With `once`, a double tap counts as one.
 */
export const control = (
  action: Action,
  symbol: IconName,
  label: string,
  { key, look = "", off = false, deliberate = false, once = deliberate }: Control = {},
): TemplateResult =>
  html`<button
    type="button"
    class="button control ${look}"
    data-action=${action}
    ?data-instant=${!deliberate}
    ?data-once=${once}
    aria-disabled=${off}
  >${icon(symbol)}<span class="label">${label}</span>${keyHint(key)}</button>`;

export const keyHint = (key: string | undefined): unknown =>
  key ? html`<kbd aria-hidden="true">${key}</kbd>` : nothing;

/** For Help: " (Tab)", or nothing for a player with no keyboard. */
export const orKey = (key: string): string => (hasKeys() ? ` (${key})` : "");

export const gauge = (label: string, name: string, value: number): TemplateResult =>
  html`<div class="gauge ${name}"><dt>${label}</dt><dd data-testid=${name}>${value}</dd></div>`;

/** Once a rank is earned it names the gauge, whose bottom edge fills towards the next. */
function scoreGauge({ score, climb }: Status): TemplateResult {
  if (!climb) return gauge("Score", "score", score);
  const { rank, next } = climb;
  const share = next ? (score - rank.least) / (next.least - rank.least) : 1;
  const label = html`Score · <b>${rank.name}</b>`;
  return html`<div class="gauge score climbing" title=${next ? `${next.name} at ${next.least}` : nothing} .style=${`--climbed:${share}`}>
    <dt>${rank.step ? keyed(rank.step, label) : "Score"}</dt><dd data-testid="score">${score}</dd>
  </div>`;
}

/** Once the game has ended, its result shows the scores. */
export function scoreGauges(status: Status): unknown {
  const { rival } = status;
  const ghost = rival && gauge(rival.name || "Rival", "rival-score", rival.score);
  return hasEnded(status) ? nothing : html`${scoreGauge(status)}${ghost ?? nothing}`;
}

/** A `prompt` awaits an answer, so it goes before any message. Coaching fills the silences. */
export function messageLine({ coaching }: Status, prompt = ""): TemplateResult {
  const { text, tone } = (!prompt && game.message) || { text: prompt || coaching, tone: "coach" };
  return html`<p class="message" data-tone=${tone} data-testid="message">${text}</p>`;
}

export function cover(status: Status, goal: string): unknown {
  if (!isCovered(status)) return nothing;
  const fresh = status.phase === "ready";
  const rival = status.rival && `Your rival: ${status.rival.name || "a friend"}.`;
  return html`<div class="cover" data-testid="cover">
    <h2>${fresh ? "Ready?" : "Paused"}</h2>
    ${fresh ? html`<p>${goal} ${rival}</p>` : nothing}
    <button type="button" class="button primary" data-action="toggle-pause" data-once tabindex="-1">
      ${icon("play")}${fresh ? "Begin" : "Resume"}
    </button>
    <p class="with-keys">Press <kbd>Space</kbd> to ${fresh ? "begin" : "go on"}</p>
  </div>`;
}
