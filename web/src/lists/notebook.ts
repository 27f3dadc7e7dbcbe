/** The notebook: the words that got away or were starred, and when each is due. */

import "./lists.css";
import { html, nothing, type TemplateResult } from "lit-html";
import { wordButton } from "../dialogs/definition.ts";
import { ask } from "../engine/client.ts";
import { stamp } from "../engine/stamp.ts";
import type { NotebookPage, NotedWord } from "../generated/views.ts";
import { address } from "../navigation/addresses.ts";
import { drawPage, emptyState, enterScreen, loadScreen } from "../navigation/screen.ts";
import { practise } from "../session/commands.ts";
import { count, dayName, whole } from "../widgets/format.ts";
import { icon } from "../widgets/icons.ts";

const EMPTY = emptyState(
  "note",
  "Words that get away in a game collect here. You can also star any word in its definition.",
  html`<a class="button primary" href=${address.home}>Go to the games</a>`,
);

/** For the home screen. */
export const practiceLine = (due = 0): unknown =>
  due
    ? html`<p class="card practice-due" data-testid="due">
        <span><a href=${address.notebook()}>${count(due, "word")}</a> to practise</span>
        <button type="button" class="button" @click=${practise}>Practise</button>
      </p>`
    : nothing;

function when(due: string, today: string): string {
  if (!due) return "Its length doesn't suit practice";
  return due <= today ? "Due" : `Due ${dayName(due)}`;
}

const pager = ({ page, pages }: NotebookPage): TemplateResult => {
  const turn = (label: string, to: number): TemplateResult =>
    to < 0 || to >= pages
      ? html`<span class="button quiet" aria-disabled="true">${label}</span>`
      : html`<a class="button quiet" href=${address.notebook(to + 1)}>${label}</a>`;
  return html`<nav class="pager" aria-label="Pages">
    ${turn("Previous", page - 1)}<span>${page + 1} of ${pages}</span>${turn("Next", page + 1)}
  </nav>`;
};

export function showNotebook(detail: string): Promise<void> {
  /** A removed word keeps its row until the page is left, so that a slip can be undone. */
  const removed = new Set<string>();
  const load = async (): Promise<void> => {
    const { today } = stamp();
    const page = (Number.parseInt(detail, 10) || 1) - 1;
    const shown = await ask("notebook_page", { page: Math.min(page, 1e6), today });
    removed.clear();
    const toggle = (word: string): void => {
      const starred = removed.delete(word);
      if (!starred) removed.add(word);
      void ask("star", { word, starred, stamp: stamp() });
      draw();
    };
    const row = ({ word, meaning, due }: NotedWord): TemplateResult => {
      const isGone = removed.has(word);
      return html`<li>
        <span class="what">
          <span>${wordButton(word)} <small class="aside">${isGone ? "Removed" : when(due, today)}</small></span>
          <bdi class=${isGone ? "aside" : ""}>${meaning}</bdi>
        </span>
        <button type="button" class="button quiet" aria-label="${isGone ? "Put back" : "Remove"} ${word}" @click=${() => toggle(word)}
          >${icon(isGone ? "plus" : "close")}</button
        >
      </li>`;
    };
    const draw = (): void => {
      if (!visit.current) return;
      const gone = shown.words.filter(({ word }) => removed.has(word));
      const due = shown.due - gone.filter((word) => word.due && word.due <= today).length;
      const content = html`${due ? html`<div class="actions"><button type="button" class="button primary" @click=${practise}>Practise</button></div>` : nothing}
        <section class="card">
          <ul class="listing" data-testid="notebook">${shown.words.map(row)}</ul>
          ${shown.pages > 1 ? pager(shown) : nothing}
        </section>`;
      const tally = `${count(shown.total - gone.length, "word")} · ${due ? whole(due) : "none"} due today`;
      drawPage(
        "Notebook",
        shown.total ? tally : "",
        shown.total ? content : EMPTY,
        "notebook narrow",
      );
    };
    draw();
  };
  const visit = enterScreen("page", "Notebook", load);
  return loadScreen(visit, load);
}
