/** What a link shows while Python is on its way: which game is coming, and how to play it. */

import { html } from "lit-html";
import { PAGES } from "../games/index.ts";
import { GAMES } from "../generated/views.ts";
import { kindNamedIn, splitAddress } from "../navigation/addresses.ts";
import { drawScreen, screenIs } from "../navigation/screen.ts";

const OCCASIONS: Record<string, string> = {
  challenge: "A friend challenges you to",
  daily: "The daily game of",
};

export function drawPrimer(): void {
  const kind = kindNamedIn(location.hash);
  if (!kind || !screenIs("game") || !document.querySelector(".setting-out:not(.primer)")) return;
  const occasion = OCCASIONS[splitAddress(location.hash).name] ?? "Setting out the tiles for";
  const { art, goal, tips } = PAGES[kind];
  drawScreen(html`<main class="state setting-out primer" aria-busy="true">
    <h1><small>${occasion}</small> ${GAMES[kind].title}</h1>
    <div class="art tray">${art}</div>
    <p><strong>${goal}</strong></p>
    ${tips?.map((tip) => html`<p>${tip}</p>`)}
  </main>`);
}
