"""Measures the built site beside its baselines, and prints a table. Run it on a quiet machine."""

import argparse
import os
import platform
import sys
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from arcadesite.chromium import find_chromium
from tests.bench import analysis, boards, history, keys, screens, startup
from tests.bench.rig import Rig

PARTS = {
    "sizes": startup.sizes,
    "repeat": startup.repeat_visit,
    "first": startup.first_visit,
    "paint": startup.painting,
    "keys": keys.key_presses,
    "history": history.everyday,
    "chores": history.chores,
    "boards": boards.pasting,
    "screens": screens.opening,
    "searches": analysis.searches,
    "reviews": analysis.reviews,
}

SHORT = ("sizes", "repeat", "first", "paint", "keys")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS)
    parser.add_argument("--rounds", type=int, help="samples behind each median")
    parser.add_argument("--short", action="store_true", help="the main rows, from fewer samples")
    given = parser.parse_args()
    chromium, missed = find_chromium(), 0
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        with playwright.chromium.launch(executable_path=chromium) as browser:
            print(f"Chromium {browser.version}, {os.cpu_count()} cores, {platform.machine()}\n")
        rig = Rig(
            playwright, chromium, scratch, given.rounds or (5 if given.short else 11), given.short
        )
        print("| What | Ours | Baseline | Ratio | Target |\n|---|--:|--:|--:|---|")
        for part in given.only or (SHORT if given.short else PARTS):
            for row in PARTS[part](rig):
                print(row, flush=True)
                missed += row.missed
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
