import json
from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest

from arcadesite.ladders import measure, ranks_earned
from tests.engine.lists import SPELLINGS, answer, list_address
from tests.engine.scenes import run_out, started
from tests.engine.setups import setup_of
from wordarcade.games import GAMES, KINDS
from wordarcade.records.record import Record, decode_record

SAMPLES = Path(__file__).parent / "samples" / "format-1"


def record_of(kind, score=0, **settings):
    return Record(setup_of(kind, 1, **settings), "a", 0, 0, "2027-01-02", score=score)


@pytest.mark.parametrize("kind", KINDS)
def test_every_setting_has_a_ladder_that_climbs(kind):
    rules = GAMES[kind].settings.rules
    for values in product(*(rule.digits for rule in rules)):
        record = record_of(kind, **{rule.name: v for rule, v in zip(rules, values, strict=True)})
        scores = [rank.least for rank in record.ranks]
        assert len(scores) == 7 and scores == sorted(set(scores))
        for rank in record.ranks[1:]:
            assert replace(record, score=rank.least).rank == rank
            assert replace(record, score=rank.least - 1).rank.step == rank.step - 1


@pytest.mark.parametrize("kind", KINDS)
def test_the_thresholds_fit_the_models_a_newcomer_ranks_up_and_the_top_is_rare(kind):
    thresholds = [rank.least for rank in record_of(kind).ranks[1:]]
    # A corrected word list deals the models other luck, and must not move anybody's rank.
    assert measure(kind, {}) == pytest.approx(thresholds, rel=0.15, abs=5)
    assert ranks_earned(kind, thresholds, 0)[0] <= 2
    assert ranks_earned(kind, thresholds, 0.65)[-1] <= 3
    assert 1 <= ranks_earned(kind, thresholds, 1)[-1] <= 25


def test_a_new_rule_needs_no_new_thresholds():
    settings = GAMES["storm"].settings.decode("2200")
    assert GAMES["storm"].ladder.ranks(settings | {"freeHints": 1}) == record_of("storm").ranks


def test_a_game_on_a_list_has_no_rank():
    tab = started(list_address(SPELLINGS))
    answer(tab)
    run_out(tab)
    result = tab.ask("result")
    assert (tab.board["climb"], result["ranks"]) == (None, [])
    assert result["share"]["text"].splitlines()[1] == f"{tab.board['score']} points"


def test_games_from_the_first_release_have_their_ranks():
    stored = json.loads((SAMPLES / "storage.json").read_text(encoding="utf-8"))
    games = [decode_record(line) for key, line in stored.items() if key.startswith("game:")]
    assert {game.setup.kind for game in games if game.rank.step} == set(KINDS)
