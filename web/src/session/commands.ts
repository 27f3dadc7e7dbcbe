/** Beginning, playing, leaving and recovering games. */

import { ask, Refusal } from "../engine/client.ts";
import { stamp } from "../engine/stamp.ts";
import { type Action, GAMES, type Kind, STORED_GAME, USUAL_LIST_KIND } from "../generated/views.ts";
import { address, kindIn } from "../navigation/addresses.ts";
import {
  enterScreen,
  loadScreen,
  screenIs,
  setTitle,
  unlessOvertaken,
} from "../navigation/screen.ts";
import { askPlayer } from "../widgets/dialog.ts";
import { gameName } from "../widgets/format.ts";
import { notify } from "../widgets/notices.ts";
import { type Board, game, hasEnded, knownPhase } from "./state.ts";

let onOpened: (board: Board) => void = () => {};

export function whenGameOpens(listener: typeof onOpened): void {
  onOpened = listener;
}

type Position = { ref: string; move: number; time: number };

/** Shows the game that a command is opening. `request` resolves to the game's address. */
export function enterGame(
  kind: Kind,
  request: Promise<string>,
  replace = false,
  triedFrom?: Position,
): Promise<void> {
  const visit = enterScreen("game", GAMES[kind].title);
  game.kind = kind;
  game.loading = true;
  return loadScreen(visit, async () => {
    const hash = await request;
    if (!visit.current || !game.board) return;
    // The ref lets a reload tell this tab's game from another tab's at the same address.
    const write = replace || hash === location.hash ? "replaceState" : "pushState";
    history[write]({ ref: game.board.ref, triedFrom }, "", hash);
    game.kind = game.board.kind;
    game.loading = false;
    setTitle(gameName(game.board));
    onOpened(game.board);
  });
}

const askToTry = (position: Position): Promise<string> =>
  ask("try_from", { ...position, stamp: stamp() });

export function tryFrom(kind: Kind, position: Position): void {
  void enterGame(kind, askToTry(position), false, position);
}

export function openLink(kind: Kind, link: string): Promise<void> {
  const { ref, triedFrom }: { ref?: string; triedFrom?: Position } = history.state ?? {};
  // Back and Forward can lead to a game that was left unsaved, which is no mistake of the player's.
  const ifGone = (error: unknown): Promise<string> => {
    const wasOpenHere = ref && link.startsWith(STORED_GAME) && link === location.hash;
    if (!wasOpenHere || !(error instanceof Refusal)) throw error;
    if (triedFrom) return askToTry(triedFrom);
    location.replace(address.home);
    notify(error.message);
    return Promise.resolve(address.home);
  };
  const request = ask("open_link", { link, stamp: stamp() }).catch(ifGone);
  return enterGame(kind, request, true, triedFrom);
}

type NewGame = { number?: number | null; start?: boolean; abandon?: boolean };

export function newGame(
  kind: Kind,
  { number = null, start = false, abandon = false }: NewGame = {},
): void {
  void enterGame(kind, ask("new_game", { kind, number, start, abandon, stamp: stamp() }));
}

export function playAgain(kind: Kind): void {
  void enterGame(kind, ask("play_again", { stamp: stamp() }));
}

export function raceOwn(kind: Kind, ref: string): void {
  void enterGame(kind, ask("race_own", { ref, stamp: stamp() }));
}

export function playEvent(kind: Kind, link: string): void {
  void enterGame(kind, ask("play_event", { link, stamp: stamp() }));
}

export function playList(link: string): void {
  void enterGame(kindIn(link), ask("play_list", { link, stamp: stamp() }));
}

export function practise(): void {
  void enterGame(USUAL_LIST_KIND, ask("practise", { stamp: stamp() }));
}

export async function act(action: Action, value = "", foreseen = false): Promise<void> {
  // A key can begin another game only once this one has ended.
  const takes = { action, value, stamp: knownPhase() === "running" ? null : stamp() };
  game.unanswered += 1;
  const nextGame = await ask("act", takes, { quiet: true, foreseen }).finally(() => {
    game.unanswered -= 1;
  });
  const stillHere = screenIs("game") && !game.loading;
  if (nextGame && stillHere) void enterGame(game.kind, Promise.resolve(nextGame));
}

export function tick(): void {
  void ask("tick", {}, { quiet: true });
}

export async function exit(how: "exit" | "save" | "drop"): Promise<void> {
  const onward = await ask("leave", { how });
  if (onward) {
    location.hash = onward;
    return;
  }
  const answer = await askPlayer("Save this game?", "You can resume it from the home screen.", [
    ["save", "Save", "primary"],
    ["drop", "Don't save"],
    ["stay", "Cancel"],
  ]);
  if (answer && answer !== "stay") await exit(answer);
}

/** Takes up the unfinished game that the engine offers, or begins a new one. */
export async function begin(kind: Kind, byOptions = false): Promise<void> {
  const offer = await unlessOvertaken(ask("game_to_begin", { kind, by_options: byOptions }));
  if (!offer) return;
  let answer: "resume" | "new" | null = offer.resume ? "resume" : "new";
  if (offer.resume && offer.prompt) {
    const question = `You have an unfinished game of ${GAMES[kind].familyTitle}.`;
    answer = await askPlayer("Resume your game?", question, [
      ["resume", "Resume", "primary"],
      ["new", "New game"],
    ]);
  }
  if (answer === "resume") location.hash = offer.resume;
  else if (answer) newGame(offer.kind);
}

export function recoverGame(): void {
  const { board, checkpoint, kind } = game;
  if (!screenIs("game") || game.loading || !board) return;
  const here = location.hash;
  const link = hasEnded(board) ? address.storedGame(board.ref) : here;
  const request = checkpoint
    ? ask("recover", { checkpoint, stamp: stamp() })
    : ask("open_link", { link, stamp: stamp() });
  notify("The game engine stopped unexpectedly. Your game was recovered from its last move.");
  void enterGame(
    kind,
    request.then(() => here),
  );
}
