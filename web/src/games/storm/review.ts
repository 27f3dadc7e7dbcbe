/** Untimed WordStorm's review cards. */

import { html, nothing, render, type TemplateResult } from "lit-html";
import type { MomentCard } from "../../boards/contract.ts";
import { fact } from "../../boards/facts.ts";
import { wordButton, wordList } from "../../dialogs/definition.ts";
import type { Row, StormMoment } from "../../generated/views.ts";
import { count, whole } from "../../widgets/format.ts";
import { describeRow, markedTiles } from "./rows.ts";

/** Hundreds of words can be possible, so they are drawn only when asked for. */
function possibleAnswers(words: string[]): TemplateResult {
  const reveal = ({ target }: Event): void => {
    render(wordList(words), (target as HTMLElement).lastElementChild as HTMLElement);
  };
  return html`<details @toggle=${reveal}><summary>${count(words.length, "answer")}</summary><div></div></details>`;
}

const rowPicture = (row: Row): TemplateResult =>
  html`<span class="tiles" data-kind=${row.kind} role="img" aria-label=${describeRow(row)} translate="no">${markedTiles(row)}</span>`;

/** What the player had already seen of the same word. */
function earlierClues({ slot }: Row, earlier: StormMoment[]): unknown {
  const rows = earlier.map(({ row }) => row).filter((row) => row.slot === slot);
  return rows.length ? html`<div class="clues">${rows.map(rowPicture)}</div>` : nothing;
}

export function momentCard(moment: StormMoment, earlier: StormMoment[]): MomentCard {
  const { row, skill, best, luck } = moment;
  const average = (left: number): string =>
    left ? `leaves ${left.toFixed(1)} on average` : "is sure to solve it";
  const guessed = row.kind === "guess" || row.kind === "solved";
  return {
    when: `Turn ${moment.turn}`,
    leadUp: earlierClues(row, earlier),
    picture: rowPicture(row),
    facts: html`${fact("Still possible", possibleAnswers(moment.possible))}
      ${guessed ? fact("Your guess", html`${wordButton(row.letters)} ${average(moment.guessAverage)}`) : nothing}
      ${best ? fact("Best guess", html`${wordButton(best)} ${average(moment.bestAverage)}`) : nothing}
      ${skill === null ? nothing : fact("Skill", html`<progress max="100" value=${skill} aria-label="Skill"></progress> ${skill}%`)}
      ${luck ? fact("Luck", `${{ lucky: "Lucky", even: "Even", unlucky: "Unlucky" }[luck]}: ${row.kind === "solved" ? "solved it" : `it left ${whole(moment.left)}`}`) : nothing}
      ${fact("Answer", wordButton(moment.answer))}`,
  };
}
