/** A game's Options. Changes take effect only through Begin, OK or a Play button. */

import { html, nothing, type TemplateResult } from "lit-html";
import { type Form, fieldGroup } from "../dialogs/fields.ts";
import { ask } from "../engine/client.ts";
import { choose, options } from "../engine/options.ts";
import { type FieldGroup, GAMES, type Kind, type Options } from "../generated/views.ts";
import { screenIs, unlessOvertaken } from "../navigation/screen.ts";
import { act, begin, newGame } from "../session/commands.ts";
import { game } from "../session/state.ts";
import { type Dialog, dialogIsOpen, openDialog } from "../widgets/dialog.ts";
import { openHelp } from "./help.ts";

export async function openOptions(kind: Kind, moment: "starting" | "playing"): Promise<void> {
  const groups = await unlessOvertaken(ask("options_form", { kind }));
  if (!groups || dialogIsOpen()) return;
  const changes: Partial<Options> = {};
  const wasRunning = screenIs("game") && GAMES[kind].clocked && game.board?.phase === "running";
  const goOn = (): void => {
    if (wasRunning) act("toggle-pause");
  };
  const body = (dialog: Dialog): TemplateResult => {
    const form: Form = {
      values: { ...options, ...changes },
      change(change) {
        Object.assign(changes, change);
        dialog.redraw();
      },
    };
    const accept = (then: () => unknown) => (): void => {
      void choose(changes);
      dialog.close();
      then();
    };
    const cancel = (): void => {
      dialog.close();
      goOn();
    };
    const starting = moment === "starting";
    const playButton = ({ kind: own, title }: FieldGroup): unknown =>
      own
        ? html`<button type="button" class="button" @click=${accept(() => newGame(own))}>Play ${title.toLowerCase()}</button>`
        : nothing;
    return html`<div class="option-groups">
        ${groups.map((group) => fieldGroup(form, group, playButton(group)))}
      </div>
      <div class="actions footer">
        <button type="button" class="button primary" autofocus @click=${accept(starting ? () => begin(kind) : goOn)}>
          ${starting ? "Begin" : "OK"}
        </button>
        <button type="button" class="button" @click=${cancel}>${starting ? "Exit" : "Cancel"}</button>
        <button type="button" class="button quiet" @click=${() => openHelp(GAMES[kind].family[0])}>Help</button>
      </div>`;
  };
  openDialog({ title: `${GAMES[kind].familyTitle} options`, look: "broad", body, dismissed: goOn });
}
