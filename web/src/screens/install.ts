/** Installing the app, what an installed app lacks, and the word on playing offline. */

import { html } from "lit-html";
import { backUpButton, openData } from "../dialogs/data.ts";
import { openPaste } from "../dialogs/paste.ts";
import { screenIs } from "../navigation/screen.ts";
import { recall } from "../storage/storage.ts";
import { openDialog } from "../widgets/dialog.ts";
import { byId } from "../widgets/dom.ts";
import { dismissNotice, notify } from "../widgets/notices.ts";

type InstallPrompt = Event & { prompt(): Promise<unknown> };

/** Safari has no install prompt, and gives an installed app a storage of its own. */
const ON_APPLE = "standalone" in navigator || /iPhone|iPad/.test(navigator.userAgent);
const INSTALLED =
  matchMedia("(display-mode: standalone)").matches ||
  ("standalone" in navigator && navigator.standalone === true);

/** Offers to install where that is possible. In the installed app, it opens a link instead. */
export const installButton = Object.assign(document.createElement("button"), {
  type: "button",
  className: "button quiet",
  textContent: INSTALLED ? "Open a link" : "Install app",
  hidden: !(INSTALLED || ON_APPLE),
  onclick: INSTALLED ? openPaste : explainInstalling,
});

function explainInstalling(): void {
  openDialog({
    title: "Install app",
    look: "slim",
    body: () => html`<p>The installed app starts empty, so take your games along in a backup.</p>
      <ol class="steps">
        <li>${backUpButton()}</li>
        <li><b>Install:</b> choose Share, then Add to Home Screen (on a Mac, Add to Dock).</li>
        <li><b>Restore:</b> in the app, choose Your data, then Restore, and pick the backup.</li>
      </ol>
      <p class="aside">
        Links from friends will still open in the browser. To play one in the app, copy it and
        choose Open a link there.
      </p>`,
  });
}

export function offerInstall(): void {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    installButton.hidden = false;
    installButton.onclick = () => {
      installButton.hidden = true;
      void (event as InstallPrompt).prompt();
    };
  });
  // A first move stores the options, so an app without them has never been played in.
  if (INSTALLED && ON_APPLE && screenIs("home") && !recall("options")) {
    const text = "Played in the browser before? Back up there, then restore here.";
    const run = (): void => {
      dismissNotice(text);
      void openData();
    };
    notify(text, { stays: true, action: { label: "Your data", run } });
  }
}

export function showOfflineReady(): void {
  document.documentElement.dataset.offline = "ready";
  byId("offline").textContent = "Ready to play offline";
}
