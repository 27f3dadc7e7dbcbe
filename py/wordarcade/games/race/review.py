"""WordRace: what the List held at each word, and how score and List grew."""

from collections.abc import Iterator
from typing import Literal

from wordarcade.core.analysis import Analysis, ChartPoint, MomentBase
from wordarcade.core.game import Figure, Scored
from wordarcade.core.moves import Move, Op
from wordarcade.core.playback import step_through
from wordarcade.games.race.rack import best_of_lengths, best_words, rack_index
from wordarcade.games.race.rules import Race, Tile
from wordarcade.games.race.scoring import word_points
from wordarcade.wording import count

CHART_POINTS = 300
EVERYDAY_LENGTHS = (7, 6, 5)
_CHANGE_COST = 80
_SEARCH_COST = 800


class RaceMoment(MomentBase):
    kind: Literal["race"]
    second: int
    letters: str
    played: Scored | None
    best: list[Scored]
    shorter: list[Scored]
    """Easier finds that would still have beaten the word played."""
    missed: int


def _verdict(played: Scored | None, best: list[Scored], missed: int) -> str:
    if not best:
        return "A rare find: no familiar word was there." if played else "No word was left to find."
    top = best[0].word.upper()
    if not played:
        return f"{top} was still there at the end, for {best[0].points:,} points."
    if missed:
        return f"{top} was there for {count(missed, 'point')} more."
    if played.points > best[0].points:
        return "Better than any familiar word in the List!"
    return "You found the best that the List held."


class RaceAnalysis(Analysis[Race]):
    def __init__(self, game: Race, moves: list[Move], end: int) -> None:
        super().__init__(game, moves, end)
        rack_index()
        self._moments: list[RaceMoment] = []
        self._lists: list[tuple[Tile, ...]] = []
        self._before_the_end = (0, 0)
        self._chart: dict[int, ChartPoint] = {}
        self._chart_span = end // 1000 // (CHART_POINTS - 2) + 1
        self._first_point = self._point()

    def run(self) -> Iterator[RaceMoment | int]:
        game = self.game
        for move in self.moves:
            yield from self._wait_until(move.time)
            yield _CHANGE_COST + (_SEARCH_COST if move.op is Op.WORD else 0)
            for _ in step_through(game, [move]):
                if move.op is Op.WORD:
                    word = game.word_of(move.text)
                    yield self._moment(Scored(word, word_points(word)))
            if move.op is not Op.MISS:
                self._note_change()
        yield from self._wait_until(self.end)
        game.run_until(self.end)
        yield _SEARCH_COST
        yield self._moment(None)

    def _wait_until(self, time: int) -> Iterator[int]:
        game = self.game
        while not game.over and game.next_arrival <= time:
            yield _CHANGE_COST
            game.run_until(game.next_arrival)
            self._note_change()

    def _note_change(self) -> None:
        if not self.game.over:
            self._before_the_end = (len(self.game.moves), self.game.time)
        point = self._point()
        span = point.second // self._chart_span
        if span not in self._chart or point.size >= self._chart[span].size:
            self._chart[span] = point

    def _point(self) -> ChartPoint:
        return ChartPoint(self.game.time // 1000, self.game.score, len(self.game.tiles))

    def _moment(self, played: Scored | None) -> RaceMoment:
        game = self.game
        best = best_words(game.letters)
        floor = played.points if played else 0
        missed = max(0, (best[0].points if best else 0) - floor)
        everyday = best_of_lengths(game.letters, EVERYDAY_LENGTHS)
        move, time = (len(game.moves), game.time) if played else self._before_the_end
        moment: RaceMoment = {
            "kind": "race",
            "move": move,
            "time": time,
            "verdict": _verdict(played, best, missed),
            "second": game.time // 1000,
            "letters": game.letters,
            "played": played,
            "best": best,
            "shorter": [one for one in everyday if one not in best and one.points > floor],
            "missed": missed,
        }
        self._moments.append(moment)
        self._lists.append(game.tiles)
        return moment

    def misses(self) -> list[int]:
        missed = [at for at, moment in enumerate(self._moments) if moment["missed"]]
        return sorted(missed, key=lambda at: -self._moments[at]["missed"])

    def same_chance(self, one: int, other: int) -> bool:
        """The same word again, or one made mostly of the same tiles."""
        words = [self._moments[at]["best"][0].word for at in (one, other)]
        shared = self._tiles_for(words[0], one) & self._tiles_for(words[1], other)
        return words[0] == words[1] or 2 * len(shared) > min(map(len, words))

    def _tiles_for(self, word: str, at: int) -> set[Tile]:
        wanted, tiles = list(word), set()
        for tile in self._lists[at]:
            if tile.letter in wanted:
                wanted.remove(tile.letter)
                tiles.add(tile)
        return tiles

    def chart(self) -> list[ChartPoint]:
        """The start, the fullest List of each span of seconds, and the end."""
        points = [self._first_point, *self._chart.values(), self._point()]
        return list({point.second: point for point in points}.values())

    def summary(self) -> list[Figure]:
        *played, _ = self._moments
        found = sum(not moment["missed"] for moment in played)
        earned = self.game.earned
        offered = earned + sum(moment["missed"] for moment in played)
        tops = [moment["best"][0] for moment in self._moments if moment["best"]]
        top = max(tops, key=lambda scored: scored.points, default=None)
        return [
            Figure(
                "Played the best word",
                f"{found} of {count(len(played), 'time')}" if played else "Never",
            ),
            Figure("Share of the best points", f"{earned / offered:.0%}" if offered else "0%"),
            Figure("Best word on offer", f"{top.word.upper()} ({top.points:,})" if top else "None"),
        ]
