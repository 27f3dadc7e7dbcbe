"""A finished game packed into the text of a link, and checked again when it is unpacked.

The text is the link format's number, the zlib stream in URL-safe base64, and a closing `0` that
keeps it from ending in punctuation. The stream holds the sender's name, a newline and the record.
"""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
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
from wordarcade.records.record import Record, decode_record, encode_record

FORMAT = 1
PACKED_LIMIT = 64 * 1024
UNPACKED_LIMIT = 1024 * 1024
MOVES_LIMIT = 50_000
"""Characters: many times what the longest real game needs."""

_PACKED = re.compile(r"(\d{1,4})-([\w-]*)", re.ASCII)
_CUT_OFF = "This challenge link is cut off. Ask for it again, and copy all of it."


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


def encode_challenge(record: Record, name: str, link_id: str = "0") -> str:
    record.require_replay()
    bare = replace(
        record, id=link_id, started=0, updated=0, score=0, won=False, best=Scored("", 0), rival=""
    )
    stream = zlib.compress(f"{clean_name(name)}\n{encode_record(bare)}".encode(), 9)
    return f"{FORMAT}-{urlsafe_b64encode(stream).decode().rstrip('=')}0"


def trim_challenge(text: str) -> str:
    """The packed part alone, without whatever a chat app left on its end."""
    if len(text) > PACKED_LIMIT:
        raise RefusedError("This challenge link is over 64 KB, which no real game is.")
    match = _PACKED.match(text)
    if not match:
        raise RefusedError(_CUT_OFF if len(text) < 3 else "This is not a challenge link.")
    if int(match[1]) > FORMAT:
        raise _newer()
    return match[0].rstrip("-_")


def decode_challenge(text: str, judged: bool = True) -> Challenge:
    """A stored challenge was judged on arrival, and a corrected word list must not undo it."""
    name, _, line = _inflate(trim_challenge(text)).partition("\n")
    try:
        return _play_again(clean_name(name), decode_record(line), judged)
    except NewerError as error:
        raise _newer() from error
    except DamagedError as error:
        raise RefusedError(f"This challenge link can't be played: {error}.") from error


def _newer() -> NewerError:
    return NewerError("This challenge comes from a newer version. Go online and reload to update.")


def _inflate(packed: str) -> str:
    text = packed.partition("-")[2]
    inflater = zlib.decompressobj()
    try:
        # Zeros complete the last group of digits; zlib ignores what follows its stream.
        stream = urlsafe_b64decode(text + "A" * (-len(text) % 4))
        # The digits that a cut left incomplete would read as damage, so they are dropped.
        data = inflater.decompress(stream[: len(text) * 3 // 4], UNPACKED_LIMIT + 1)
    except zlib.error as error:
        raise RefusedError("This challenge link fails its checksum: it was altered.") from error
    if len(data) > UNPACKED_LIMIT:
        raise RefusedError("This challenge link unpacks to over 1 MB, which no real game does.")
    if not inflater.eof:
        raise RefusedError(_CUT_OFF)
    return data.decode(errors="replace")


def _dealt_here(game: Game) -> bool:
    """Blocking a word redraws its slot, which must not void the links that were sent before."""
    return all(
        theirs == ours or theirs.lower().rstrip(digits) in game.source.blocked()
        for theirs, ours in zip(game.dealt, game.deal(game.setup, game.source), strict=False)
    )


def _play_again(name: str, record: Record, judged: bool) -> Challenge:
    if record.moves is None or len(record.moves) > MOVES_LIMIT:
        raise DamagedError("it holds no real game")
    game = record.before_first_move()
    if judged and not _dealt_here(game):
        raise DamagedError("its words differ from the ones this site deals for that game")
    moves = record.move_list()
    before = []
    for move in step_through(game, moves):
        if judged and move.op is Op.WORD and not game.source.accepts(game.word_of(move.text)):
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
