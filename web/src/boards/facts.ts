/** The labelled lines of a review's card. */

import { html, type TemplateResult } from "lit-html";

export const fact = (label: string, content: unknown): TemplateResult =>
  html`<div><dt>${label}</dt><dd>${content}</dd></div>`;
