/** WordRace's review cards and chart. */

import { html, nothing, type TemplateResult } from "lit-html";
import type { MomentCard } from "../../boards/contract.ts";
import { fact } from "../../boards/facts.ts";
import { wordButton, wordList } from "../../dialogs/definition.ts";
import { FIGURES, type RaceMoment, type ReviewStep } from "../../generated/views.ts";
import { chart } from "../../widgets/chart.ts";
import { minutes, whole } from "../../widgets/format.ts";
import { tiles } from "../../widgets/tiles.ts";

export const moment = ({ second, letters, played, best, shorter }: RaceMoment): MomentCard => ({
  when: played ? `At ${minutes(second)}` : "At the end",
  picture: tiles(letters),
  facts: html`${played ? fact("You played", wordButton(played.word, played.points)) : nothing}
    ${best.length ? fact("The List held", wordList(best)) : nothing}
    ${shorter.length ? fact("Shorter finds", wordList(shorter)) : nothing}`,
});

export const reviewChart = (_: RaceMoment[], { chart: points }: ReviewStep): TemplateResult =>
  html`<section class="card">
    <h2>Score and List size</h2>
    ${chart({
      title: "Score and List size over time",
      series: [
        {
          name: "Letters in the List",
          look: "area",
          ceiling: FIGURES.race.mostLetters,
          points: points.map(({ second, size }) => [second, size]),
        },
        { name: "Score", look: "line", points: points.map(({ second, score }) => [second, score]) },
      ],
      ends: ["0:00", minutes(points.at(-1)?.second ?? 0)],
      columns: ["Timer", "Score", "Letters"],
      rows: points.map(({ second, score, size }) => [minutes(second), whole(score), size]),
    })}
  </section>`;
