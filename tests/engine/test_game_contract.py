"""What lets a game or a setting be added without disturbing the others, or stored data."""

import ast
import json
import re
from collections import Counter
from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.engine.bots import play
from tests.engine.driver import RefusalError, Tab
from tests.engine.lists import SPELLINGS, list_address
from tests.engine.scenes import (
    after_bot_game,
    home,
    keys_of,
    new_game,
    restore,
    run_out,
    signed,
    started,
)
from tests.engine.setups import deal, setup_of
from wordarcade import bridge
from wordarcade.core.game import Game
from wordarcade.core.settings import Setting, SettingsTable
from wordarcade.errors import NewerError, RefusedError
from wordarcade.games import GAMES, KINDS, LIST_GAMES
from wordarcade.records.options import GENERAL, SETTINGS
from wordarcade.records.record import encode_record
from wordarcade.words.dictionary import DICTIONARY

SOURCE = Path(__file__).parents[2] / "py"
WEB = SOURCE.with_name("web")
PROGRESS = {
    "firstRace": "a",
    "firstStorm": "a",
    "firstTimed": "a",
    "lastStorm": "storm",
    "habit": "blanks",
}

every_kind = pytest.mark.parametrize("kind", KINDS)
dealing_words = pytest.mark.parametrize("kind", ["storm", "timed"])


def stored_options(tab):
    return json.loads(tab.storage["options"])


@pytest.mark.parametrize(
    "unknown", [{"volume": [3]}, {"keyboard": "colemak"}, {"levels": 9}, {"save": "sometimes"}]
)
def test_an_unknown_stored_setting_is_kept_and_costs_no_other(unknown):
    stored = {"format": 1, "theme": "dark", **unknown}
    tab, plain, elsewhere = Tab({"options": json.dumps(stored)}), Tab(), Tab()
    home(tab)
    plain.choose(theme="dark")
    assert tab.options == plain.options
    tab.choose(muted=True)
    elsewhere.choose(contrast=True)
    restore(elsewhere, tab.ask("backup"))
    assert stored_options(tab) == stored | {"muted": True}
    assert stored_options(elsewhere) == stored | {"muted": True, "contrast": True}
    for device in (tab, elsewhere):
        assert device.options["theme"] == "dark"
        assert (device.notices, keys_of(device, "damaged:")) == ([], [])


def test_progress_is_stored_beside_the_settings_but_is_none_of_them():
    tab = Tab()
    for kind in KINDS:
        play(tab, f"#/{kind}/1", turns=3)
    new_game(tab, "storm")
    assert stored_options(tab).keys() == {"format", *PROGRESS}
    assert not tab.options.keys() & PROGRESS.keys()


@pytest.mark.parametrize(("name", "value"), PROGRESS.items())
def test_progress_cannot_be_chosen(name, value):
    tab = Tab()
    with pytest.raises(RefusalError, match=name):
        tab.choose(**{name: value})
    assert tab.storage == {}


def made_up_words(level, length):
    return [f"{'z' * (length - 3)}{'abcde'[level - 1]}{a}{b}" for a, b in product("pqrst", "uvwxy")]


@dealing_words
@pytest.mark.parametrize(
    "flaw",
    [
        {"pool": lambda _level, _length: []},
        {"pool": lambda level, length: made_up_words(level, length)[:2]},
        {"pool": lambda level, length: made_up_words(level, length)[:1] * 99},
        {
            "pool": made_up_words,
            "blocked": lambda: frozenset().union(
                *(made_up_words(*shape) for shape in product((1, 2), (5, 6, 7)))
            ),
        },
    ],
    ids=["empty", "too small", "one word repeated", "wholly blocked"],
)
def test_a_pool_that_cannot_fill_a_game_is_refused(kind, flaw):
    with pytest.raises(RefusedError, match="too few"):
        GAMES[kind].new_game(setup_of(kind, 1), replace(DICTIONARY, **flaw))


def test_a_pool_that_is_just_large_enough_is_dealt_whole():
    words = made_up_words(1, 5)[:24]
    source = replace(DICTIONARY, pool=lambda _level, _length: words)
    game = GAMES["storm"].new_game(setup_of("storm", 1, lengths=1, levels=1), source)
    assert sorted(dealt[:-1] for dealt in game.dealt) == words


@dealing_words
def test_a_game_deals_from_and_accepts_by_the_words_it_is_handed(kind):
    own = {word for shape in product((1, 2), (5, 6, 7)) for word in made_up_words(*shape)}
    setup = setup_of(kind, 1)
    game = GAMES[kind].new_game(
        setup, replace(DICTIONARY, pool=made_up_words, accepts=own.__contains__)
    )
    answers = [dealt.lower().rstrip("12") for dealt in game.dealt]
    assert set(answers) <= own
    assert not DICTIONARY.accepts(answers[0])
    assert game.submit(answers[0])

    real = deal(setup)[0].lower().rstrip("12")
    strict = GAMES[kind].new_game(setup, replace(DICTIONARY, accepts=own.__contains__))
    assert DICTIONARY.accepts(real)
    assert (strict.submit(real), strict.misses) == (False, [real])


def test_a_race_deals_from_and_accepts_by_the_words_it_is_handed():
    source = replace(DICTIONARY, letter_weights=lambda: [0] * 25 + [1], accepts="zzzz".__eq__)
    game = GAMES["race"].new_game(setup_of("race", 1), source)
    assert game.letters == "zzzzz"
    assert [game.submit("zzz"), game.submit("zzzz")] == [False, True]


def with_rule(table, rule):
    return SettingsTable(table.title, *table, rule, always_written=len(table.encode({})))


