"""Damaged storage, backups and links only ever load or are refused. `Tab` fails on a crash."""

import json
import zlib
from base64 import urlsafe_b64encode
from contextlib import suppress
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.engine.driver import RefusalError, Tab
from tests.engine.scenes import home, keys_of, restore, run_out, signed
from wordarcade.games import KINDS

SAMPLES = Path(__file__).parent / "samples" / "format-1"
STORED = json.loads((SAMPLES / "storage.json").read_text())
RECORDS = [key for key in STORED if key.startswith(("game:", "save:"))]
BACKUP = (SAMPLES / "backup.json").read_text()
LINK = (SAMPLES / "challenge.txt").read_text().strip()

scraps = (
    st.text("AZaez019|,!>+?/~-", max_size=4)
    | st.text(max_size=3)
    | st.sampled_from(["\ud800", "\n", "²", "9999999", "999999", "9999-12-31", "1000-01-01"])
)
json_values = st.recursive(
    st.none() | st.booleans() | st.integers(0, 3) | st.floats() | scraps,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(scraps, inner, max_size=2),
    max_leaves=3,
)


@st.composite
def spliced(draw, text):
    start = draw(st.integers(0, len(text)))
    return text[:start] + draw(scraps) + text[start + draw(st.sampled_from([0, 1, 2, 9, 9999])) :]


@st.composite
def resigned(draw, key):
    """A record with altered or borrowed fields, and the checksum to match."""
    fields = STORED[key].split("|")[:-1]
    # Time, words, moves, rival and draft are what the rules read, so they are hit most.
    places = st.sampled_from([*range(4, len(fields)), *[12, 16, 17, 17, 18, 19] * 3])
    for at in draw(st.lists(places, min_size=1, max_size=2)):
        borrowed = st.sampled_from([STORED[other].split("|")[at] for other in RECORDS])
        fields[at] = draw(spliced(fields[at]) | borrowed | scraps)
    return signed("|".join(fields))


@st.composite
def damaged_entries(draw):
    if draw(st.integers(0, 3)):
        key = draw(st.sampled_from(RECORDS))
        filed = draw(st.sampled_from([key[:4], key[:4], "game", "save"])) + key[4:]
        return filed, draw(resigned(key))
    key = draw(st.sampled_from([*STORED, "left"]))
    return key, draw(spliced(STORED.get(key, "race.20:00000028 99")))


def review(tab, ref):
    while not tab.ask("review", ref=ref):
        pass


def play_out(tab, link):
    tab.open(link)
    run_out(tab)
    for command in ("result", "report", "share"):
        tab.ask(command)


def read_everything(tab, key):
    """Each command starts from the same data, as the first to read it may set it aside."""
    ref = key.partition(":")[2]
    for read in (
        home,
        lambda t: [t.ask("trends", kind=kind, page=0) for kind in KINDS],
        lambda t: t.ask("calendar", month="2027-01", today=t.today),
        lambda t: [t.ask("game_to_begin", kind=kind, by_options=True) for kind in KINDS],
        lambda t: [t.ask(c) for c in ("stored_counts", "spreadsheet", "clear_replays")],
        lambda t: restore(Tab(), t.ask("backup")),
        lambda t: restore(t, BACKUP),
        lambda t: play_out(t, f"#/game/{ref or 'race.20:00000028'}"),
        lambda t: t.open("#/daily/timed"),
        lambda t: [t.ask("replay", ref=ref, frame=frame) for frame in (3, 10**6)],
        lambda t: review(t, ref),
        lambda t: t.ask("try_from", ref=ref, move=2, time=0, stamp=t.stamp()),
        lambda t: t.ask("race_own", ref=ref, stamp=t.stamp()),
    ):
        with suppress(RefusalError):
            read(Tab(dict(tab.storage)))


@settings(max_examples=200)
@given(damaged_entries())
def test_damaged_storage_crashes_no_command_and_loses_no_other_game(entry):
    key, text = entry
    tab = Tab(STORED | {key: text})
    read_everything(tab, key)
    counts = tab.ask("stored_counts")
    assert counts["games"] >= 4
    assert all(tab.storage[k] == STORED[k] for k in RECORDS if k.partition(":")[2] != key[5:])


@st.composite
def damaged_backups(draw):
    backup = json.loads(BACKUP)
    entries = backup["entries"]
    match draw(st.integers(0, 4)):
        case 0:
            return draw(spliced(BACKUP))
        case 1:
            backup[draw(st.sampled_from(sorted(backup)))] = draw(json_values)
        case 2:
            entries[draw(spliced(draw(st.sampled_from(sorted(entries)))))] = draw(json_values)
        case 3:
            name = draw(st.sampled_from(["format", "levels", "name", "theme", "slow", "new"]))
            entries["options"] = json.dumps({"format": 1, name: draw(json_values)})
        case _:
            entries.update([draw(damaged_entries())])
    return json.dumps(backup)


@settings(max_examples=200)
@given(damaged_backups(), st.booleans())
def test_a_damaged_backup_merges_once_or_changes_nothing(text, onto_data):
    before = STORED if onto_data else {}
    tab = Tab(dict(before))
    try:
        restore(tab, text)
    except RefusalError:
        assert tab.storage == before
    else:
        assert "already here" in restore(tab, text)
        assert {key for key in before if key.startswith("game:")} <= set(keys_of(tab, "game:"))
        home(tab)


def packed(name, line):
    stream = zlib.compress(f"{name}\n{line}".encode(errors="surrogatepass"))
    return f"#/challenge/race/1-{urlsafe_b64encode(stream).decode().rstrip('=')}0"


@settings(max_examples=250)
@given(
    st.builds(packed, scraps, st.sampled_from(RECORDS).flatmap(resigned))
    | st.sampled_from(
        [LINK, "#/storm/12?lengths=3&levels=1&all=1", "#/daily/race/2026-05-05", "#/game/race.1:a"]
    ).flatmap(spliced)
)
def test_a_damaged_link_plays_to_a_result_or_is_refused_in_a_sentence(link):
    tab = Tab()
    try:
        tab.open(link)
    except RefusalError as refusal:
        assert (str(refusal)[0].isupper(), str(refusal)[-1], tab.storage) == (True, ".", {})
    else:
        run_out(tab)
        assert (tab.ask("result")["ref"], tab.notices) == (tab.board["ref"], [])
