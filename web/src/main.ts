/** Wires the engine, the input and the screens together. */

import { watchStorage } from "./dialogs/storage-warnings.ts";
import { ask, type EngineEvents, Refusal, startEngine } from "./engine/client.ts";
import { options, previewLook } from "./engine/options.ts";
import { today } from "./engine/stamp.ts";
import { showFailure, showProgress, showReady, showWait } from "./engine/status.ts";
import { splitAddress } from "./navigation/addresses.ts";
import { firstPaint } from "./navigation/first-paint.ts";
import { watchDate } from "./navigation/midnight.ts";
import { refreshScreen, screenIs } from "./navigation/screen.ts";
import { stylesAreWhole } from "./navigation/whole-styles.ts";
import { keepOffline, offerUpdate } from "./offline/offline.ts";
import { listenToKeys } from "./play/keys.ts";
import { paintLastBoard, pause, watchLeaving } from "./play/leaving.ts";
import { listenToPointer } from "./play/pointer.ts";
import { drawPrimer } from "./play/primer.ts";
import { drawGame, focusCover, showOpenedGame } from "./play/screen.ts";
import { fetchResult, takeReply } from "./play/updates.ts";
import { route } from "./router.ts";
import { watchHome } from "./screens/home.ts";
import { offerInstall, showOfflineReady } from "./screens/install.ts";
import { recoverGame, tick, whenGameOpens } from "./session/commands.ts";
import { game } from "./session/state.ts";
import { holdsUnsaved, recoverEntries } from "./storage/entries.ts";
import { watchForResults } from "./together/inbox.ts";
import { dialogIsOpen, watchDialogs } from "./widgets/dialog.ts";
import { byId } from "./widgets/dom.ts";
import { notify } from "./widgets/notices.ts";
// After the games' own styles, which these overrule.
import "../styles/overrides.css";

const engineEvents: EngineEvents = {
  progress(fraction) {
    showProgress(fraction);
    drawPrimer();
  },
  waiting: showWait,
  failed: showFailure,
  reply: takeReply,
  due: tick,
  lost: recoverGame,
  ready() {
    showReady();
    keepOffline({
      onReady: showOfflineReady,
      betweenGames: () => screenIs("home") && !dialogIsOpen() && !holdsUnsaved(),
    });
  },
};

function followDate(): void {
  void ask("follow_date", { today: today() });
  if (screenIs("game")) void fetchResult();
  else refreshScreen();
}

/** Opening its address again would end a game that is not being saved. */
function showRecovered(): void {
  if (options.save || !game.checkpoint) route();
}

function startBehindTheScreen(): void {
  startEngine(engineEvents);
  void recoverEntries(showRecovered);
}

function start(): void {
  // A refusal that no screen was waiting for still has something to tell the player.
  addEventListener("unhandledrejection", (event) => {
    if (!(event.reason instanceof Refusal)) return;
    event.preventDefault();
    notify(event.reason.message);
  });
  // Not hashchange, which comes a task later: a key could slip in, and go to the screen before.
  addEventListener("popstate", route);
  whenGameOpens(showOpenedGame);
  watchDialogs({
    opening: pause,
    closed() {
      focusCover();
      // A new build may be waiting for this. By the next task, whatever follows has opened.
      setTimeout(offerUpdate);
    },
  });
  watchDate(followDate);
  watchStorage(drawGame);
  watchLeaving();
  listenToKeys();
  listenToPointer();
  watchHome();
  watchForResults();
  route();
  offerInstall();
  const paintsAlone = screenIs("home") || (screenIs("game") && paintLastBoard());
  if (paintsAlone) void firstPaint().then(startBehindTheScreen);
  else startBehindTheScreen();
  byId("not-started").hidden = true;
}

// A file on disk and a sandboxed frame have no origin, and so no worker.
// rescue.js explains a page that does not start, and nothing may play behind its notice.
if (window.origin !== "null" && location.protocol !== "file:" && stylesAreWhole()) {
  // Before the body exists, so that neither the wrong screen nor the wrong theme flashes.
  document.documentElement.dataset.screen = splitAddress(location.hash).name ? "" : "home";
  previewLook();
  addEventListener("DOMContentLoaded", start);
}
