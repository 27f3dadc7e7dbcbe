/** The card that ends a game: the rank and the score, the best moment, and what to do next. */

import { html, nothing, type TemplateResult } from "lit-html";
import { openDefinition } from "../dialogs/definition.ts";
import { notStoredWarning } from "../dialogs/storage-warnings.ts";
import { PAGES } from "../games/index.ts";
import type { FinishedGame, Highlight } from "../generated/views.ts";
import { address } from "../navigation/addresses.ts";
import type { Board } from "../session/state.ts";
import { tile } from "../widgets/tiles.ts";
import { comparison } from "./comparison.ts";
import { banner } from "./result-banner.ts";
import { folded } from "./result-fold.ts";
import { nextSteps } from "./result-steps.ts";
import { eventStep } from "./result-together.ts";
import { wordsPlayed } from "./result-words.ts";

const bestMoment = ({ word, note }: Highlight): TemplateResult =>
  html`<div class="best-moment" .style=${`--letters:${word.length}`}>
    <button type="button" class="tiles" translate="no" aria-label=${word} @click=${() => openDefinition(word)}
      >${Array.from(word, (letter) => tile(letter))}</button
    >
    <p>${note}</p>
  </div>`;

const body = (board: Board, result: FinishedGame): TemplateResult =>
  html`${result.highlight ? bestMoment(result.highlight) : nothing}
    ${PAGES[board.kind].resultNote?.(board)}
    ${result.event ? eventStep(result.event, address.review(result.ref)) : nextSteps(board, result)}
    ${result.rival ? comparison(result.player, result.rival) : nothing} ${folded(board, result)}`;

export const resultCard = (board: Board, result: FinishedGame | null): TemplateResult =>
  html`<section
    class="result card"
    data-mood=${result?.mood ?? "plain"}
    data-testid="game-over"
    tabindex="-1"
    aria-labelledby="headline"
  >
    ${banner(board, result)} ${notStoredWarning(board.ref)}
    ${result ? (board.listName ? wordsPlayed(result) : body(board, result)) : nothing}
  </section>`;
