/** Beginning, leaving and recovering games. */

import { ask } from "../engine/client.ts";
import { stamp } from "../engine/stamp.ts";
import { type Action, type Kind, TITLES } from "../engine/views.ts";
import { gameName } from "../parts/format.ts";
import { askPlayer } from "../shell/dialog.ts";
import { announce, notify } from "../shell/notices.ts";
import { options } from "../shell/preferences.ts";
import { enterScreen, loadScreen, screenIs, setTitle, unlessOvertaken } from "../shell/screen.ts";
import { prepareSound } from "../shell/sound.ts";
import { drawGame, focusBoard } from "./screen.ts";
import { game, hasEnded, isCovered, phase } from "./state.ts";

/** Milliseconds: after a new board has appeared, and before anyone has read it. */
const ONCE_PAINTED = 120;

/** Shows the game that `opening` seats, at the address that it resolves to. */
export function enterGame(kind: Kind, opening: Promise<string>, replace = false): Promise<void> {
  const visit = enterScreen("game", TITLES[kind]);
  game.kind = kind;
  game.opening = true;
  return loadScreen(visit, async () => {
    const address = await opening;
    if (!visit.current || !game.board) return;
    if (address !== location.hash)
      history[replace ? "replaceState" : "pushState"](null, "", address);
    game.address = address;
    game.kind = game.board.kind;
    game.opening = false;
    setTitle(gameName(game.board));
    drawGame();
    focusBoard();
    if (!options.muted) setTimeout(prepareSound, ONCE_PAINTED);
    if (isCovered(game.board)) announce("Press Space to play.");
    else if (game.kind === "storm") act("read-word");
  });
}

export const openLink = (kind: Kind, link: string): Promise<void> =>
  enterGame(kind, ask("open_link", { link, stamp: stamp() }), true);

type Wishes = { number?: number | null; start?: boolean; abandon?: boolean };

export function newGame(
  kind: Kind,
  { number = null, start = false, abandon = false }: Wishes = {},
): void {
  void enterGame(kind, ask("new_game", { kind, number, start, abandon, stamp: stamp() }));
}

export function raceOwn(kind: Kind, ref: string): void {
  void enterGame(kind, ask("race_own", { ref, stamp: stamp() }));
}

const MOVING_ON = new Set<Action>(["space", "enter", "toggle-pause"]);
/** Keys typed behind one that may ask for a new game wait here, so that they reach that game. */
let held: Array<[Action, string]> | null = null;

export function act(action: Action, value = ""): void {
  if (held) {
    held.push([action, value]);
    return;
  }
  const now = phase();
  const movesOn = MOVING_ON.has(action) && (now === "ready" || now === "paused" || now === "over");
  if (movesOn) game.moving = true;
  if (movesOn && now === "over") held = [];
  const answered = ask("act", { action, value }).then((sequel) => {
    // Keys that were waiting behind the first to ask for a new game don't ask again.
    if (sequel && screenIs("game") && !game.opening) newGame(sequel.kind, sequel);
  });
  if (movesOn) void answered.finally(releaseKeys);
}

function releaseKeys(): void {
  const waiting = held ?? [];
  held = null;
  game.moving = false;
  for (const [action, value] of waiting) act(action, value);
}

export async function exit(how: "exit" | "save" | "drop"): Promise<void> {
  if (await ask("leave", { how })) {
    location.hash = "#/";
    return;
  }
  const answer = await askPlayer("Save this game?", "You can resume it from the home screen.", [
    ["save", "Save", "primary"],
    ["drop", "Don't save"],
    ["stay", "Cancel"],
  ]);
  if (answer && answer !== "stay") await exit(answer);
}

/** Takes up a matching unfinished game, as the original did on starting, or begins a new one. */
export async function beginStorm(): Promise<void> {
  const entrance = await unlessOvertaken(ask("enter_storm", {}));
  if (!entrance) return;
  const { kind, resume, prompt } = entrance;
  const answer =
    resume && prompt
      ? await askPlayer("Resume your game?", "You have an unfinished game of WordStorm.", [
          ["resume", "Resume", "primary"],
          ["new", "New game"],
        ])
      : resume
        ? "resume"
        : "new";
  if (answer === "resume") location.hash = resume;
  else if (answer) newGame(kind);
}

export function recoverGame(): void {
  const { board, checkpoint, kind } = game;
  // A key that the engine failed on is never answered.
  held = null;
  game.moving = false;
  if (!screenIs("game") || game.opening || !board) return;
  const here = location.hash;
  const opening = checkpoint
    ? ask("recover", { checkpoint, stamp: stamp() })
    : ask("open_link", { link: hasEnded(board) ? `#/game/${board.ref}` : here, stamp: stamp() });
  notify("The game engine stopped unexpectedly. Your game was recovered from its last move.");
  void enterGame(
    kind,
    opening.then(() => here),
  );
}
