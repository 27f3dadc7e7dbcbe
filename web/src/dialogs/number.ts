/** The form that asks for a game's number. */

import { html } from "lit-html";
import { ask, Refusal } from "../engine/client.ts";
import { HIGHEST_NUMBER, type Kind } from "../generated/views.ts";
import { newGame } from "../session/commands.ts";
import { openDialog } from "../widgets/dialog.ts";
import { whole } from "../widgets/format.ts";

/** With `start`, a clocked game begins at once. */
export function openNumberForm(kind: Kind, title = "Play a game by number", start = false): void {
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
      if (dialog.element.open) newGame(kind, { number, start });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problem = error.message;
      asking = false;
      dialog.redraw();
    }
  };
  const dialog = openDialog({
    title,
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
