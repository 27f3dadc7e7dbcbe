/** WordRace's Play menu, and the form that asks for any game's number. */

import { html } from "lit-html";
import { ask, Refusal } from "../engine/client.ts";
import { HIGHEST_NUMBER, type Kind } from "../engine/views.ts";
import { keyHint } from "../game/controls.ts";
import { newGame } from "../game/flow.ts";
import { letterOf } from "../input/keymap.ts";
import { whole } from "../parts/format.ts";
import { openDialog } from "../shell/dialog.ts";

export function openNumberForm(kind: Kind): void {
  let problem = "";
  let asking = false;
  const submit = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    if (asking) return;
    asking = true;
    dialog.redraw();
    const text = String(new FormData(event.target as HTMLFormElement).get("number"));
    try {
      const number = await ask("read_number", { text });
      // On a first visit the answer can be seconds away, and the player gone.
      if (dialog.element.open) newGame(kind, { number, start: kind === "race" });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problem = error.message;
      asking = false;
      dialog.redraw();
    }
  };
  const dialog = openDialog({
    title: kind === "race" ? "Specific letter sequence" : "Play a game by number",
    look: "slim",
    body: () => html`<form @submit=${submit}>
      <p>The same number always deals the same game, so friends can compete.</p>
      <label class="field">
        Number, from 1 to ${whole(HIGHEST_NUMBER)}
        <input
          name="number"
          type="text"
          inputmode="numeric"
          autocomplete="off"
          autofocus
          aria-invalid=${problem !== ""}
          aria-describedby="number-problem"
        />
      </label>
      <p id="number-problem" class="problem" role="alert">${problem}</p>
      <div class="actions"><button class="button primary" aria-busy=${asking}>Play</button></div>
    </form>`,
  });
}

export function openPlayMenu(): void {
  const random = (): void => newGame("race", { start: true });
  const specific = (): void => {
    dialog.close();
    openNumberForm("race");
  };
  const dialog = openDialog({
    title: "Play",
    look: "slim",
    body: () => html`<div class="menu">
      <button type="button" class="button quiet" autofocus aria-keyshortcuts="R" @click=${random}>
        Random new game${keyHint("R")}
      </button>
      <button type="button" class="button quiet" aria-keyshortcuts="S" @click=${specific}>
        Specific letter sequence${keyHint("S")}
      </button>
    </div>`,
  });
  dialog.element.addEventListener("keydown", (event) => {
    const pick = { r: random, s: specific }[letterOf(event)];
    if (!pick || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    pick();
  });
}
