/** One moment of a review, for each kind of game. */

import { html, nothing, render, type TemplateResult } from "lit-html";
import { wordButton, wordList } from "../dialogs/definition.ts";
import { ask } from "../engine/client.ts";
import { stamp } from "../engine/stamp.ts";
import type { RaceMoment, ReviewStep, Row, StormMoment, TimedMoment } from "../engine/views.ts";
import { enterGame } from "../game/flow.ts";
import { count, minutes, whole } from "../parts/format.ts";
import { describeRow, markedTiles, tiles } from "../parts/tiles.ts";

export type Moment = ReviewStep["moments"][number];
type Parts = { when: string; picture: unknown; facts: unknown };

const fact = (label: string, content: unknown): TemplateResult =>
  html`<div><dt>${label}</dt><dd>${content}</dd></div>`;

const race = ({ second, letters, played, best, shorter }: RaceMoment): Parts => ({
  when: played ? `At ${minutes(second)}` : "At the end",
  picture: tiles(letters),
  facts: html`${played ? fact("You played", wordButton(...played)) : nothing}
    ${best.length ? fact("The List held", wordList(best)) : nothing}
    ${shorter.length ? fact("Shorter finds", wordList(shorter)) : nothing}`,
});

/** Hundreds of words can be possible, so they are drawn only when asked for. */
function possibleAnswers(words: string[]): TemplateResult {
  const reveal = ({ target }: Event): void => {
    render(wordList(words), (target as HTMLElement).lastElementChild as HTMLElement);
  };
  return html`<details @toggle=${reveal}><summary>${count(words.length, "answer")}</summary><div></div></details>`;
}

const rowPicture = (row: Row): TemplateResult =>
  html`<span class="tiles" data-kind=${row[0]} role="img" aria-label=${describeRow(row)} translate="no">${markedTiles(row)}</span>`;

/** What the player had already seen of the same word. */
function earlierClues(moment: Moment, game: Moment[]): unknown {
  if (moment.kind !== "storm") return nothing;
  const rows = game
    .slice(0, game.indexOf(moment))
    .flatMap((other) =>
      other.kind === "storm" && other.row[4] === moment.row[4] ? [other.row] : [],
    );
  return rows.length ? html`<div class="clues">${rows.map(rowPicture)}</div>` : nothing;
}

function storm(moment: StormMoment): Parts {
  const { row, skill, best, luck } = moment;
  const average = (left: number): string =>
    left ? `leaves ${left.toFixed(1)} on average` : "is sure to solve it";
  const guessed = row[0] === "guess" || row[0] === "solved";
  return {
    when: `Turn ${moment.turn}`,
    picture: rowPicture(row),
    facts: html`${fact("Still possible", possibleAnswers(moment.possible))}
      ${guessed ? fact("Your guess", html`${wordButton(row[1])} ${average(moment.guessAverage)}`) : nothing}
      ${best ? fact("Best guess", html`${wordButton(best)} ${average(moment.bestAverage)}`) : nothing}
      ${skill === null ? nothing : fact("Skill", html`<progress max="100" value=${skill} aria-label="Skill"></progress> ${skill}%`)}
      ${luck ? fact("Luck", `${{ lucky: "Lucky", even: "Even", unlucky: "Unlucky" }[luck]}: ${row[0] === "solved" ? "solved it" : `it left ${whole(moment.left)}`}`) : nothing}
      ${fact("Answer", wordButton(moment.answer))}`,
  };
}

const timed = ({
  slot,
  seconds,
  pattern,
  word,
  tries,
  completions,
  answer,
}: TimedMoment): Parts => ({
  when: `Word ${slot + 1} · ${seconds.toFixed(1)} s`,
  picture: tiles(pattern, "placed"),
  facts: html`${word ? fact("You made", wordButton(word)) : fact("Dealt", wordButton(answer))}
    ${tries.length ? fact("You tried", tries.join(", ").toUpperCase()) : nothing}
    ${completions.length ? fact("Would fit", wordList(completions)) : nothing}`,
});

const partsOf = (moment: Moment): Parts =>
  moment.kind === "race" ? race(moment) : moment.kind === "storm" ? storm(moment) : timed(moment);

function tryButton(ref: string, { kind, move, time }: Moment, when: string): TemplateResult {
  const tryIt = (): unknown =>
    enterGame(kind, ask("try_from", { ref, move, time, stamp: stamp() }));
  return html`<button type="button" class="button quiet" aria-label="Try from here: ${when}" @click=${tryIt}>Try from here</button>`;
}

/** Given the whole `game`, a card also shows what led up to its moment. */
export function momentCard(ref: string, moment: Moment, game: Moment[] = []): TemplateResult {
  const { when, picture, facts } = partsOf(moment);
  return html`<li class="moment card ${moment.kind}">
    <h3>${when}</h3>
    ${tryButton(ref, moment, when)}
    <div class="tray">${earlierClues(moment, game)}${picture}</div>
    <div class="moment-text">
      <p>${moment.verdict}</p>
      <dl class="facts">${facts}</dl>
    </div>
  </li>`;
}

/** A line that opens into the moment: in full, a game would fill dozens of phone screens. */
export function foldedMoment(ref: string, moment: Moment): TemplateResult {
  const { when, picture, facts } = partsOf(moment);
  return html`<li class="card folded-moment">
    <details>
      <summary><b>${when}</b> <span class="aside">${moment.verdict}</span></summary>
      <div class="moment ${moment.kind}">
        <div class="tray">${picture}</div>
        <dl class="moment-text facts">${facts}</dl>
        ${tryButton(ref, moment, when)}
      </div>
    </details>
  </li>`;
}
