"""WordRace's review: words within the player's reach, and habits that cost points."""

from collections.abc import Iterator

from wordarcade.core.analysis import Moment, middle
from wordarcade.core.moves import Move, Op
from wordarcade.core.playback import step_through
from wordarcade.games.race import advice
from wordarcade.games.race.advice import Spot
from wordarcade.games.race.rules import Race, Tile
from wordarcade.games.race.scoring import SHORTEST_WORD, word_points
from wordarcade.wording import count, number_word
from wordarcade.words import familiar
from wordarcade.words.rack import lacking

AWKWARD = "qzxj"
CARRIED_MINUTES = 2
SPARE_CREDITS = 2
FEWEST_FOR_A_HABIT = 4
SHORT_SHARE = 0.6
# What makes a lesson, in order. Within a kind, the points at stake decide.
_EXTENSION, _HABIT, _CREDITS, _LONGER = 4000, 3000, 2000, 1000


def _stake(word: str, played: str) -> float:
    """Points missed, counting for less when the word is not among the very commonest."""
    gain = min(word_points(word) - word_points(played), _LONGER - 1)
    return gain if familiar.level_of(word) == 1 else gain / 5


def _more(word: str, played: str) -> str:
    return f"{word_points(word) - word_points(played):,} more points"


def _extension(spot: Spot, played: str, grown: str) -> Moment:
    ending = advice.ending_of(played, grown)
    text = (
        f"A free -{ending.upper()} would have turned {played.upper()} into"
        if ending
        else f"{played.upper()} could have grown into"
    )
    return Moment(
        f"{text} {grown.upper()}, for {_more(grown, played)}.",
        spot.position,
        spot.picture(grown),
        (grown,),
        weight=_EXTENSION + _stake(grown, played) * (1 if ending else 0.7),
        topic="extension",
        puzzle=spot.puzzle(grown, len(played), f"You played {played.upper()}. "),
    )


