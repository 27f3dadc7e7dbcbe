/** For a game on a word list: the words that the class missed, and how each pupil spelled them. */

import { html, nothing, type TemplateResult } from "lit-html";
import { ask } from "../engine/client.ts";
import type { BoardGame, MissedWord, Scoreboard, Spelling } from "../generated/views.ts";

const spelling = ({ typed, names }: Spelling): TemplateResult =>
  html`<li>
    <b translate="no">${typed}</b>
    <span class="aside">${names.map((name, at) => html`${at ? ", " : ""}<bdi>${name}</bdi>`)}</span>
  </li>`;

const missedWord = ({ word, missedBy, players, spellings }: MissedWord): TemplateResult =>
  html`<tr>
    <th scope="row"><span translate="no">${word}</span><small>missed by ${missedBy} of ${players}</small></th>
    <td><ul>${spellings.map(spelling)}</ul></td>
  </tr>`;

export function missedWords({ id, games, rows }: Scoreboard): unknown {
  const section = ({ title, list, seen }: BoardGame, at: number): unknown => {
    if (!list || !rows.some((row) => row.cells[at])) return nothing;
    const reveal = (): unknown => seen || ask("watch_unplayed", { board: id, game: at });
    return html`<details class="card missed" ?open=${seen} @toggle=${reveal} data-testid="missed-${at + 1}">
      <summary>Missed words: <bdi>${title}</bdi>${seen ? nothing : html` <small>Shows the answers, so your own go would count as a repeat.</small>`}</summary>
      ${
        list.missed.length
          ? html`<table>
              <thead><tr><th scope="col">Word</th><th scope="col">What they typed</th></tr></thead>
              <tbody>${list.missed.map(missedWord)}</tbody>
            </table>`
          : html`<p>Nobody missed a word.</p>`
      }
    </details>`;
  };
  return games.map(section);
}

export function showMissed(): void {
  const heading = document.querySelector<HTMLElement>(".missed summary");
  heading?.focus({ preventScroll: true });
  heading?.scrollIntoView();
}
