"""Draws the picture that chat apps show for a link, with the site's own tiles."""

from arcadesite.places import WEB
from tests.browser.player import visit

MOTTO = "Three word games, new every day"
LOOKS = {"w": "placed", "r": "present", ".": ""}
STYLE = """
position: fixed; inset: 0; display: grid; gap: 16px; place-content: center; justify-items: center;
background: var(--felt); color: var(--felt-ink); --tile: 144px; --grain: none; --mottle: none
"""


def row(word, marks):
    tiles = (
        f'<span class="tile {LOOKS[mark]}">{letter}</span>'
        for letter, mark in zip(word, marks, strict=True)
    )
    return f'<div class="tiles">{"".join(tiles)}</div>'


def draw_preview(browser, site):
    size = {"width": 1200, "height": 630}
    page = browser.new_page(viewport=size, bypass_csp=True, service_workers="block")
    visit(page, site)
    words = f'<p style="margin-top: 30px; font: 600 48px var(--display)">{MOTTO}</p>'
    picture = f'<div style="{STYLE}">{row("word", "w.r.")}{row("arcade", ".r..w.")}{words}</div>'
    page.evaluate("picture => { document.body.innerHTML = picture }", picture)
    page.screenshot(path=WEB / "public" / "preview.png")
    page.close()
