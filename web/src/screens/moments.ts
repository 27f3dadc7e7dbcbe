/** One moment of a review, as a card. */

import { html, nothing, type TemplateResult } from "lit-html";
import { sentence } from "../dialogs/definition.ts";
import type { Kind, Moment, Position, Tiles } from "../generated/views.ts";
import { tryFrom } from "../session/commands.ts";
import { markedTiles, spellOut } from "../widgets/tiles.ts";

function heading(kind: Kind, ref: string, { name, move, time }: Position): TemplateResult {
  const tryIt = (): void => tryFrom(kind, { ref, move, time });
  return html`<div class="moment-head">
    <h3>${name}</h3>
    <button type="button" class="button quiet" aria-label="Try from here: ${name}" @click=${tryIt}>Try from here</button>
  </div>`;
}

const COLOURS: Record<string, string> = { w: " white", r: " rose" };

const describe = ({ letters, marks }: Tiles): string =>
  Array.from(letters, (one, at) => spellOut(one) + (COLOURS[marks.charAt(at)] ?? "")).join(", ");

const row = (tiles: Tiles): TemplateResult =>
  html`<span class="tiles" role="img" aria-label=${describe(tiles)} translate="no">${markedTiles(tiles)}</span>`;

export function momentCard(kind: Kind, ref: string, moment: Moment): TemplateResult {
  const { position, text, picture, words } = moment;
  return html`<li class="moment card ${kind}">
    ${position ? heading(kind, ref, position) : nothing}
    <div class="moment-text">${sentence(text, words)}</div>
    ${picture.length ? html`<div class="tray">${picture.map(row)}</div>` : nothing}
  </li>`;
}
