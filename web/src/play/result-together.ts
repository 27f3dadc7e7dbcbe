/** What a result card adds for a game that was played with others. */

import { html, nothing, type TemplateResult } from "lit-html";
import type { FinishedGame, InEvent } from "../generated/views.ts";
import { address } from "../navigation/addresses.ts";
import { playEvent } from "../session/commands.ts";

/** Takes the place of the card's usual buttons, so that a player has one thing to do next. */
export const eventStep = (
  { title, link, played, games, next }: InEvent,
  review = "",
): TemplateResult =>
  html`<p class="aside in-event"><a href=${link}><bdi>${title}</bdi></a> · ${played} of ${games} played</p>
    <div class="next-steps">
      ${
        next
          ? html`<button type="button" class="button primary" @click=${() => playEvent(next, link)}>Next game</button>`
          : html`<a class="button primary" href=${link}>Send my result</a>`
      }
      ${review ? html`<a class="button quiet" href=${review}>Review</a>` : nothing}
    </div>`;

export const boardLink = ({ board }: FinishedGame): unknown =>
  board ? html`<a class="button quiet" href=${address.board(board)}>Scoreboard</a>` : nothing;
