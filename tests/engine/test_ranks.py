from dataclasses import replace
from itertools import product

import pytest

from arcadesite.ladders import measure, model_score
from tests.engine.setups import setup_of
from wordarcade.games import GAMES, KINDS
from wordarcade.records.record import Record
from wordarcade.words.dictionary import DICTIONARY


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
def test_the_committed_thresholds_are_what_the_models_give(kind):
    assert measure(kind, {}) == tuple(rank.least for rank in record_of(kind).ranks[1:])


@pytest.mark.parametrize("kind", KINDS)
def test_on_other_games_a_newcomer_ranks_up_and_the_top_is_rare(kind):
    def steps(skill):
        scores = (model_score(kind, {}, skill, number) for number in range(5001, 5101))
        return [record_of(kind, score).rank.step for score in scores]

    assert steps(0).count(0) <= 2
    assert steps(0.65).count(6) <= 3
    assert 1 <= steps(1).count(6) <= 25


def test_a_new_rule_needs_no_new_thresholds():
    settings = GAMES["storm"].settings.decode("2200")
    assert GAMES["storm"].ladder.ranks(settings | {"freeHints": 1}) == record_of("storm").ranks


def test_a_game_of_other_words_has_no_rank(monkeypatch):
    monkeypatch.setattr(Record, "source", replace(DICTIONARY))
    assert record_of("storm", 150).rank is None
