/** Form fields bound to options. */

import { html, type TemplateResult } from "lit-html";
import { LONGEST_NAME, type Options } from "../engine/views.ts";
import { fieldOf } from "../parts/dom.ts";

type Flag = {
  [Name in keyof Options]: Options[Name] extends boolean ? Name : never;
}[keyof Options];

/** Where fields read their values, and where they send changes. */
export type Form = { values: Options; change(changes: Partial<Options>): void };

export const checkbox = (form: Form, name: Flag, label: string, off = false): TemplateResult =>
  html`<label class="choice">
    <input
      type="checkbox"
      .checked=${form.values[name]}
      ?disabled=${off}
      @change=${(event: Event) => form.change({ [name]: fieldOf(event).checked })}
    />
    ${label}
  </label>`;

export const radios = <Name extends "games" | "theme" | "keyboard">(
  form: Form,
  name: Name,
  labels: Record<Options[Name], string>,
): TemplateResult =>
  html`<div class="choices">
    ${Object.entries(labels).map(
      ([value, label]) => html`<label class="choice">
        <input
          type="radio"
          name=${name}
          .checked=${form.values[name] === value}
          @change=${() => form.change({ [name]: value })}
        />
        ${label}
      </label>`,
    )}
  </div>`;

type Scale = { label: string; most: number; ends: [string, string]; meaning: string };

export const slider = (
  form: Form,
  name: "lengths" | "levels" | "slow",
  { label, most, ends, meaning }: Scale,
): TemplateResult =>
  html`<div class="slider">
    <label for="slider-${name}">${label}</label>
    <span class="meaning">${meaning}</span>
    <input
      id="slider-${name}"
      type="range"
      min="1"
      max=${most}
      .value=${String(form.values[name])}
      aria-valuetext=${meaning}
      @input=${(event: Event) => form.change({ [name]: fieldOf(event).valueAsNumber })}
    />
    <small aria-hidden="true">${ends[0]}</small><small aria-hidden="true">${ends[1]}</small>
  </div>`;

export const savingFields = (form: Form): TemplateResult =>
  html`<fieldset>
    <legend>Unfinished games</legend>
    ${checkbox(form, "save", "Save unfinished games")}
    ${checkbox(form, "promptSave", "Prompt before saving", !form.values.save)}
    ${checkbox(form, "promptResume", "Prompt before resuming")}
  </fieldset>`;

export const nameField = (name: string, change: (name: string) => void): TemplateResult =>
  html`<label class="field">
    Your name
    <input
      type="text"
      autocomplete="name"
      maxlength=${LONGEST_NAME}
      value=${name}
      @input=${(event: Event) => change(fieldOf(event).value)}
    />
  </label>`;
