/** The home screen. Its games are drawn at once, and their figures when the engine has answered. */

import { html, nothing, render, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { openAbout } from "../dialogs/about.ts";
import { openData } from "../dialogs/data.ts";
import { openSettings } from "../dialogs/settings.ts";
import { ask } from "../engine/client.ts";
import { options, readOptions } from "../engine/options.ts";
import { today } from "../engine/stamp.ts";
import { PAGES } from "../games/index.ts";
import {
  type DailyState,
  GAMES,
  type Home,
  KINDS,
  type Kind,
  type Unfinished,
} from "../generated/views.ts";
import { address } from "../navigation/addresses.ts";
import { enterScreen, screenIs, unlessOvertaken } from "../navigation/screen.ts";
import { openHelp } from "../play/help.ts";
import { openOptions } from "../play/options.ts";
import { begin, newGame } from "../session/commands.ts";
import { keepView, paintLastView } from "../storage/last-views.ts";
import { askPlayer } from "../widgets/dialog.ts";
import { byId } from "../widgets/dom.ts";
import { count, edition, gameName, streakName, whole } from "../widgets/format.ts";
import { installButton } from "./install.ts";

async function enterFamily(kind: Kind): Promise<void> {
  if (!(await unlessOvertaken(readOptions()))) return;
  await (options.ask ? openOptions(kind, "starting") : begin(kind));
}

/** On a first visit the answer can be seconds away, so the button shows that it is busy. */
function opener(label: string, open: () => unknown, look = ""): TemplateResult {
  const click = async ({ currentTarget }: Event): Promise<void> => {
    const button = currentTarget as HTMLElement;
    button.ariaBusy = "true";
    await Promise.resolve(open()).finally(() => {
      button.ariaBusy = null;
    });
  };
  return html`<button type="button" class="button ${look}" @click=${click}>${label}</button>`;
}

function bestScores(kind: Kind, bests: Home["bests"] | undefined): string {
  const scores = GAMES[kind].family.flatMap((each) => {
    const name = each === kind ? "" : `${GAMES[each].shortTitle.toLowerCase()}\u00a0`;
    return bests?.[each] ? name + whole(bests[each]) : [];
  });
  return scores.length ? `Best\u00a0${scores.join(" · ")}` : "";
}

function gameCard(kind: Kind, home: Home | undefined): unknown {
  const { card } = PAGES[kind];
  if (!card) return nothing;
  const { familyTitle, family, hasOptions } = GAMES[kind];
  const play = (): unknown => (family.length > 1 ? enterFamily(kind) : newGame(kind));
  return html`<section class="pick" aria-labelledby="${kind}-name">
    <div class="pick-art ${kind}-art">${card.art}</div>
    <h2 id="${kind}-name" translate="no">${familyTitle}</h2>
    <p>${card.about}</p>
    <p class="pick-best" id="${kind}-best">${bestScores(kind, home?.bests) || nothing}</p>
    <div class="actions">
      ${opener(`Play ${familyTitle}`, play, "primary")}
      ${card.second ? opener(card.second.label, card.second.run) : nothing}
      ${hasOptions ? opener("Options", () => openOptions(kind, "playing")) : nothing}
    </div>
  </section>`;
}

function dailyLink(kind: Kind, home: Home | undefined): TemplateResult {
  const daily = home?.dailies.find((each) => each.kind === kind);
  return html`<li>
    <a class="daily" href=${address.todaysDaily(kind)} data-daily=${kind} data-state=${daily?.state ?? nothing}>
      <span class="tile ${PAGES[kind].tileLook}" aria-hidden="true" translate="no">${kind[0]}</span>
      <span class="daily-name">${GAMES[kind].title}</span>
      <span class="daily-state">${daily ? dailyStatus(daily) : "Play"}</span>
    </a>
  </li>`;
}

export const dailyStatus = ({ state, score }: DailyState): string =>
  ({ open: "Play", begun: "Resume", done: count(score, "point") })[state];

async function discard(saved: Unfinished): Promise<void> {
  const answer = await askPlayer("Discard this game?", `${gameName(saved)} will be lost.`, [
    ["keep", "Keep it"],
    ["discard", "Discard", "primary"],
  ]);
  if (answer !== "discard") return;
  void ask("discard", { ref: saved.ref });
  await refreshHome();
}

const unfinishedGame = (saved: Unfinished): TemplateResult =>
  html`<li>
    <span class="what">
      <b>${GAMES[saved.kind].title}</b>
      <span class="aside">${[saved.label, edition(saved), count(saved.score, "point")].filter(Boolean).join(" · ")}</span>
    </span>
    <button type="button" class="button quiet" aria-label="Discard ${gameName(saved)}" @click=${() => discard(saved)}>Discard</button>
    <a class="button" href=${saved.link} aria-label="Resume ${gameName(saved)}">Resume</a>
  </li>`;

const unfinishedGames = (saves: Unfinished[]): TemplateResult =>
  html`<section aria-labelledby="unfinished-name">
    <div class="section-head"><h2 id="unfinished-name">Unfinished games</h2></div>
    <ul class="listing card" data-testid="unfinished">${repeat(saves, ({ ref }) => ref, unfinishedGame)}</ul>
  </section>`;

function drawHome(home?: Home): void {
  const content = html`<div class="picks">${KINDS.map((kind) => gameCard(kind, home))}</div>
    <section class="today" aria-labelledby="today-name">
      <div class="section-head">
        <h2 id="today-name">Dailies</h2>
        <span id="streak" class="chip">${home?.streak ? streakName(home.streak) : nothing}</span>
        <a href=${address.calendar()}>Calendar</a>
      </div>
      <ul class="dailies">${KINDS.map((kind) => dailyLink(kind, home))}</ul>
    </section>
    ${home?.unfinished.length ? unfinishedGames(home.unfinished) : nothing}
    <nav class="home-links" aria-label="More">
      <a class="button quiet" href=${address.statistics()}>Statistics</a>
      <a class="button quiet" href=${address.together}>Play together</a>
      ${opener("Settings", openSettings, "quiet")} ${opener("Your data", openData, "quiet")}
      ${opener("Help", openHelp, "quiet")} ${opener("About", openAbout, "quiet")}
      ${installButton}
    </nav>`;
  render(content, byId("home-content"));
}

let atMidnight: ReturnType<typeof setTimeout> | undefined;

function refreshIfShown(): void {
  if (!document.hidden && screenIs("home")) void refreshHome();
}

async function refreshHome(): Promise<void> {
  clearTimeout(atMidnight);
  atMidnight = setTimeout(refreshIfShown, new Date().setHours(24, 0, 0, 0) - Date.now());
  const home = await ask("home", { today: today() });
  drawHome(home);
  keepView("home", home.today, home.played || home.unfinished.length ? home : null);
}

let visited = false;

export function showHome(): Promise<void> {
  const returning = !screenIs("home");
  enterScreen("home", "", refreshHome);
  if (!visited && !paintLastView<Home>("home", today(), drawHome)) drawHome();
  visited = true;
  if (returning) byId("home").querySelector("h1")?.focus({ preventScroll: true });
  return refreshHome();
}

export function watchHome(): void {
  // The date, or another tab, may have moved on meanwhile.
  document.addEventListener("visibilitychange", refreshIfShown);
}