def _longer(spot: Spot, lead: str, played: str, found: list[str]) -> Moment:
    word = found[0]
    return Moment(
        f"{lead} {word.upper()} was there for {word_points(word):,}{'' if played else ' points'}.",
        spot.position,
        spot.picture(word),
        tuple(found),
        weight=_LONGER + _stake(word, played),
        topic="longer",
        puzzle=spot.puzzle(word, len(word) // 2),
    )


class _Coach:
    def __init__(self, game: Race, played: list[str]) -> None:
        self.game = game
        self.played = played
        self.usual = middle(map(len, played)) or SHORTEST_WORD
        self.short = sum(len(word) == SHORTEST_WORD for word in played)
        self.best = max(played, key=word_points, default="")
        self.stale = set(played)
        """Words that the player knows or has been shown, so that each suggestion is news."""
        self.since = dict.fromkeys(game.tiles, 0)
        """When each tile was first seen at a word, so that no time is overstated."""
        self.longest = ""
        self.examples: dict[str, Moment] = {}
        """The clearest example so far of each habit."""

    def at_word(self, spot: Spot, word: str) -> Iterator[Moment]:
        points = word_points(word)
        plain = Moment(
            f"You played {word.upper()} for {points:,} points.",
            spot.position,
            spot.picture(word),
            (word,),
        )
        if is_best := word == self.best:
            self.best = ""
            yield plain._replace(merit=points)
        grown = {longer: lacking(spot.letters, longer) for longer in advice.extensions(word)}
        if free := advice.best_extension(word, [one for one in grown if not grown[one]]):
            yield _extension(spot, word, free)
            return
        self._note_bonus(spot, word, grown)
        if found := self._longer_words(spot, word):
            yield _longer(spot, f"You played {word.upper()} for {points} points, but", word, found)
            self._note_short_word(spot, word, found)
        elif not is_best:
            yield plain

    def at_end(self, spot: Spot) -> Iterator[Moment]:
        spot = spot._replace(position=spot.position._replace(name="At the end"))
        if found := self._longer_words(spot, ""):
            # A full List always holds something, so this is the lesson of last resort.
            yield _longer(spot, "As the List filled up,", "", found)._replace(weight=1)

    def survey(self, spot: Spot, word: str) -> None:
        self.longest = advice.longest_word(spot.letters, len(self.longest)) or self.longest
        for tile in spot.tiles:
            if tile.letter in AWKWARD and tile.letter not in word:
                self._note_carried(spot, tile)

    def _longer_words(self, spot: Spot, played: str) -> list[str]:
        found = advice.longer_words(spot.letters, played, self.usual, self.stale)
        self.stale.update(found)
        return found

    def _is_clearer(self, topic: str, weight: float) -> bool:
        return topic not in self.examples or weight > self.examples[topic].weight

    def _note_short_word(self, spot: Spot, word: str, found: list[str]) -> None:
        total, short = len(self.played), self.short
        weight = _HABIT + _stake(found[0], word)
        is_habit = short >= max(FEWEST_FOR_A_HABIT, SHORT_SHARE * total)
        if is_habit and len(word) == SHORTEST_WORD and self._is_clearer("longer", weight):
            share = "All" if short == total else f"{short} of"
            lead = (
                f"{share} your {total} words had only three letters: "
                f"{word.upper()} scored {word_points(word)} points, but"
            )
            self.examples["longer"] = _longer(spot, lead, word, found)._replace(weight=weight)

    def _note_carried(self, spot: Spot, tile: Tile) -> None:
        now, letter = spot.position.time, tile.letter
        held = (now - self.since.setdefault(tile, now)) // 60_000
        weight = _HABIT + 40 * held
        if held < CARRIED_MINUTES or not self._is_clearer("carried", weight):
            return
        lead = f"You carried the {letter.upper()} for at least {number_word(held)} minutes, when"
        if word := advice.word_with(letter, spot.letters, self.usual):
            self.examples["carried"] = Moment(
                f"{lead} {word.upper()} would have used it for {word_points(word):,} points.",
                spot.position,
                spot.picture(word),
                (word,),
                weight=weight + word_points(word),
                topic="carried",
                puzzle=spot.puzzle(word, min(len(word) - 1, max(2, word.index(letter) + 1))),
            )
        elif spot.can_delete:
            text = f"{lead} you had a Delete Letter to clear it."
            self.examples["carried"] = Moment(
                text, spot.position, spot.picture(letter), weight=weight, topic="carried"
            )

    def _note_bonus(self, spot: Spot, word: str, grown: dict[str, str]) -> None:
        near = [one for one, needed in grown.items() if len(needed) == 1 and spot.can_claim]
        best = advice.best_extension(word, [one for one in near if len(one) <= self.usual + 3])
        if best and self._is_clearer("credits", weight := _CREDITS + _stake(best, word)):
            self.examples["credits"] = Moment(
                f"claiming {'an' if grown[best] in 'aefhilmnorsx' else 'a'} {grown[best].upper()} "
                f"would have turned {word.upper()} into {best.upper()}, for {_more(best, word)}.",
                spot.position,
                spot.picture(best),
                (best,),
                weight=weight,
                topic="credits",
            )

    def habits(self, last: Spot) -> Iterator[Moment]:
        game, bonus = self.game, self.examples.pop("credits", None)
        yield from self.examples.values()
        bonuses = game.bonuses_earned - game.bonuses_used
        deletes = game.deletes_earned - game.deletes_used
        if bonus and bonuses >= SPARE_CREDITS:
            unused = count(bonuses, "Bonus Letter")
            yield bonus._replace(text=f"You left {unused} unused, though {bonus.text}")
        if last.can_delete and deletes >= SPARE_CREDITS:
            yield Moment(
                f"You left {count(deletes, 'Delete Letter')} unused, "
                "and each would have made room for one more letter.",
                last.position,
                last.picture(""),
                weight=_LONGER + 30 * deletes,
                topic="credits",
            )


def review(game: Race, moves: list[Move], end: int) -> Iterator[Moment]:
    coach = _Coach(game, [game.word_of(move.text) for move in moves if move.op is Op.WORD])
    last = Spot.of(game)
    for move in step_through(game, moves):
        last = Spot.of(game)
        if move.op is Op.WORD:
            coach.survey(last, game.word_of(move.text))
            yield from coach.at_word(last, game.word_of(move.text))
    if not game.over:
        game.run_until(end - 1)
        last = Spot.of(game)
    coach.survey(last, "")
    yield from coach.at_end(last)
    yield from coach.habits(last)
    if len(longest := coach.longest) > max(map(len, coach.played), default=0):
        text = f"For the curious: at one point your letters could have made {longest.upper()}."
        yield Moment(text, words=(longest,))
