/** The home screen's offer to install the app, and its word on playing offline. */

import { byId } from "../widgets/dom.ts";

type InstallPrompt = Event & { prompt(): Promise<unknown> };

/** Hidden until the browser offers to install. */
export const installButton = Object.assign(document.createElement("button"), {
  type: "button",
  className: "button quiet",
  textContent: "Install app",
  hidden: true,
});

export function offerInstall(): void {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    installButton.hidden = false;
    installButton.onclick = () => {
      installButton.hidden = true;
      void (event as InstallPrompt).prompt();
    };
  });
}

export function showOfflineReady(): void {
  document.documentElement.dataset.offline = "ready";
  byId("offline").textContent = "Ready to play offline";
}
