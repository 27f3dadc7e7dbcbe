/** A game's Options. Changes take effect only through the main button, Enter or a Play button. */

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

/** Before any game; before the first move, when OK deals the game again; or at any other time. */
type OpenedWhen = "starting" | "redealing" | "playing";

const withFields = (groups: FieldGroup[], prominent: boolean): FieldGroup[] =>
  groups
    .map((group) => ({
      ...group,
      fields: group.fields.filter((one) => one.prominent === prominent),
    }))
    .filter(({ fields }) => fields.length);

export async function openOptions(kind: Kind, moment: OpenedWhen): Promise<void> {
  const form = await unlessOvertaken(ask("options_form", { kind }));
  if (!form || dialogIsOpen()) return;
  const starting = moment === "starting";
  const changes: Partial<Options> = starting ? form.beginsThisGame : {};
  const wasRunning = screenIs("game") && game.board?.phase === "running" && game.board.clocked;
  const goOn = (): void => {
    if (wasRunning) void act("toggle-pause");
  };
  const afterwards = {
    starting: () => begin(kind, true),
    redealing: () => newGame(kind, { number: game.board?.number }),
    playing: goOn,
  };
  const [first, folded] = [withFields(form.groups, true), withFields(form.groups, false)];

  const body = (dialog: Dialog): TemplateResult => {
    const fields: Form = {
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
    const confirm = accept(afterwards[moment]);
    const confirmOnEnter = (event: KeyboardEvent): void => {
      if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
      event.preventDefault();
      confirm();
    };
    const cancel = (): void => {
      dialog.close();
      goOn();
    };
    const playButton = ({ kind: own, title }: FieldGroup): unknown =>
      own
        ? html`<button type="button" class="button" @click=${accept(() => newGame(own))}>Play ${title.toLowerCase()}</button>`
        : nothing;
    return html`<div class="option-groups" @keydown=${confirmOnEnter}>
        ${first.map((group) => fieldGroup(fields, group))}
        <details ?open=${!first.length}>
          <summary>More options</summary>
          ${folded.map((group) => fieldGroup(fields, group, playButton(group)))}
        </details>
      </div>
      <div class="actions footer">
        <button type="button" class="button primary" autofocus @click=${confirm}>${starting ? "Begin" : "OK"}</button>
        <button type="button" class="button quiet" @click=${cancel}>${starting ? "Exit" : "Cancel"}</button>
        <button type="button" class="button quiet" @click=${() => openHelp("options")}>Help</button>
      </div>`;
  };
  openDialog({ title: `${GAMES[kind].familyTitle} options`, body, dismissed: goOn });
}

/** A first game's settings, in one line until its first move. */
export const settingsLine = (kind: Kind, settings: string): unknown =>
  settings
    ? html`<p class="settings-line" data-testid="settings">
        <span>${settings}</span>
        <button type="button" class="link" @click=${() => openOptions(kind, "redealing")}>Change</button>
      </p>`
    : nothing;
