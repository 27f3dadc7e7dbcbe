/** Adding results: pasted, dropped or chosen as files. The engine finds and judges them. */

import { html, nothing, type TemplateResult } from "lit-html";
import { ask, Refusal } from "../engine/client.ts";
import { stamp } from "../engine/stamp.ts";
import { type Arrival, PASTE_LIMIT } from "../generated/views.ts";
import { address } from "../navigation/addresses.ts";
import { refreshScreen, screenIs } from "../navigation/screen.ts";
import { dialogIsOpen, openDialog } from "../widgets/dialog.ts";
import { fieldOf } from "../widgets/dom.ts";
import { count, whole } from "../widgets/format.ts";

type Tally = { arrivals: Arrival[]; unusable: Array<{ after: string; why: string }> };
type Source = string | File[];

const NONE_FOUND =
  "No result was found there. A result is a link with “#/result/” or “#/challenge/” in it.";
const MOST_REASONS = 20;

async function textOf(source: Source): Promise<string> {
  const size =
    typeof source === "string" ? source.length : source.reduce((sum, file) => sum + file.size, 0);
  if (size > PASTE_LIMIT)
    throw new Refusal(`That is over ${PASTE_LIMIT / 1e6} MB. Add it a part at a time.`);
  if (typeof source === "string") return source;
  // The full stop ends a link that its file has cut off.
  return (await Promise.all(source.map((file) => file.text()))).join(".\n");
}

export const renaming = ({ name, listedAs }: Arrival): string =>
  listedAs && name ? `The result sent as “${name}” is already there as “${listedAs}”.` : "";

function summary({ arrivals, unusable }: Tally, close: () => void): TemplateResult {
  const added = arrivals.filter(({ outcome }) => outcome === "added").length;
  const boards = new Map(arrivals.map(({ board, title }) => [board, title]));
  const notes = [
    ...unusable.map(
      ({ after, why }) => html`${after ? html`After “<bdi>${after}</bdi>”: ` : nothing}${why}`,
    ),
    ...new Set(arrivals.map(renaming).filter(Boolean)),
  ];
  const boardButton = ([board, title]: [string, string]): TemplateResult =>
    html`<a class="button ${boards.size === 1 ? "primary" : ""}" href=${address.board(board)} @click=${close}><bdi>${boards.size === 1 ? "See the scoreboard" : title}</bdi></a>`;
  return html`<p class="success" data-testid="arrivals">
      ${count(added, "result")} added, ${whole(arrivals.length - added)} already there, ${whole(unusable.length)} unusable.
    </p>
    <ul class="reasons aside">
      ${notes.slice(0, MOST_REASONS).map((note) => html`<li>${note}</li>`)}
    </ul>
    ${notes.length > MOST_REASONS ? html`<details><summary>${whole(notes.length - MOST_REASONS)} more</summary><ul class="reasons aside">${notes.slice(MOST_REASONS).map((note) => html`<li>${note}</li>`)}</ul></details>` : nothing}
    <div class="actions">${Array.from(boards, boardButton)}</div>`;
}

/** Takes whatever is pasted or dropped in while the dialog is open. */
let takeIn: ((source: Source) => void) | null = null;

export function openInbox(): void {
  let report: unknown = nothing;
  let work = Promise.resolve();
  const show = (content: unknown): void => {
    report = content;
    dialog.redraw();
  };
  const offerOtherLink = async (text: string): Promise<void> => {
    const link = await ask("pasted_address", { text }).catch(() => "");
    show(html`<p class="problem">${NONE_FOUND}</p>
      ${link ? html`<p><a class="button" href=${link} @click=${dialog.close}>Open the link that is there</a></p>` : nothing}`);
  };
  const judge = async (source: Source): Promise<void> => {
    show(html`<label class="usage">Looking for results <progress></progress></label>`);
    const text = await textOf(source);
    const found = await ask("find_results", { text });
    if (!found.length) return offerOtherLink(text);
    const tally: Tally = { arrivals: [], unusable: [] };
    for (const [at, { link, after }] of found.entries()) {
      show(
        html`<label class="usage" aria-live="off">Checking ${at + 1} of ${whole(found.length)} <progress max=${found.length} value=${at}></progress></label>`,
      );
      await ask("receive_result", { link, stamp: stamp() }).then(
        (arrival) => tally.arrivals.push(arrival),
        (refusal: Refusal) => tally.unusable.push({ after, why: refusal.message }),
      );
    }
    await refreshScreen();
    show(summary(tally, dialog.close));
  };
  const take = (source: Source): void => {
    work = work
      .then(() => judge(source))
      .catch((error: Error) =>
        show(
          html`<p class="problem">${error instanceof Refusal ? error.message : "That file can't be read."}</p>`,
        ),
      );
  };
  const box = (): HTMLTextAreaElement =>
    dialog.element.querySelector("textarea") as HTMLTextAreaElement;
  const addTyped = (): void => {
    if (box().value) take(box().value);
    else box().focus();
    box().value = "";
  };
  const picked = (event: Event): void => {
    const files = [...(fieldOf(event).files ?? [])];
    fieldOf(event).value = "";
    if (files.length) take(files);
  };
  const dialog = openDialog({
    title: "Add results",
    look: "inbox",
    closed: () => {
      takeIn = null;
    },
    body: () => html`<label class="field">
        Paste one result, or a whole chat or mail thread
        <textarea rows="3" autofocus placeholder="Every result in it will be found"></textarea>
      </label>
      <div class="actions">
        <button type="button" class="button" @click=${addTyped}>Add</button>
        <button type="button" class="button" @click=${() => dialog.element.querySelector("input")?.click()}>Choose files</button>
      </div>
      <div class="stack" role="status">${report}</div>
      <input type="file" multiple hidden @change=${picked} />`,
  });
  takeIn = take;
}

const showsResults = (): boolean =>
  screenIs("page") && !dialogIsOpen() && !!document.querySelector(".takes-results");

/** A paste never enters the text box, since laying out a long chat would freeze the page. */
export function watchForResults(): void {
  const accept = (event: Event, data: DataTransfer | null): void => {
    if (!data || !(takeIn || showsResults())) return;
    event.preventDefault();
    if (event.type === "dragover") return;
    if (!takeIn) openInbox();
    takeIn?.(
      data.getData("text/plain") && !data.files.length
        ? data.getData("text/plain")
        : [...data.files],
    );
  };
  addEventListener("paste", (event) => accept(event, event.clipboardData));
  addEventListener("dragover", (event) => accept(event, event.dataTransfer));
  addEventListener("drop", (event) => accept(event, event.dataTransfer));
}
