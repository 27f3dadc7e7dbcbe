/** The home screen's offer to install the app, and its word on playing offline. */

import { byId } from "../parts/dom.ts";

type InstallPrompt = Event & { prompt(): Promise<unknown> };

export function offerInstall(): void {
  const button = byId("install");
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    button.hidden = false;
    button.onclick = () => {
      button.hidden = true;
      void (event as InstallPrompt).prompt();
    };
  });
}

export function showOfflineReady(): void {
  document.documentElement.dataset.offline = "ready";
  byId("offline").textContent = "Ready to play offline";
}
