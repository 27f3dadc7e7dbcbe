/** WordRace's menu for a new game. */

import { html } from "lit-html";
import { keyHint } from "../../boards/controls.ts";
import { letterOf } from "../../boards/keymap.ts";
import { openNumberForm } from "../../dialogs/number.ts";
import { newGame } from "../../session/commands.ts";
import { openDialog } from "../../widgets/dialog.ts";

const openSequenceForm = (): void => openNumberForm("race", "Specific game number", true);

export function openPlayMenu(): void {
  const random = (): void => newGame("race", { start: true });
  const specific = (): void => {
    dialog.close();
    openSequenceForm();
  };
  const dialog = openDialog({
    title: "New game",
    look: "slim",
    body: () => html`<div class="menu">
      <button type="button" class="button quiet" autofocus aria-keyshortcuts="R" @click=${random}>
        Random game${keyHint("R")}
      </button>
      <button type="button" class="button quiet" aria-keyshortcuts="S" @click=${specific}>
        Specific game number${keyHint("S")}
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
