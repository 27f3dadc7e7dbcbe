"""Backups as files: made, carried to another profile, re-saved, wrong; and the CSV."""

import csv
import json

from playwright.sync_api import expect

from tests.browser.keeping import (
    backup_of,
    confirm,
    downloaded,
    entries_of,
    expect_outcome,
    open_data,
    played,
    restore,
)
from tests.browser.player import button, store, stored, visit
from tests.engine import bots
from tests.engine.driver import Tab
from wordarcade.games import KINDS


def with_data(page, site, entries):
    store(page, site, entries)
    visit(page, site)
    open_data(page)


def test_two_profiles_combine_and_restoring_twice_changes_nothing(new_page, site):
    tab = Tab()
    tab.choose(theme="dark", name="Zoë 🎲")
    bots.play(tab, "#/storm/7", turns=3)
    laptop, phone = new_page(), new_page()
    with_data(laptop, site, tab.storage | entries_of(played("race"), played("storm")))
    with_data(phone, site, entries_of(played("timed"), played("storm")))
    from_laptop, from_phone = (downloaded(page, "Back up") for page in (laptop, phone))
    assert from_laptop.suggested_filename.endswith(".json")

    restore(phone, from_laptop.path())
    expect_outcome(phone, "Restored 1 finished game and 1 unfinished.")
    expect(phone.locator("#race-best")).to_have_text(f"Best {played('race').score:,}")
    expect(phone.get_by_test_id("unfinished")).to_contain_text("WordStorm")
    expect(phone.locator("html")).to_have_attribute("data-theme", "dark")
    assert json.loads(stored(phone)["options"])["name"] == "Zoë 🎲"
    once = stored(phone)
    restore(phone, from_laptop.path())
    expect_outcome(phone, "already here")
    assert stored(phone) == once

    restore(laptop, from_phone.path())
    expect_outcome(laptop, "Restored 1 finished game")
    everything = entries_of(*map(played, KINDS))
    assert stored(laptop, "game:") == stored(phone, "game:") == everything


def test_a_backup_that_an_editor_saved_again_reads_the_same(page, site, tmp_path):
    games = entries_of(*map(played, KINDS))
    with_data(page, site, games)
    text = downloaded(page, "Back up").path().read_text()
    backup = json.loads(text)
    backwards = {**backup, "entries": dict(reversed(backup["entries"].items()))}
    variants = {
        "bom": "\ufeff" + text,
        "crlf": text.replace("\n", "\r\n"),
        "tabs": json.dumps(backup, indent="\t"),
        "reordered": json.dumps(dict(reversed(backwards.items()))),
    }
    for name, variant in variants.items():
        button(page, "Reset").click()
        confirm(page, "Erase everything?", "Erase everything")
        expect_outcome(page, "erased")
        path = tmp_path / f"{name}.json"
        path.write_bytes(variant.encode())
        restore(page, path)
        expect_outcome(page, "Restored 3 finished games")
        assert stored(page, "game:") == games, name


def test_a_bad_file_gets_its_cause_and_changes_nothing(page, site, tmp_path):
    with_data(page, site, entries_of(played("race")))
    before = stored(page)
    good = backup_of(entries_of(played("storm"), played("timed"))).encode()
    # Neighbours differ in their message, so that none can pass on the one before.
    cases = [
        (b"\x89PNG\r\n\x1a\n\x00\xff\xfe", "not JSON"),
        (b"", "empty"),
        (b'{"name": "another program"}', "JSON, but not a Word Arcade backup"),
        (good[:-200], "cut off"),
        (good.replace(b'"format": 1', b'"format": 3'), "newer version"),
        (good.ljust(20_000_001), "over 20 MB"),
        (backup_of([]).encode(), "entries can't be read"),
    ]
    for at, (content, cause) in enumerate(cases):
        path = tmp_path / f"{at}.json"
        path.write_bytes(content)
        restore(page, path)
        expect_outcome(page, cause)
        assert stored(page) == before, cause


def test_deep_nesting_does_not_overflow_the_browsers_stack(page, site, tmp_path):
    with_data(page, site, {})
    path = tmp_path / "deep.json"
    path.write_text('[{"a":' * 200_000 + "1" + "}]" * 200_000)
    restore(page, path)
    expect_outcome(page, "not a Word Arcade backup")
    path.write_text(backup_of({"options": "[" * 200_000}))
    restore(page, path)
    expect_outcome(page, "Set aside 1 damaged item")


def test_history_exports_as_a_csv_with_no_formula(page, site):
    games = list(map(played, KINDS))
    with_data(page, site, entries_of(*games) | {"options": '{"format":1,"name":"=1+1"}'})
    file = downloaded(page, "Export CSV")
    assert file.suggested_filename.endswith(".csv")
    rows = list(csv.DictReader(file.path().read_text().splitlines()))
    assert {row["Game"]: int(row["Score"]) for row in rows} == dict(
        zip(("WordRace", "WordStorm", "Timed WordStorm"), (g.score for g in games), strict=True)
    )
    cells = [cell for row in rows for cell in row.values()]
    assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@", "\t"))]
