/** Wires the engine, the input and the screens together. */

import { type EngineEvents, Refusal, startEngine } from "./engine/client.ts";
import { showFailure, showProgress, showReady } from "./engine/status.ts";
import { recoverGame } from "./game/flow.ts";
import { paintLastBoard, watchLeaving } from "./game/leaving.ts";
import { takeReply } from "./game/updates.ts";
import { listenToKeys } from "./input/keys.ts";
import { listenToPointer } from "./input/pointer.ts";
import { keepOffline } from "./offline/offline.ts";
import { byId } from "./parts/dom.ts";
import { listenToHome } from "./screens/home.ts";
import { dialogIsOpen } from "./shell/dialog.ts";
import { firstPaint } from "./shell/first-paint.ts";
import { offerInstall, showOfflineReady } from "./shell/install.ts";
import { notify } from "./shell/notices.ts";
import { previewLook } from "./shell/preferences.ts";
import { route } from "./shell/router.ts";
import { screenIs } from "./shell/screen.ts";
import { holdsUnsaved } from "./storage/storage.ts";
import { watchStorage } from "./storage/warnings.ts";

const engineEvents: EngineEvents = {
  progress: showProgress,
  failed: showFailure,
  reply: takeReply,
  lost: recoverGame,
  ready() {
    showReady();
    keepOffline({
      onReady: showOfflineReady,
      betweenGames: () => screenIs("home") && !dialogIsOpen() && !holdsUnsaved(),
    });
  },
};

function start(): void {
  // A refusal that no screen was waiting for still has something to tell the player.
  addEventListener("unhandledrejection", (event) => {
    if (!(event.reason instanceof Refusal)) return;
    event.preventDefault();
    notify(event.reason.message);
  });
  // Not hashchange, which comes a task later: a key could slip in, and go to the screen before.
  addEventListener("popstate", route);
  watchStorage();
  watchLeaving();
  listenToKeys();
  listenToPointer();
  listenToHome();
  offerInstall();
  route();
  const paintsAlone = screenIs("home") || (screenIs("game") && paintLastBoard());
  if (paintsAlone) void firstPaint().then(() => startEngine(engineEvents));
  else startEngine(engineEvents);
}

function explainFileAddress(): void {
  byId("from-file").hidden = false;
  byId("home").hidden = true;
}

// Before the body exists, so that neither the wrong screen nor the wrong theme flashes.
document.documentElement.dataset.screen = /^#\/./.test(location.hash) ? "" : "home";
previewLook();
addEventListener("DOMContentLoaded", location.protocol === "file:" ? explainFileAddress : start);
