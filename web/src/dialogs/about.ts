/** Credits, and the licence notices that the build publishes. */

import { html } from "lit-html";
import { openDialog } from "../widgets/dialog.ts";

async function fetchNotice(name: string): Promise<Response> {
  const response = await fetch(`notices/${name}`);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

async function notices(): Promise<unknown> {
  const names: string[] = await (await fetchNotice("index.json")).json();
  return Promise.all(
    names.map(async (name) => {
      const text = await (await fetchNotice(name)).text();
      return html`<details><summary>${name.replace(".txt", "")}</summary><pre>${text}</pre></details>`;
    }),
  );
}

export function openAbout(): void {
  let shown: unknown = html`<p class="aside">Fetching the notices…</p>`;
  const dialog = openDialog({
    title: "About",
    look: "broad about",
    body: () => html`<p>
        Word Arcade brings two old Windows games, WordRace and WordStorm, to the browser. It is free
        software under the MIT licence. It has no account, no server and no tracking.
      </p>
      <p>
        The words come from SCOWL. The definitions and examples of everyday words are model-written:
        a language model wrote them for this game. Other definitions come from WordNet. The rules
        run in Python, on Pyodide. The typefaces are Fraunces and Figtree.
      </p>
      <h3>Notices</h3>
      ${shown}`,
  });
  void notices()
    .catch(() => html`<p class="problem">The notices could not be fetched. Try again online.</p>`)
    .then((content) => {
      shown = content;
      dialog.redraw();
    });
}
