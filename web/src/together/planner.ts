/** The form that makes an event. */

import { html, nothing, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { ask, Refusal } from "../engine/client.ts";
import { stamp } from "../engine/stamp.ts";
import {
  type Field,
  type GameOffer,
  LONGEST_EVENT_TITLE,
  MOST_EVENT_GAMES,
  type PlannedGame,
} from "../generated/views.ts";
import { address } from "../navigation/addresses.ts";
import { drawPage, enterScreen, loadScreen } from "../navigation/screen.ts";
import { fieldOf } from "../widgets/dom.ts";
import { icon } from "../widgets/icons.ts";
import { announce } from "../widgets/notices.ts";
import { showScoreboard } from "./scoreboard.ts";
import { openInvitation } from "./sending.ts";

type Slot = { offer: GameOffer; game: PlannedGame };

const plan = (offer: GameOffer): Slot => ({
  offer,
  game: {
    kind: offer.kind,
    wordList: offer.wordList,
    settings: { ...offer.defaults },
    number: "",
    chance: Math.random(),
  },
});

function settingsInWords({ offer, game }: Slot): string {
  const labels = offer.fields.map(({ name, label, choices }) => {
    const value = game.settings[name];
    return choices.find((choice) => choice.value === value)?.label ?? (value ? label : "");
  });
  return [...labels, game.number.trim() && `No. ${game.number}`].filter(Boolean).join(", ");
}

function slotRow(slot: Slot, at: number, redraw: () => void, remove: () => void): TemplateResult {
  const { offer, game } = slot;
  const change = (name: string, value: number | boolean): void => {
    game.settings[name] = value;
    redraw();
  };
  const rule = ({ name, label, choices }: Field): TemplateResult =>
    choices.length
      ? html`<label class="field">
          ${label}
          <select @change=${(event: Event) => change(name, Number(fieldOf(event).value))}>
            ${choices.map((one) => html`<option value=${one.value} ?selected=${one.value === offer.defaults[name]}>${one.label}</option>`)}
          </select>
        </label>`
      : html`<label class="choice">
          <input type="checkbox" ?checked=${offer.defaults[name]} @change=${(event: Event) => change(name, fieldOf(event).checked)} />
          ${label}
        </label>`;
  const renumber = (event: Event): void => {
    game.number = fieldOf(event).value;
    redraw();
  };
  const number = html`<label class="field">
    Game number
    <input type="text" inputmode="numeric" placeholder="Any" autocomplete="off" @input=${renumber} />
  </label>`;
  return html`<li>
    <b class="amount">${at + 1}</b>
    <details class="what">
      <summary><b><bdi>${offer.title}</bdi></b> <span class="aside">${settingsInWords(slot)}</span></summary>
      <div class="stack">${offer.fields.map(rule)}${offer.wordList ? nothing : number}</div>
    </details>
    <button type="button" class="button quiet" aria-label="Remove game ${at + 1}" @click=${remove}>${icon("close")}</button>
  </li>`;
}

export function showPlanner(): Promise<void> {
  const visit = enterScreen("page", "New event");
  let offers: GameOffer[] = [];
  let slots: Slot[] = [];
  let title = "";
  let problem = "";
  let creating = false;

  const create = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (creating) return;
    creating = true;
    try {
      const games = slots.map(({ game }) => game);
      const { id, link } = await ask("create_event", { title, games, stamp: stamp() });
      if (!visit.current) return;
      history.replaceState(null, "", address.board(id));
      await showScoreboard(id);
      openInvitation(link);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      creating = false;
      draw(error.message);
      if (!title.trim()) document.querySelector<HTMLElement>(".planner input")?.focus();
    }
  };
  const add = (offer: GameOffer): void => {
    if (slots.length === MOST_EVENT_GAMES) {
      draw(`An event has at most ${MOST_EVENT_GAMES} games.`);
      return;
    }
    slots.push(plan(offer));
    announce(`Game ${slots.length} is ${offer.title}.`);
    draw();
  };
  const remove = (slot: Slot): void => {
    slots = slots.filter((other) => other !== slot);
    draw();
    document.querySelector<HTMLElement>(".planner .offers button")?.focus({ preventScroll: true });
  };
  const rename = (event: Event): void => {
    title = fieldOf(event).value;
    if (problem) draw();
  };
  const draw = (refusal = ""): void => {
    problem = refusal;
    if (!visit.current) return;
    // The buttons come before the games, so that adding one moves no button from under a finger.
    drawPage(
      "New event",
      "Everyone is dealt the same games.",
      html`<form class="card stack planner" @submit=${create}>
        <label class="field">
          Name of the event
          <input type="text" dir="auto" autocomplete="off" maxlength=${LONGEST_EVENT_TITLE} placeholder="Friday word club" @input=${rename} />
        </label>
        <div class="actions offers" role="group" aria-label="Add a game">
          ${offers.map((offer) => html`<button type="button" class="button" aria-label="Add ${offer.title}" @click=${() => add(offer)}>${icon("plus")}<bdi>${offer.title}</bdi></button>`)}
        </div>
        ${slots.length ? nothing : html`<p class="aside">Add from 1 to ${MOST_EVENT_GAMES} games, in the order of play.</p>`}
        <ol class="listing" aria-label="Games">
          ${repeat(
            slots,
            (slot) => slot,
            (slot, at) => slotRow(slot, at, draw, () => remove(slot)),
          )}
        </ol>
        <p class="problem" role="alert">${problem || nothing}</p>
        <button class="button primary">Create event</button>
      </form>`,
      "together narrow",
    );
  };
  return loadScreen(visit, async () => {
    offers = await ask("game_offers", {});
    draw();
  });
}
