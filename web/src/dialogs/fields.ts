/** Form fields, drawn from the engine's tables of settings. */

import { html, nothing, type TemplateResult } from "lit-html";
import { type Field, type FieldGroup, LONGEST_NAME, type Options } from "../generated/views.ts";
import { fieldOf } from "../widgets/dom.ts";

/** Where fields read their values, and where they send changes. */
export type Form = { values: Options; change(changes: Partial<Options>): void };

const current = ({ values }: Form, name: string): unknown => values[name as keyof Options];

const checkbox = (form: Form, { name, label, needs, note }: Field): TemplateResult =>
  html`<label class="choice">
    <input
      type="checkbox"
      aria-describedby=${note ? `note-${name}` : nothing}
      .checked=${current(form, name)}
      ?disabled=${needs !== "" && !current(form, needs)}
      @change=${(event: Event) => form.change({ [name]: fieldOf(event).checked })}
    />
    ${label}
  </label>`;

const radios = (form: Form, { name, choices }: Field): TemplateResult =>
  html`<div class="choices">
    ${choices.map(
      ({ value, label }) => html`<label class="choice">
        <input
          type="radio"
          name=${name}
          .checked=${current(form, name) === value}
          @change=${() => form.change({ [name]: value })}
        />
        ${label}
      </label>`,
    )}
  </div>`;

function slider(form: Form, { name, label, choices, ends }: Field): TemplateResult {
  const chosen = choices.find(({ value }) => value === current(form, name));
  return html`<div class="slider">
      <label for="slider-${name}">${label}</label>
      <span class="meaning">${chosen?.label}</span>
      <input
        id="slider-${name}"
        type="range"
        min=${choices[0]?.value}
        max=${choices.at(-1)?.value}
        .value=${String(chosen?.value)}
        aria-valuetext=${chosen?.label}
        @input=${(event: Event) => form.change({ [name]: fieldOf(event).valueAsNumber })}
      />
      ${ends.map((end) => html`<small aria-hidden="true">${end}</small>`)}
    </div>
    ${chosen?.example ? html`<p class="examples" data-testid="examples">Such as <span translate="no">${chosen.example}</span></p>` : nothing}`;
}

function field(form: Form, setting: Field): TemplateResult {
  const type = typeof current(form, setting.name);
  const draw = type === "boolean" ? checkbox : type === "number" ? slider : radios;
  return html`${draw(form, setting)}${setting.note ? html`<p class="aside note ${type}" id="note-${setting.name}">${setting.note}</p>` : nothing}`;
}

export const fieldGroup = (
  form: Form,
  { title, fields }: FieldGroup,
  after?: unknown,
): TemplateResult =>
  html`<fieldset>
    <legend>${title}</legend>
    ${fields.map((setting) => field(form, setting))}${after}
  </fieldset>`;

export const nameField = (
  name: string,
  change: (name: string) => void,
  focused = false,
): TemplateResult =>
  html`<label class="field">
    Your name
    <input
      type="text"
      autocomplete="name"
      ?autofocus=${focused}
      maxlength=${LONGEST_NAME}
      value=${name}
      @input=${(event: Event) => change(fieldOf(event).value)}
    />
  </label>`;
