/** One game's ratings, progress, bests and history. */

import { html, nothing, type TemplateResult } from "lit-html";
import { wordList } from "../dialogs/definition.ts";
import { ask } from "../engine/client.ts";
import {
  type Figure,
  GAMES,
  KINDS,
  type Kind,
  type Listing,
  type Trends,
} from "../generated/views.ts";
import { address } from "../navigation/addresses.ts";
import { drawPage, emptyState, enterScreen, loadScreen } from "../navigation/screen.ts";
import { newGame, raceOwn } from "../session/commands.ts";
import { figures, overallLabel, rating } from "../widgets/figures.ts";
import { count, dayName, edition, whole } from "../widgets/format.ts";
import { lately, overTime } from "./progress.ts";

function headline({ standings }: Trends, kind: Kind): TemplateResult {
  const own = standings.kinds[kind];
  const { winnable, family } = GAMES[kind];
  const shown: Figure[] = [
    { label: "Rating", value: rating(own.rating) },
    { label: "Best", value: rating(own.best[0] ?? null) },
    { label: "Played", value: whole(own.played) },
  ];
  if (winnable) shown.push({ label: "Won", value: whole(own.won) });
  if (family.length > 1)
    shown.push({ label: overallLabel(standings), value: rating(standings.overall) });
  return html`<div class="card">${figures(shown)}</div>`;
}

function entry(game: Listing, title: string, notes: unknown[], action: unknown): TemplateResult {
  return html`<li>
    <b class="amount">${whole(game.score)}</b>
    <span class="what"><b>${title}</b><span class="aside">${notes.filter(Boolean).join(" · ")}</span></span>
    ${game.replayable ? action : html`<span class="aside">Replay cleared</span>`}
  </li>`;
}

/** A daily's name already holds a date, which may not be the day that it was played. */
function playedOn({ day, daily }: Listing): string {
  if (!daily) return dayName(day);
  return day === daily ? "" : `Played ${dayName(day)}`;
}

function best(kind: Kind, game: Listing): TemplateResult {
  const race = html`<button type="button" class="button" @click=${() => raceOwn(kind, game.ref)}>Race it</button>`;
  return entry(game, game.settings, [game.rank, edition(game), playedOn(game)], race);
}

function played(game: Listing): TemplateResult {
  const notes = [
    game.rank,
    playedOn(game),
    game.won && "Won",
    ...game.remarks,
    !game.rated && "Not rated",
  ];
  const review = html`<a class="button" href=${address.review(game.ref)} aria-label="Review ${edition(game)}, ${count(game.score, "point")}">Review</a>`;
  return entry(game, edition(game), notes, review);
}

function sections(trends: Trends, kind: Kind, turn: (page: number) => void): TemplateResult {
  const { bests, words, history, page, pages } = trends;
  const pager = (label: string, to: number): TemplateResult =>
    html`<button type="button" class="button quiet" aria-disabled=${to < 0 || to >= pages} @click=${() => turn(to)}>${label}</button>`;
  return html`${headline(trends, kind)} ${overTime(trends)} ${lately(trends)}
    ${bests.length ? html`<section class="card"><h2>Bests by setting</h2><ul class="listing">${bests.map((game) => best(kind, game))}</ul></section>` : nothing}
    ${words.length ? html`<section class="card"><h2>Best words</h2>${wordList(words)}</section>` : nothing}
    <section class="card">
      <h2>History</h2>
      <ul class="listing" data-testid="history">${history.map(played)}</ul>
      ${pages > 1 ? html`<div class="pager">${pager("Newer", page - 1)}<span class="aside" role="status">Page ${page + 1} of ${pages}</span>${pager("Older", page + 1)}</div>` : nothing}
    </section>`;
}

export function showStatistics(detail: string): Promise<void> {
  const visit = enterScreen("page", "Statistics");
  const show = async (wanted: Kind | null, page: number): Promise<void> => {
    const trends = await ask("trends", { kind: wanted, page });
    if (!visit.current) return;
    const { kind } = trends;
    // Back, from a review, returns to the same game and page.
    history.replaceState({ page: trends.page }, "", address.statistics(kind));
    const tab = (name: Kind): TemplateResult =>
      html`<button type="button" class="tab" aria-pressed=${name === kind} @click=${() => show(name, 0)}>${GAMES[name].title}</button>`;
    const play = html`<button type="button" class="button primary" @click=${() => newGame(kind)}>Play ${GAMES[kind].title}</button>`;
    drawPage(
      "Statistics",
      "",
      html`<div class="tabs" role="group" aria-label="Game">${KINDS.map(tab)}</div>
        ${
          trends.history.length
            ? sections(trends, kind, (to) => void show(kind, to))
            : emptyState("play", "Finish a game to see your rank, trends and bests here.", play)
        }`,
    );
  };
  const first = KINDS.find((kind) => kind === detail) ?? null;
  return loadScreen(visit, () => show(first, history.state?.page ?? 0));
}
