"""WordRace's Work Area, cursor and Delete Letter pointer."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import ClassVar, Literal, TypedDict

from wordarcade.core.controller import Action, Controller, Foresight
from wordarcade.core.game import Scored
from wordarcade.core.moves import Move, Op
from wordarcade.errors import RefusedError
from wordarcade.games.race.coaching import Tool, tip_for
from wordarcade.games.race.letters import FEWEST_LETTERS, spells_nothing, wait_after
from wordarcade.games.race.rules import MOST_LETTERS, Race, Tile
from wordarcade.games.race.scoring import word_points
from wordarcade.wording import count, spell_out

Armed = Literal["", "bonus", "delete"]
Danger = Literal["calm", "busy", "crowded", "critical"]
FUSE_STEPS = 8
"""The countdown moves in steps: drawing a smooth one at every frame holds up keys."""
_RECENT_WORDS = 8


class RaceView(TypedDict):
    kind: Literal["race"]
    timer: int
    tiles: tuple[Tile, ...]
    work: tuple[Tile, ...]
    cursor: int
    pointer: int
    preview: int
    armed: Armed
    danger: Danger
    stuck: bool
    beckons: Tool
    """The button to draw attention to."""
    bonuses: int
    deletes: int
    fuse: int
    """From 1, as the wait for a letter begins, to FUSE_STEPS as it ends."""
    recent: list[Scored]
    wordsPlayed: int


def _danger(size: int) -> Danger:
    if size > 24:
        return "critical" if size > 28 else "crowded"
    return "busy" if size > 16 else "calm"


def _spelled(tiles: Sequence[Tile]) -> str:
    return "".join([tile.letter for tile in tiles])


def _preview(work: Sequence[Tile], rejected: str) -> int:
    word = _spelled(work)
    return 0 if word == rejected else word_points(word)


class RaceController(Controller[Race]):
    ACTIONS = (
        *("tile", "erase", "delete", "clear", "left", "right", "home", "end", "cursor"),
        *("pull", "arm-bonus", "arm-delete", "bonus", "delete-tile", "delete-pointed"),
        *("pointer-left", "pointer-right", "pointer-home", "pointer-end", "sort"),
    )
    READ_ON_RESUMING = "read-letters"
    COVERED: ClassVar = {
        "tiles": (),
        "work": (),
        "cursor": 0,
        "preview": 0,
        "armed": "",
        "stuck": False,
        "beckons": "",
    }

    def __init__(self, game: Race) -> None:
        super().__init__(game)
        self.work: list[Tile] = []
        self.cursor = 0
        self.pointer = 0
        self.armed: Armed = ""
        self._last_sorted = -1
        """The id of the newest tile that Sort has put in order."""
        self._announced = self._totals()

    def run_until(self, time: int) -> None:
        self.game.run_until(time)
        self._announce_arrivals()

    def until_change(self) -> int:
        wait, remaining = self._waiting()
        next_step = (self._unlit() - 1) * wait // FUSE_STEPS
        return min(super().until_change(), remaining - next_step)

    def _waiting(self) -> tuple[int, int]:
        """The whole wait for the next letter, and what remains of it."""
        game = self.game
        return max(1, wait_after(game.letters_dealt)), game.next_arrival - game.time

    def _unlit(self) -> int:
        wait, remaining = self._waiting()
        return max(1, -(-remaining * FUSE_STEPS // wait))

    def act(self, action: Action, value: str) -> None:
        armed, self.armed = self.armed, ""
        match action, armed:
            case ("bonus", _) | ("letter", "bonus"):
                self._claim_bonus(value)
            case ("letter", "delete"):
                self._delete(self._copy_of(value))
            case ("delete-tile", _) | ("tile", "delete"):
                self._delete(self._tile(value))
            case ("clear" | "backspace", "bonus" | "delete"):
                self.cue("erase", spoken="Cancelled.")
            case ("arm-bonus", "" | "delete"):
                self.game.check_bonus()
                self.armed = "bonus"
                self.cue("key", spoken="Bonus Letter: choose a letter.")
            case ("arm-delete", "" | "bonus"):
                self.game.check_delete()
                self.armed = "delete"
                self.cue("key", spoken="Delete Letter: choose a letter.")
            case ("delete-pointed", _):
                self._delete(self._listed()[self.pointer])
            case ("enter" | "space", _):
                self._submit()
            case ("pull", _):
                self.game.play(Op.PULL)
            case ("sort", _):
                self._last_sorted, self.armed = self.game.tiles[-1].id, armed
                self.cue("key", spoken=f"Sorted. {self.read_letters()}")
            case _:
                self._edit(action, value)
        self.cursor = max(0, min(self.cursor, len(self.work)))
        self.pointer = max(0, min(self.pointer, len(self.game.tiles) - 1))
        if action.startswith("pointer"):
            self.cue("say", spoken=f"Pointer on {self._listed()[self.pointer].letter.upper()}.")
        self._announce_arrivals()

    def foresee(self) -> Foresight:
        if self.armed:
            return {}
        before, after = self.work[: self.cursor], self.work[self.cursor :]
        rejected = self._rejected()

        def typed(*start: Tile) -> dict[str, object]:
            work = (*start, *after)
            return {"work": work, "cursor": len(start), "preview": _preview(work, rejected)}

        foreseen = {"backspace ": typed(*before[:-1])}
        for tile in self.game.tiles:
            if tile not in self.work:
                foreseen[f"tile {tile.id}"] = change = typed(*before, tile)
                foreseen.setdefault(f"letter {tile.letter}", change)
        return foreseen

    def _edit(self, action: Action, value: str) -> None:
        match action:
            case "letter":
                self._insert(self._copy_of(value))
            case "tile":
                self._insert(self._tile(value))
            case "erase" if (tile := self._tile(value)) in self.work:
                self._erase(self.work.index(tile))
            case "backspace" if self.cursor:
                self._erase(self.cursor - 1)
            case "delete" if self.cursor < len(self.work):
                self._erase(self.cursor)
            case "clear" if self.work:
                self.work.clear()
                self.cue("erase")
            case "left" | "right":
                self.cursor += 1 if action == "right" else -1
            case "home" | "end":
                self.cursor = len(self.work) if action == "end" else 0
            case "cursor":
                self.cursor = int(value)
            case "pointer-left" | "pointer-right":
                self.pointer += 1 if action == "pointer-right" else -1
            case "pointer-home" | "pointer-end":
                self.pointer = MOST_LETTERS if action == "pointer-end" else 0

    def _listed(self) -> tuple[Tile, ...]:
        """The List as the player sees it. The game keeps its tiles in order of arrival."""
        tiles = self.game.tiles
        if tiles[0].id > self._last_sorted:
            return tiles
        older = [tile for tile in tiles if tile.id <= self._last_sorted]
        return (*sorted(older, key=lambda tile: tile.letter), *tiles[len(older) :])

    def _tile(self, tile_id: str) -> Tile:
        wanted = int(tile_id)
        for tile in self.game.tiles:
            if tile.id == wanted:
                return tile
        raise RefusedError("That letter has left the List.")

    def _copy_of(self, letter: str) -> Tile:
        """The oldest free copy, or failing that one in use, which the caller then refuses."""
        copies = [tile for tile in self.game.tiles if tile.letter == letter]
        if not copies:
            raise RefusedError(f"There is no {letter.upper()} in the List.")
        return next((tile for tile in copies if tile not in self.work), copies[0])

    def _insert(self, tile: Tile) -> None:
        if tile in self.work:
            raise RefusedError(f"That {tile.letter.upper()} is already in your word.")
        self.work.insert(self.cursor, tile)
        self.cursor += 1
        self.cue("key")

    def _erase(self, index: int) -> None:
        del self.work[index]
        self.cursor -= index < self.cursor
        self.cue("erase")

    def _claim_bonus(self, letter: str) -> None:
        self.game.play(Op.BONUS, letter)
        self._insert(self.game.tiles[-1])
        self.cue("credit", f"Bonus Letter {letter.upper()} claimed.")

    def _delete(self, tile: Tile) -> None:
        if tile in self.work:
            raise RefusedError(f"Take {tile.letter.upper()} out of your word before deleting it.")
        self.game.play(Op.DELETE, self.game.name_tiles([tile]))
        self.cue("erase", f"{tile.letter.upper()} deleted.")

    def _submit(self) -> None:
        if not self.work:
            return
        word, text = _spelled(self.work).upper(), self.game.name_tiles(self.work)
        if word.lower() != self._rejected() and self.game.submit(text):
            points = self.game.words[-1].points
            self.work.clear()
            self.cue("word", f"{word} +{points}", f"{word.title()}, {points} points.", len(word))
        else:
            self.cue("miss", f"{word} is not in the dictionary.")

    def _rejected(self) -> str:
        """The last word entered, if it was none. Entering it again is no new misspelling."""
        for move in reversed(self.game.moves):
            if move.op in (Op.WORD, Op.MISS):
                return self.game.word_of(move.text) if move.op is Op.MISS else ""
        return ""

    def _totals(self) -> tuple[int, int, int]:
        """The letters and credits that have arrived so far."""
        return self.game.letters_dealt, self.game.bonuses_earned, self.game.deletes_earned

    def _announce_arrivals(self) -> None:
        totals = self._totals()
        if totals == self._announced or self.game.over:
            return
        arrived, bonuses, deletes = (
            now - then for now, then in zip(totals, self._announced, strict=True)
        )
        self._announced = totals
        if arrived:
            size = len(self.game.tiles)
            self.cue(
                "danger" if _danger(size) == "critical" else "arrive",
                spoken=f"New: {spell_out(self.game.letters[-arrived:])}. {size} letters.",
            )
        if bonuses:
            self.cue("credit", spoken="Bonus Letter earned.")
        if deletes:
            self.cue("credit", spoken="Delete Letter earned.")

    @cached_property
    def _dead_start(self) -> bool:
        return spells_nothing(self.game.letters, self.game.source)

    def _stuck(self) -> bool:
        game = self.game
        return game.letters_dealt == FEWEST_LETTERS and self._dead_start

    def _beckons(self) -> Tool:
        if self._stuck():
            return "next"
        return tip_for(self.game, len(self.work)).tool if self.coached else ""

    def view(self) -> RaceView:
        game = self.game
        return {
            "kind": "race",
            "timer": game.time // 1000,
            "tiles": self._listed(),
            "work": tuple(self.work),
            "cursor": self.cursor,
            "pointer": self.pointer,
            "preview": _preview(self.work, self._rejected()),
            "armed": self.armed,
            "danger": _danger(len(game.tiles)),
            "stuck": self._stuck(),
            "beckons": self._beckons(),
            "bonuses": game.bonuses_earned - game.bonuses_used,
            "deletes": game.deletes_earned - game.deletes_used,
            "fuse": FUSE_STEPS + 1 - self._unlit(),
            "recent": game.words[-_RECENT_WORDS:],
            "wordsPlayed": len(game.words),
        }

    def draft(self) -> str:
        """How far the List is sorted, if at all, and then the typed tiles: `12ca1t`."""
        sorted_to = str(self._last_sorted) if self._last_sorted >= 0 else ""
        return sorted_to + self.game.name_tiles(self.work)

    def retype(self, draft: str) -> None:
        sorted_to = re.match(r"\d{1,4}", draft)
        self._last_sorted = int(sorted_to[0]) if sorted_to else -1
        self.work = self.game.find_tiles(draft)
        self.cursor = len(self.work)

    def type_move(self, move: Move) -> None:
        self.retype(move.text)

    def coaching(self) -> str:
        return tip_for(self.game, len(self.work)).text

    def read_letters(self) -> str:
        free = [tile.letter for tile in self._listed() if tile not in self.work]
        return f"{count(len(free), 'free letter')}: {spell_out(free)}."

    def read_word(self) -> str:
        word = _spelled(self.work)
        return f"{spell_out(word)}, worth {word_points(word)}." if word else "Nothing typed."

    def read_score(self) -> str:
        view = self.view()
        return (
            f"Score {self.game.score}. Timer {view['timer']}. "
            f"{count(view['bonuses'], 'Bonus Letter')}, {count(view['deletes'], 'Delete Letter')}."
        )
