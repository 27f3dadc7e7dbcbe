/** Which screen is up. Each visit to one can tell whether the player has since moved on. */

import { html, nothing, render, type TemplateResult } from "lit-html";
import { Refusal } from "../engine/client.ts";
import { closeDialogs } from "../widgets/dialog.ts";
import { byId } from "../widgets/dom.ts";
import { icon } from "../widgets/icons.ts";
import { leaveNoticesBehind } from "../widgets/notices.ts";
import { decoration } from "../widgets/tiles.ts";
import { address } from "./addresses.ts";

type Screen = "home" | "game" | "page";
type Visit = { readonly current: boolean };

let latest: { current: boolean; refresh?(): unknown } = { current: false };
let awaited: unknown;
/** Where each long page was left, until the player next goes home. */
const scrolledTo = new Map<string, number>();
let pageAddress = "";

export const screenIs = (screen: Screen): boolean =>
  document.documentElement.dataset.screen === screen;

export function setTitle(title: string): void {
  document.title = title ? `${title} – Word Arcade` : "Word Arcade";
}

/** `refresh` draws the screen again, for when the stored data has changed under it. */
export function enterScreen(screen: Screen, title: string, refresh?: () => unknown): Visit {
  const first = !latest.current;
  if (screenIs("page")) scrolledTo.set(pageAddress, scrollY);
  if (screen === "home") scrolledTo.clear();
  latest.current = false;
  latest = { current: true, refresh };
  closeDialogs();
  leaveNoticesBehind();
  document.documentElement.dataset.screen = screen;
  setTitle(title);
  drawScreen(screen === "home" ? nothing : waiting);
  if (!first) scrollTo(0, 0);
  return latest;
}

export const refreshScreen = (): unknown => latest.refresh?.();

/** Waits for an answer, and gives null if the player has meanwhile gone elsewhere or asked again. */
export async function unlessOvertaken<Answer>(answer: Promise<Answer>): Promise<Answer | null> {
  const visit = latest;
  awaited = answer;
  const given = await answer;
  return visit.current && awaited === answer ? given : null;
}

export function drawScreen(content: unknown): void {
  render(content, byId("screen"));
}

const waiting = html`<main class="state setting-out" aria-busy="true">
  ${decoration("word")}
  <h1>Setting out the tiles…</h1>
</main>`;

/** Draws a screen that scrolls, and gives its heading the focus when it first appears. */
export function drawPage(title: string, subtitle: unknown, content: unknown, look = ""): void {
  pageAddress = location.hash;
  const arriving = !document.querySelector("main.page");
  drawScreen(html`<main class="page ${look}">
    <header class="page-head">
      <a class="button quiet" href=${address.home}>${icon("back")}Home</a>
      <h1 tabindex="-1">${title}</h1>
    </header>
    <p class="subtitle">${subtitle}</p>
    ${content}
  </main>`);
  if (arriving) document.querySelector<HTMLElement>("main.page h1")?.focus({ preventScroll: true });
}

export const emptyState = (word: string, text: string, action: unknown): TemplateResult =>
  html`<div class="state">
    ${decoration(word)}
    <p>${text}</p>
    ${action}
  </div>`;

/** Runs a screen's loading, and turns the engine's refusal into a screen that gives the cause. */
export async function loadScreen(visit: Visit, load: () => Promise<void>): Promise<void> {
  try {
    await load();
    if (visit.current && scrolledTo.has(location.hash) && !scrollY) {
      scrollTo(0, scrolledTo.get(location.hash) ?? 0);
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (!visit.current) return;
    enterScreen("page", "That didn't open");
    const home = html`<a class="button primary" href=${address.home}>Go to the games</a>`;
    const problem = emptyState("oops", error.message, home);
    drawPage(
      "That didn't open",
      "",
      html`<div role="alert" data-testid="problem">${problem}</div>`,
    );
  }
}
