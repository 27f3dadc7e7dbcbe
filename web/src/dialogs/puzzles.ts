/** Puzzles on the player's own positions: spell a word from the tiles, with a hint at hand. */

import { html, nothing, type TemplateResult } from "lit-html";
import { ask } from "../engine/client.ts";
import type { Moment, Puzzle } from "../generated/views.ts";
import { openDialog } from "../widgets/dialog.ts";
import { BLANK, spellOut, tiles } from "../widgets/tiles.ts";
import { sentence } from "./definition.ts";

type Attempt = {
  /** The places of the chosen tiles, in the order of the word. */
  chosen: number[];
  hinted: boolean;
  message: string;
  /** The word that ended the puzzle. */
  done: string;
};

const fresh = (): Attempt => ({ chosen: [], hinted: false, message: "", done: "" });

export function openPuzzles(moments: Moment[]): void {
  let [at, solved, attempt] = [0, 0, fresh()];
  const puzzle = (): Puzzle => moments[at]?.puzzle as Puzzle;
  const spelled = (): string => attempt.chosen.map((place) => puzzle().letters[place]).join("");
  const freeTile = (letter: string): number =>
    [...puzzle().letters].findIndex(
      (one, place) => one === letter && !attempt.chosen.includes(place),
    );
  const update = (changes: Partial<Attempt>): void => {
    Object.assign(attempt, { message: "" }, changes);
    dialog.redraw();
    // Enter then goes on from a finished puzzle, and presses nothing during one.
    dialog.element.querySelector<HTMLElement>(attempt.done ? ".primary" : ".dialog-body")?.focus();
  };

  const choose = async (place: number): Promise<void> => {
    const { length } = puzzle().answer;
    if (attempt.done || attempt.chosen.length === length || attempt.chosen.includes(place)) return;
    update({ chosen: [...attempt.chosen, place] });
    const word = spelled();
    if (word.length < length) return;
    const accepted = await ask("is_word", { word });
    if (attempt.done || word !== spelled()) return;
    solved += Number(accepted);
    const verdict = accepted ? "is right!" : "isn't in the dictionary.";
    update({ chosen: [], done: accepted ? word : "", message: `${word.toUpperCase()} ${verdict}` });
  };
  const erase = (): void => update({ chosen: attempt.chosen.slice(0, -1) });
  const hint = (): void => {
    const start = puzzle().hint.replaceAll(BLANK, "");
    attempt.chosen = [];
    for (const letter of start) attempt.chosen.push(freeTile(letter));
    update({ hinted: true, message: `One word begins ${spellOut(start)}.` });
  };
  const next = (): void => {
    [at, attempt] = [at + 1, fresh()];
    update({});
  };

  const button = (label: string, run: () => void, look = ""): TemplateResult =>
    html`<button type="button" class="button ${look}" @click=${run}>${label}</button>`;
  const controls = (): unknown => {
    if (attempt.done) {
      return at + 1 < moments.length
        ? button("Next puzzle", next, "primary")
        : html`<p>You solved ${solved} of ${moments.length}.</p>${button("Done", dialog.close, "primary")}`;
    }
    const reveal = (): void => update({ done: puzzle().answer });
    return html`${button("Erase", erase)}${attempt.hinted ? button("Show the answer", reveal) : button("Hint", hint)}`;
  };
  const letterTile = (letter: string, place: number): TemplateResult =>
    html`<button type="button" class="tile" ?disabled=${Boolean(attempt.done) || attempt.chosen.includes(place)} @click=${() => choose(place)}>${letter}</button>`;

  const dialog = openDialog({
    title: "Puzzles",
    look: "puzzles",
    body() {
      const { task, letters, answer } = puzzle();
      const { position, text, words } = moments[at] as Moment;
      return html`<p><span class="aside">${at + 1} of ${moments.length} · ${position?.name}</span><br /><b>${task}</b></p>
        <div class="tray" translate="no">
          <div class="tiles">${Array.from(letters, letterTile)}</div>
          <div data-testid="puzzle-word" .style=${`--length:${answer.length}`}>${tiles((attempt.done || spelled()).padEnd(answer.length, BLANK), attempt.done && "placed")}</div>
        </div>
        <div role="status">
          <b>${attempt.message}</b>
          ${attempt.done ? sentence(text, [...new Set([attempt.done, ...words])]) : nothing}
        </div>
        <div class="actions">${controls()}</div>`;
    },
  });
  dialog.element.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (attempt.done || event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === "backspace") erase();
    else if (!/^[a-z]$/.test(key) || event.repeat) return;
    else if (freeTile(key) < 0) update({ message: `There is no free ${key.toUpperCase()}.` });
    else void choose(freeTile(key));
    event.preventDefault();
  });
  update({});
}
