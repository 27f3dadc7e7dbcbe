"""A finished game packed into the text of a link, and checked again when it is unpacked.

The packed text is the sender's name, a newline and the record.
"""

from bisect import bisect_right
from dataclasses import replace
from operator import itemgetter
from string import digits
from typing import NamedTuple

from wordarcade.core.game import Game, Scored
from wordarcade.core.moves import Op
from wordarcade.core.playback import step_through
from wordarcade.errors import DamagedError, NewerError, RefusedError
from wordarcade.records.options import clean_name
from wordarcade.records.packing import newer_link, pack, trim_packed, unpack
from wordarcade.records.record import Record, decode_record, encode_record
from wordarcade.words.dealing import was_removed

MOVES_LIMIT = 50_000
"""Characters: many times what the longest real game needs."""

ANONYMOUS = "0"
"""The id in a link that does not tell one sender from another."""
GHOST = "Your ghost"

_NOUN = "challenge"


class Challenge(NamedTuple):
    name: str
    record: Record
    game: Game
    """Played through again here, so its score owes nothing to the link."""
    steps: list[tuple[int, int]]
    """(progress, points earned) after each move."""

    def score_at(self, progress: int) -> int:
        made = bisect_right(self.steps, progress, key=itemgetter(0))
        earned = self.steps[made - 1][1] if made else 0
        return earned + self.game.clock_points(min(progress, self.game.time))


def bare_line(record: Record, sender: str) -> str:
    """A record without its timestamps, its rival, or the result that a receiver works out."""
    record.require_replay()
    bare = replace(
        record, id=sender, started=0, updated=0, score=0, won=False, best=Scored("", 0), rival=""
    )
    return encode_record(bare)


def encode_challenge(record: Record, name: str, sender: str = ANONYMOUS) -> str:
    return pack(f"{clean_name(name)}\n{bare_line(record, sender)}")


def trim_challenge(text: str) -> str:
    return trim_packed(text, _NOUN)


def decode_challenge(text: str, judged: bool = True) -> Challenge:
    """A stored challenge was judged on arrival, and a corrected word list must not undo it."""
    name, _, line = unpack(text, _NOUN).partition("\n")
    try:
        return play_again(clean_name(name), decode_record(line), judged)
    except NewerError as error:
        raise newer_link(_NOUN) from error
    except DamagedError as error:
        raise RefusedError(f"This challenge link can't be played: {error}.") from error


def _dealt_here(game: Game) -> bool:
    """Blocking a word redraws its slot, which must not void the links that were sent before."""
    return all(
        theirs == ours or theirs.lower().rstrip(digits) in game.source.blocked()
        for theirs, ours in zip(game.dealt, game.deal(game.setup, game.source), strict=False)
    )


def _ever_accepted(game: Game, word: str) -> bool:
    """Removing a non-word must not void the links that scored it before."""
    return game.source.accepts(word) or was_removed(word)


def play_again(name: str, record: Record, judged: bool) -> Challenge:
    if record.moves is None or len(record.moves) > MOVES_LIMIT:
        raise DamagedError("it holds no real game")
    game = record.before_first_move()
    if judged and not _dealt_here(game):
        raise DamagedError("its words differ from the ones this site deals for that game")
    moves = record.move_list()
    before = []
    for move in step_through(game, moves):
        if judged and move.op is Op.WORD and not _ever_accepted(game, game.word_of(move.text)):
            raise DamagedError("it scores a word that is not in the dictionary")
        before.append((game.progress, game.earned))
    after = [*before, (game.progress, game.earned)][1:]
    game.run_until(record.time)
    if not game.over:
        raise DamagedError("its game is not finished")
    # A clocked move counts from its own time, and an untimed one from the turn it completes.
    steps = [
        (move.time if game.clocked else reached, earned)
        for move, (reached, earned) in zip(moves, after, strict=True)
    ]
    return Challenge(name, record, game, steps)
