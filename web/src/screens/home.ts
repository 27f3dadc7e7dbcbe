/** Brings the home screen, which is static HTML, up to date. */

import { html, nothing, render, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { openAbout } from "../dialogs/about.ts";
import { openData } from "../dialogs/data.ts";
import { openHelp } from "../dialogs/help.ts";
import { openOptions } from "../dialogs/options.ts";
import { openNumberForm } from "../dialogs/play.ts";
import { openSettings } from "../dialogs/settings.ts";
import { ask } from "../engine/client.ts";
import { today } from "../engine/stamp.ts";
import { type DailyState, type Home, TITLES, type Unfinished } from "../engine/views.ts";
import { beginStorm, newGame } from "../game/flow.ts";
import { byId } from "../parts/dom.ts";
import { count, edition, gameName, streakName, whole } from "../parts/format.ts";
import { askPlayer } from "../shell/dialog.ts";
import { options, readOptions } from "../shell/preferences.ts";
import { enterScreen, screenIs, unlessOvertaken } from "../shell/screen.ts";
import { keepView, paintLastView } from "../storage/last-views.ts";

async function enterStorm(): Promise<void> {
  if (!(await unlessOvertaken(readOptions()))) return;
  await (options.ask ? openOptions("starting") : beginStorm());
}

const OPENERS: Record<string, () => unknown> = {
  race: () => newGame("race"),
  sequence: () => openNumberForm("race"),
  storm: enterStorm,
  options: () => openOptions("playing"),
  settings: openSettings,
  data: openData,
  help: () => openHelp("race"),
  about: openAbout,
};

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
      <b>${TITLES[saved.kind]}</b>
      <span class="aside">${[saved.label, edition(saved), count(saved.score, "point")].filter(Boolean).join(" · ")}</span>
    </span>
    <button type="button" class="button quiet" aria-label="Discard ${gameName(saved)}" @click=${() => discard(saved)}>Discard</button>
    <a class="button" href=${saved.link} aria-label="Resume ${gameName(saved)}">Resume</a>
  </li>`;

function drawHome({ dailies, streak, bests, unfinished }: Home): void {
  for (const daily of dailies) {
    const link = document.querySelector(`[data-daily=${daily.kind}]`) as HTMLElement;
    link.dataset.state = daily.state;
    (link.lastElementChild as HTMLElement).textContent = dailyStatus(daily);
  }
  const best = (label: string, score: number): string =>
    score ? `${label}\u00a0${whole(score)}` : "";
  byId("streak").textContent = streak ? streakName(streak) : "";
  byId("race-best").textContent = best("Best", bests.race);
  byId("storm-best").textContent = [
    best("Best", bests.storm),
    best(bests.storm ? "timed" : "Best timed", bests.timed),
  ]
    .filter(Boolean)
    .join(" · ");
  const list = html`<section aria-labelledby="unfinished-name">
    <div class="section-head"><h2 id="unfinished-name">Unfinished games</h2></div>
    <ul class="listing card" data-testid="unfinished">${repeat(unfinished, ({ ref }) => ref, unfinishedGame)}</ul>
  </section>`;
  render(unfinished.length ? list : nothing, byId("unfinished"));
}

let atMidnight: ReturnType<typeof setTimeout> | undefined;

function refreshIfShown(): void {
  if (!document.hidden && screenIs("home")) void refreshHome();
}

export async function refreshHome(): Promise<void> {
  clearTimeout(atMidnight);
  atMidnight = setTimeout(refreshIfShown, new Date().setHours(24, 0, 0, 0) - Date.now());
  const home = await ask("home", { today: today() });
  drawHome(home);
  keepView("home", home.today, home.played || home.unfinished.length ? home : null);
}

let visited = false;

export function showHome(): Promise<void> {
  const returning = !screenIs("home");
  enterScreen("home", "");
  if (!visited) paintLastView<Home>("home", today(), drawHome);
  visited = true;
  if (returning) byId("home").querySelector("h1")?.focus({ preventScroll: true });
  return refreshHome();
}

export function listenToHome(): void {
  byId("home").addEventListener("click", async ({ target }) => {
    const opener = (target as Element).closest<HTMLElement>("[data-open]");
    if (!opener) return;
    // On a first visit the answer can be seconds away.
    opener.ariaBusy = "true";
    await Promise.resolve(OPENERS[opener.dataset.open ?? ""]?.()).finally(() => {
      opener.ariaBusy = null;
    });
  });
  // The date, or another tab, may have moved on meanwhile.
  document.addEventListener("visibilitychange", refreshIfShown);
}