def values_of(table):
    return st.fixed_dictionaries({rule.name: st.sampled_from(rule.digits) for rule in table.rules})


@every_kind
@given(data=st.data())
def test_appending_rules_changes_no_old_code_and_new_codes_round_trip(kind, data):
    table = GAMES[kind].settings
    for name in ("added", "addedLater"):
        default = data.draw(st.booleans() | st.integers(0, 9))
        choices = {} if isinstance(default, bool) else dict.fromkeys(range(10), "")
        longer = with_rule(table, Setting(name, "", default, choices, rule=True))

        old = data.draw(values_of(table))
        assert longer.encode(old) == table.encode(old)
        assert longer.decode(table.encode(old)) == old | {name: default}

        new = data.draw(values_of(longer))
        assert longer.decode(longer.encode(new)) == new
        if new[name] != default:
            with pytest.raises(NewerError):
                table.decode(longer.encode(new))
        table = longer


@pytest.mark.parametrize("prefix", ["game:", "save:"])
@pytest.mark.parametrize("code", ["chess.7", "storm.7.22001", "race.7.1", "timed.7.01"])
def test_a_record_of_an_unknown_game_or_setting_is_left_untouched_as_newer(prefix, code):
    tab, record = after_bot_game("storm")
    body = encode_record(record).rpartition("|")[0].replace(record.setup.code, code)
    key, line = f"{prefix}{code}:{record.id}", signed(body)
    tab.storage[key] = line
    assert (home(tab)["played"], home(tab)["unfinished"]) == (1, [])
    for kind in KINDS:
        tab.open(f"#/{kind}/7")
        run_out(tab)
    tab.ask("clear_replays")
    backup = tab.ask("backup")
    restore(tab, backup)
    assert tab.storage[key] == json.loads(backup)["entries"][key] == line
    assert keys_of(tab, "damaged:") == []
    assert ["newer version" in notice for notice in tab.notices] == [True]


@pytest.mark.parametrize("kind", LIST_GAMES)
def test_a_game_on_a_list_has_a_value_for_every_rule_of_the_game_that_it_extends(kind):
    game = started(list_address(SPELLINGS, kind)).game
    assert game.settings.items() >= GAMES[kind].settings.default_rules().items()


@every_kind
def test_a_game_is_winnable_if_it_can_be_won(kind):
    rules = GAMES[kind].rules
    assert rules.winnable == (rules.won is not Game.won)


def test_no_setting_name_is_used_twice():
    specs = GAMES.values()
    tables = {
        *GENERAL,
        *(spec.settings for spec in specs),
        *(spec.family.settings for spec in specs if spec.family),
    }
    names = Counter(["name", *(setting.name for table in tables for setting in table)])
    assert names == Counter(SETTINGS.keys())
    assert not names.keys() & {"format", *PROGRESS}


def named_tuples_in(value):
    if hasattr(value, "_fields"):
        yield value
    elif isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from named_tuples_in(item)


@every_kind
def test_no_reply_holds_a_named_tuple_which_json_would_write_as_an_array(kind, monkeypatch):
    replies, encode = [], bridge._encode
    monkeypatch.setattr(bridge, "_encode", lambda reply: replies.append(reply) or encode(reply))
    tab = Tab()
    ref = play(tab, f"#/daily/{kind}")
    for command in ("result", "report", "settings_form", "stored_counts"):
        tab.ask(command)
    friend = started(tab.ask("share")["link"])
    run_out(friend)
    friend.ask("result")
    home(tab)
    tab.ask("calendar", month="2027-01", today=tab.today)
    tab.ask("trends", kind=kind, page=0)
    tab.ask("options_form", kind=kind)
    tab.ask("game_to_begin", kind=kind, by_options=True)
    tab.ask("define", word="cat")
    tab.ask("replay", ref=ref, frame=10**6)
    while not tab.ask("review", ref=ref):
        pass
    assert {"result", "board", "cues", "options"} <= {name for reply in replies for name in reply}
    assert list(named_tuples_in(replies)) == []


def names_a_game(path):
    """Whether its code has a game's kind, class or folder. Comments and docstrings don't count."""
    parts = (part for s in GAMES.values() for part in (s.rules, s.controller))
    names = {*KINDS, *map(str.upper, KINDS), *(part.__name__ for part in parts)}
    tree = ast.parse(path.read_text(encoding="utf-8"))
    docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    return any(
        names.intersection(re.findall(r"\w+", value))
        for node in ast.walk(tree)
        if node not in docstrings
        for _, value in ast.iter_fields(node)
        if isinstance(value, str)
    )


def page_file_names_a_game(path):
    """By its title, or by its kind as a string, a folder or a class. To race a ghost is a verb."""
    kinds, titles = "|".join(KINDS), "|".join(spec.title for spec in GAMES.values())
    naming = rf"""{titles}|["/]({kinds})["/]|\.({kinds})\b(?!\()"""
    return re.search(naming, path.read_text(encoding="utf-8"))


def test_at_most_three_files_outside_the_games_folders_name_a_game():
    engine_games, page_games = SOURCE / "wordarcade" / "games", WEB / "src" / "games"
    engine = [path for path in SOURCE.rglob("*.py") if engine_games not in path.parent.parents]
    page = [
        path
        for pattern in ("index.html", "styles/*.css", "src/**/*.ts", "src/**/*.css")
        for path in WEB.glob(pattern)
        if page_games not in path.parent.parents and path.parent.name != "generated"
    ]
    naming = [*filter(names_a_game, engine), *filter(page_file_names_a_game, page)]
    assert {engine_games / "__init__.py", page_games / "index.ts"} <= set(naming)
    assert len(naming) <= 3, naming
