/** WordRace's Game Report, on screen and on paper. */

import { html, nothing, render, type TemplateResult } from "lit-html";
import { wordList } from "../../dialogs/definition.ts";
import { nameField } from "../../dialogs/fields.ts";
import { ask } from "../../engine/client.ts";
import { choose, options } from "../../engine/options.ts";
import type { Report } from "../../generated/views.ts";
import { unlessOvertaken } from "../../navigation/screen.ts";
import { hasKeys } from "../../widgets/device.ts";
import { dialogIsOpen, openDialog } from "../../widgets/dialog.ts";
import { byId } from "../../widgets/dom.ts";
import { figures } from "../../widgets/figures.ts";

const none = html`<p class="aside">None</p>`;

const statistics = ({ sections }: Report): TemplateResult =>
  html`<div class="report-sections">
    ${sections.map(({ title, lines }) => html`<section><h3>${title}</h3>${figures(lines, "ledger")}</section>`)}
  </div>`;

const words = (report: Report): TemplateResult =>
  html`<h3>Correctly spelled words</h3>
    ${report.words.length ? wordList(report.words) : none}
    <h3>Misspelled words</h3>
    ${report.misses.length ? wordList(report.misses) : none}`;

export async function openReport(): Promise<void> {
  const report = await unlessOvertaken(ask("report", {}));
  if (!report || dialogIsOpen()) return;
  let { name } = options;
  let withWords = true;
  // Paper has its own copy, since a modal dialog prints as one clipped page.
  const layOutPaper = (): void => {
    const sheet = html`<h1>WordRace Game Report</h1>
      <p class="player">${name}</p>
      ${statistics(report)}${withWords ? words(report) : nothing}`;
    render(sheet, byId("paper"));
  };
  const rename = async (typed: string): Promise<void> => {
    await choose({ name: typed });
    // As the engine has cleaned it.
    name = options.name;
    layOutPaper();
  };
  const scope = (label: string, includesWords: boolean): TemplateResult => {
    const pick = (): void => {
      withWords = includesWords;
      layOutPaper();
    };
    return html`<label class="choice">
      <input type="radio" name="scope" .checked=${withWords === includesWords} @change=${pick} />${label}
    </label>`;
  };
  layOutPaper();
  openDialog({
    title: "Game Report",
    look: "broad",
    closed: () => render(nothing, byId("paper")),
    body: () => html`<div class="print-bar">
        ${nameField(name, rename, hasKeys())}
        <div role="radiogroup" aria-label="What to print">
          ${scope("Statistics only", false)}${scope("Statistics and words", true)}
        </div>
        <button type="button" class="button primary" @click=${() => print()}>Print</button>
      </div>
      ${statistics(report)}${words(report)}`,
  });
}
