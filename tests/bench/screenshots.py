"""Retakes the README's screenshots, or with --all every screen at every size, in both themes."""

import argparse
from pathlib import Path

from playwright.sync_api import sync_playwright

from arcadesite.chromium import find_chromium
from arcadesite.places import DIST, ROOT
from tests.bench.preview import draw_preview
from tests.browser.pages_host import PagesHost
from tests.browser.player import DESKTOP, PHONE, touch_screen
from tests.browser.tour import tour

SIZES = {
    "desktop": DESKTOP,
    "large": {"viewport": {"width": 1920, "height": 1080}},
    "zoomed": {"viewport": {"width": 640, "height": 360}},
    "phone": PHONE,
    "small": touch_screen(320, 568),
    "sideways": touch_screen(667, 375),
    "tablet": touch_screen(820, 1180),
}
README_SHOTS = {
    ("desktop", "light"): {"race"},
    ("phone", "light"): {"home", "storm-result"},
    ("phone", "dark"): {"storm", "timed"},
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", type=Path, metavar="FOLDER", help="where to put every screen")
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=list(SIZES))
    parser.add_argument("--themes", nargs="+", choices=("light", "dark"), default=["light", "dark"])
    given = parser.parse_args()
    everything = {(size, theme): None for size in given.sizes for theme in given.themes}
    folder = given.all or ROOT / "docs" / "images"
    chromium, site = find_chromium(), PagesHost(DIST)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        if not given.all:
            draw_preview(browser, site)
        for (size, theme), wanted in (everything if given.all else README_SHOTS).items():
            page = browser.new_page(color_scheme=theme, service_workers="block", **SIZES[size])
            for name in tour(page, site):
                if wanted is None or name in wanted:
                    path = folder / f"{size}-{theme}-{name}.png"
                    page.screenshot(path=path, animations="disabled")
            page.close()
    site.stop()
    print(f"The screenshots are in {folder}")


if __name__ == "__main__":
    main()
