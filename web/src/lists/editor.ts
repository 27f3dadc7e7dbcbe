/** The screen on which a word list is written. Every change is kept at once. */

import "./lists.css";
import { html, nothing, type TemplateResult } from "lit-html";
import { openLinkWithCode } from "../dialogs/share.ts";
import { ask, Refusal } from "../engine/client.ts";
import { stamp } from "../engine/stamp.ts";
import {
  type Draft,
  type Field,
  LIST_LIMITS,
  type Preview,
  type WayToPlay,
} from "../generated/views.ts";
import { address } from "../navigation/addresses.ts";
import { drawPage, enterScreen, loadScreen } from "../navigation/screen.ts";
import { playList } from "../session/commands.ts";
import { confirmed } from "../widgets/dialog.ts";
import { fieldOf } from "../widgets/dom.ts";
import { previewOf } from "./preview.ts";

type Change = (changes: Partial<Draft>) => void;

const { words: MOST, shortest, longest, title: LONGEST_TITLE } = LIST_LIMITS;
const EXAMPLE = "because\nisland - land with water all round\nrhythm";
const SHARING = html`<p>Whoever opens this plays your list as it is now. The words don't show in the link.</p>`;

const wordFields = (draft: Draft, { title, paired }: Preview, change: Change): TemplateResult =>
  html`<label class="field">
      Name of the list
      <input
        type="text"
        dir="auto"
        maxlength=${LONGEST_TITLE}
        placeholder=${title}
        value=${draft.name}
        @input=${(event: Event) => change({ name: fieldOf(event).value })}
      />
    </label>
    <label class="field">
      Words, with clues if you like
      <textarea
        rows="9"
        autocapitalize="off"
        autocorrect="off"
        spellcheck="false"
        placeholder=${EXAMPLE}
        .defaultValue=${draft.text}
        @input=${(event: Event) => change({ text: fieldOf(event).value })}
      ></textarea>
    </label>
    ${
      paired === null
        ? nothing
        : html`<label class="choice">
            <input type="checkbox" .checked=${paired} @change=${(event: Event) => change({ paired: fieldOf(event).checked })} />
            Each line is one word, then its clue
          </label>`
    }`;

function howToPlay(ways: WayToPlay[], draft: Draft, change: Change): TemplateResult {
  const rule = ({ name, label, choices }: Field): TemplateResult =>
    html`<label class="field">
      ${label}
      <select @change=${(event: Event) => change({ rules: { ...draft.rules, [name]: Number(fieldOf(event).value) } })}>
        ${choices.map(({ value, label }) => html`<option value=${value} ?selected=${value === draft.rules[name]}>${label}</option>`)}
      </select>
    </label>`;
  return html`<fieldset>
    <legend>How it is played</legend>
    <div class="choices">
      ${ways.map(
        ({ kind, title }) => html`<label class="choice">
          <input type="radio" name="way" .checked=${kind === draft.kind} @change=${() => change({ kind })} />
          ${title}
        </label>`,
      )}
    </div>
    <div class="rules">${ways.find(({ kind }) => kind === draft.kind)?.rules.map(rule)}</div>
  </fieldset>`;
}

async function remove(id: string, title: string): Promise<void> {
  const question = `“${title}” will be lost. Links that you have sent, and results, still open.`;
  if (!(await confirmed("Delete this list?", question, "Delete"))) return;
  await ask("remove_list", { list_id: id });
  location.replace(address.together);
}

export function showListEditor(id: string): Promise<void> {
  const visit = enterScreen("page", "Word list");
  return loadScreen(visit, async () => {
    let { draft, preview, ways } = await ask("list_form", { list_id: id });
    /** Settles once the engine has the latest draft. Keys typed meanwhile share one request. */
    let saving: Promise<void> | null = null;

    const save = async (): Promise<void> => {
      const sent = draft;
      try {
        preview = await ask("edit_list", { list_id: id, draft, stamp: stamp() });
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        preview = { ...preview, words: [], leftOut: [], problem: error.message, link: "" };
      }
      if (sent !== draft) return save();
      saving = null;
      draw();
    };
    const change: Change = (changes) => {
      draft = { ...draft, ...changes };
      saving ??= save();
    };
    const withLink = (label: string, look: string, use: (link: string) => void): TemplateResult => {
      const run = async (): Promise<void> => {
        await saving;
        if (preview.link && visit.current) use(preview.link);
      };
      return html`<button type="button" class="button ${look}" aria-disabled=${!preview.link} @click=${run}>${label}</button>`;
    };
    const draw = (): void => {
      if (!visit.current) return;
      const isKept = Boolean(draft.text.trim() || draft.name.trim());
      drawPage(
        "Word list",
        `Up to ${MOST} words of ${shortest} to ${longest} letters. It is kept as you type.`,
        html`<div class="stack">${wordFields(draft, preview, change)}</div>
          ${previewOf(preview)}
          <div class="stack">
            ${howToPlay(ways, draft, change)}
            <div class="actions">
              ${withLink("Link and QR code", "primary", (link) => openLinkWithCode(preview.title, SHARING, link))}
              ${withLink("Play", "", playList)}
              <a class="button" href=${address.together}>Done</a>
              ${isKept ? html`<button type="button" class="button quiet" @click=${() => remove(id, preview.title)}>Delete</button>` : nothing}
            </div>
          </div>`,
        "list-editor",
      );
    };
    draw();
  });
}
