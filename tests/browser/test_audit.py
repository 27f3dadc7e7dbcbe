"""Every screen and dialog, checked by axe-core and for anything that spills sideways."""

import pytest

from arcadesite.places import ROOT
from tests.browser.phones import set_default_font
from tests.browser.player import DESKTOP, PHONE, touch_screen
from tests.browser.tour import tour

AXE = ROOT / "web" / "node_modules" / "axe-core" / "axe.min.js"
VIOLATIONS = """async () => {
  for (const animation of document.getAnimations()) {
    if (animation.effect.getTiming().iterations !== Infinity) animation.finish();
  }
  const rules = { "target-size": { enabled: true } };
  const { violations } = await axe.run({ rules, resultTypes: ["violations"], preload: false });
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}"""
SPILLING = """width => [document.documentElement, ...document.querySelectorAll("dialog")]
  .filter(box => box.scrollWidth > Math.min(width, box.clientWidth))
  .map(box => box.tagName)"""


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_axe_finds_no_violation_on_any_screen(new_page, site, size, theme):
    page = new_page(color_scheme=theme, **size)
    found = {}
    for name in tour(page, site):
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE.read_text(encoding="utf-8"))
        found[name] = page.evaluate(VIOLATIONS)
    assert len(found) > 35
    assert {name: violations for name, violations in found.items() if violations} == {}


@pytest.mark.parametrize(
    ("size", "font"),
    [
        (touch_screen(320, 568), 16),
        ({"viewport": {"width": 640, "height": 360}}, 16),
        (touch_screen(390, 664), 32),
    ],
    ids=["smallest phone", "desktop at 200% zoom", "large default font"],
)
def test_no_screen_scrolls_sideways(new_page, site, size, font):
    page = new_page(**size)
    set_default_font(page, font)
    width = size["viewport"]["width"]
    found = {name: page.evaluate(SPILLING, width) for name in tour(page, site)}
    assert {name: boxes for name, boxes in found.items() if boxes} == {}


def test_nothing_animates_when_motion_is_reduced(new_page, site):
    page = new_page(reduced_motion="reduce", **DESKTOP)
    page.add_init_script(
        """window.moved = [];
        for (const type of ["animationstart", "transitionrun"]) {
          addEventListener(type, event => moved.push(event.target.className));
        }"""
    )
    for name in tour(page, site):
        if name == "race":
            page.keyboard.press("q")
            page.get_by_text("There is no Q").first.wait_for()
        assert page.evaluate("[moved, document.getAnimations().length]") == [[], 0], name
