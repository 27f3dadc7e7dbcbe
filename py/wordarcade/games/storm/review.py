"""Untimed WordStorm: the skill and the luck of each row, from what the player could know."""

from collections import Counter
from collections.abc import Generator, Iterator
from typing import Literal

from wordarcade.core.analysis import Analysis, MomentBase
from wordarcade.core.game import Figure
from wordarcade.core.moves import Move
from wordarcade.core.playback import play_through
from wordarcade.games.storm.guesses import Ranked, rank_guesses
from wordarcade.games.storm.marks import mark
from wordarcade.games.storm.rules import Row, Storm
from wordarcade.games.wordstorm.patterns import BLANK
from wordarcade.wording import count
from wordarcade.words.index import length_index

GOOD_SKILL = 80
LUCK_MARGIN = 1.5
_POOL_COST = 2000
_ROW_COST = 300
_ANSWER_COST = 5

Luck = Literal["lucky", "even", "unlucky", ""]


class StormMoment(MomentBase):
    kind: Literal["storm"]
    turn: int
    row: Row
    answer: str
    possible: list[str]
    left: int
    best: str
    bestAverage: float
    guessAverage: float
    skill: int | None
    luck: Luck


def answers_at_first(game: Storm) -> list[str]:
    """What a new word might be. The Word points on screen give its level away."""
    never = game.source.blocked().union(dealt[:-1] for dealt in game.dealt[: game.slot])
    pool = game.source.pool(game.level, len(game.known))
    first = game.known[0]
    return sorted({word for word in pool if word[0] == first} - never | {game.answer})


def _outcome(row: Row, known: str, possible: list[str]) -> tuple[list[str], int]:
    """The answers that a row left, and the total that it would leave over all possible ones."""
    if row.kind in ("guess", "solved"):
        signs = {word: mark(row.letters, word) for word in possible if word != row.letters}
        seen = row.marks
    elif row.kind == "hint":
        at = next(at for at, letter in enumerate(row.letters) if known[at] == BLANK != letter)
        signs, seen = {word: word[at] for word in possible}, row.letters[at]
    else:
        return possible, len(possible) ** 2
    left = [word for word, sign in signs.items() if sign == seen]
    return left, sum(size**2 for size in Counter(signs.values()).values())


def _skill(row: Row, total: int, best: Ranked, answers: int) -> int | None:
    if row.kind in ("hint", "skip"):
        return None
    if total == answers**2:
        return 0 if best.word or row.kind == "invalid" else None
    return 100 if total <= best.total else 100 * best.total // total


def _luck(left: int, total: int, answers: int) -> Luck:
    if left * answers * LUCK_MARGIN < total:
        return "lucky"
    return "unlucky" if left * answers > total * LUCK_MARGIN else "even"


def _verdict(moment: StormMoment) -> str:
    kind, answers, best = moment["row"].kind, len(moment["possible"]), moment["best"].upper()
    skill, left = moment["skill"] or 0, count(moment["left"], "answer")
    if kind == "solved" and answers == 1:
        return "You found the only answer left."
    if kind == "solved":
        return f"Solved, with {answers} answers still possible."
    if answers == 1:
        return f"The clues already pointed to {moment['answer'].upper()}."
    if kind == "hint":
        return f"The hint left {left} of {answers}."
    if kind in ("skip", "invalid"):
        lead = "You skipped this one" if kind == "skip" else "That is not in the dictionary"
        return f"{lead}; {best} was worth a try." if best else f"{lead}, and it was a hard word."
    if skill >= GOOD_SKILL:
        praise = "As good as any familiar guess" if skill == 100 else "A strong guess"
        link = "but unluckily" if moment["luck"] == "unlucky" else "and"
        return f"{praise}, {link} it left {left}."
    if not best:
        return "This ruled nothing out, but no familiar word would have either."
    if moment["luck"] == "lucky":
        return f"It worked out well, though {best} usually leaves fewer answers."
    return f"This left {left}; {best} was the stronger guess."


class StormAnalysis(Analysis[Storm]):
    def __init__(self, game: Storm, moves: list[Move], end: int) -> None:
        super().__init__(game, moves, end)
        for dealt in game.dealt:
            length_index(len(dealt) - 1)
        self._moments: list[StormMoment] = []

    def run(self) -> Iterator[StormMoment | int]:
        slot = None
        possible: list[str] = []
        for move in self.moves:
            if self.game.slot != slot:
                yield _POOL_COST
                slot, possible = self.game.slot, answers_at_first(self.game)
            possible = yield from self._judge(move, possible)

    def _judge(
        self, move: Move, possible: list[str]
    ) -> Generator[StormMoment | int, None, list[str]]:
        """Plays a move, yields its moment, and returns the answers that it left."""
        game, answers = self.game, len(possible)
        known, answer, turn = game.known, game.answer, len(game.rows) + 1
        best = yield from rank_guesses(game.pattern, possible)
        yield _ROW_COST + _ANSWER_COST * answers
        play_through(game, [move], move.time)
        row = game.rows[turn - 1]
        left, total = _outcome(row, known, possible)
        moment: StormMoment = {
            "kind": "storm",
            "move": len(game.moves) - 1,
            "time": move.time,
            "verdict": "",
            "turn": turn,
            "row": row,
            "answer": answer,
            "possible": possible,
            "left": len(left),
            "best": best.word,
            "bestAverage": best.total / answers,
            "guessAverage": total / answers,
            "skill": _skill(row, total, best, answers),
            "luck": _luck(len(left), total, answers) if row.kind in ("guess", "solved") else "",
        }
        moment["verdict"] = _verdict(moment)
        self._moments.append(moment)
        yield moment
        return left

    def misses(self) -> list[int]:
        """A skip counts as a guess that ruled nothing out. Fewer answers make a nearer miss."""
        ranked = sorted(
            (moment["skill"] or 0, len(moment["possible"]), at)
            for at, moment in enumerate(self._moments)
            if moment["best"] and moment["row"].kind not in ("solved", "hint")
        )
        return [at for skill, _, at in ranked if skill < GOOD_SKILL]

    def same_chance(self, one: int, other: int) -> bool:
        return self._moments[one]["row"].slot == self._moments[other]["row"].slot

    def summary(self) -> list[Figure]:
        skills = [moment["skill"] for moment in self._moments if moment["skill"] is not None]
        lucks = Counter(moment["luck"] for moment in self._moments)
        return [
            Figure(
                "Average skill", f"{sum(skills) / len(skills):.0f} of 100" if skills else "None"
            ),
            Figure("Best guesses", f"{skills.count(100)} of {len(skills)}"),
            Figure("Lucky guesses", str(lucks["lucky"])),
            Figure("Unlucky guesses", str(lucks["unlucky"])),
        ]
