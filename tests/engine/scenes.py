"""Games arranged for one example, and short ways to reach a game's end."""

import json
from dataclasses import replace
from functools import cache
from zlib import crc32

from tests.engine.bots import missing, play
from tests.engine.driver import Tab
from tests.engine.setups import setup_of
from wordarcade.records.record import Record, decode_record, encode_record

NO_FIRST_GAME = {"firstRace": "done", "firstStorm": "done", "firstTimed": "done"}
VETERAN = {"options": json.dumps({"format": 1, "habit": "blanks", **NO_FIRST_GAME})}
"""The storage of a player who is past the coaching, and types only the blanks."""


def started(link, storage=None, **options):
    tab = Tab(storage)
    tab.choose(**options)
    tab.open(link)
    if tab.board["phase"] in ("ready", "paused"):
        tab.act("space")
    return tab


def storm_with(*words, type_all=False, forgiving=False, **options):
    """An untimed game of the given words, each followed by its level, loaded from a save."""
    dealt = ",".join([*words, *["paper1"] * 24][:24])
    setup = setup_of("storm", 1, lengths=3, levels=5, typeAll=type_all, forgiving=forgiving)
    record = Record(setup, "arranged", 1, 1, "2027-01-02", dealt=dealt)
    storage = {
        f"save:{record.ref}": encode_record(record),
        "options": json.dumps({"format": 1, **NO_FIRST_GAME}),
    }
    return started(f"#/game/{record.ref}", storage, **options)


def guess(tab, word):
    tab.type(missing(tab.board["pattern"], word))


def solve(tab, words=1):
    for _ in range(words):
        game = tab.game
        guess(tab, game.answer if game.setup.kind == "storm" else game.puzzles[game.slot].answer)


def run_out(tab):
    """End the open game without scoring another word, and let the buzzer pass."""
    if tab.board["phase"] in ("ready", "paused"):
        tab.act("space")
    tab.wait(7_000_000)
    for _ in range(40):
        if not tab.ended:
            tab.act("pull" if tab.board["kind"] == "race" else "skip")
            tab.wait(5000)
    assert tab.ended
    tab.wait(1000)
    return tab.board["ref"]


def listed(tab):
    return "".join(tile["letter"] for tile in tab.board["tiles"])


def typed(tab):
    return "".join(tile["letter"] for tile in tab.board["work"])


def cue_kinds(tab):
    return [cue["kind"] for cue in tab.cues]


def pick(views, *fields):
    """The given fields of each view, as a tuple."""
    return [tuple(view[field] for field in fields) for view in views]


def keys_of(tab, prefix):
    return sorted(key for key in tab.storage if key.startswith(prefix))


def home(tab):
    return tab.ask("home", today=tab.today)


def new_game(tab, kind, number=None, start=False, abandon=False, chance=0.5):
    stamp = tab.stamp(chance)
    return tab.ask("new_game", kind=kind, number=number, start=start, abandon=abandon, stamp=stamp)


def restore(tab, text):
    return tab.ask("restore", text=text, size=len(text), room=None)


def signed(body):
    """A record's line with the checksum that its body calls for."""
    return f"{body}|{crc32(body.encode(errors='replace')):08x}"


def result_only(kind, number, score, **fields):
    """The storage entry of a finished game that has no replay. Higher numbers finish later."""
    record = Record(
        setup_of(kind, number), "r", number, number, "2027-01-02", score=score, moves=None
    )
    record = replace(record, **fields)
    return {f"game:{record.ref}": encode_record(record)}


@cache
def _bot_game(kind):
    tab = Tab()
    ref = play(tab, f"#/{kind}/7")
    return tab.storage, ref


def after_bot_game(kind):
    """A tab that shows a model player's finished game, and that game's record."""
    storage, ref = _bot_game(kind)
    tab = Tab(dict(storage))
    tab.open(f"#/game/{ref}")
    return tab, decode_record(storage[f"game:{ref}"])
