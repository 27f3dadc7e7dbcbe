"""Links as chat apps and mail programs deliver them."""

import textwrap
from urllib.parse import quote

import pytest

from tests.engine.driver import RefusalError, Tab
from tests.engine.scenes import after_bot_game, started
from wordarcade.records.pasted import find_addresses, mend_link

OPTIONS = "#/storm/42?lengths=5&levels=5&all=0&continue=1"
MANGLINGS = {
    "amp": lambda link: link.replace("&", "&amp;"),
    "amp twice": lambda link: link.replace("&", "&amp;amp;"),
    "numeric entity": lambda link: link.replace("&", "&#38;"),
    "escaped query": lambda link: link.replace("&", "%26").replace("=", "%3D"),
    "escaped amp": lambda link: link.replace("&", "%26amp%3B"),
    "escaped slashes": lambda link: link.replace("/", "%2f"),
    "all escaped": lambda link: "#" + quote(link[1:], safe=""),
    "escaped twice": lambda link: "#" + quote(quote(link[1:], safe="")),
    "tracker": lambda link: link + "?utm_source=x&utm_medium=y",
    "tracker with &": lambda link: link + "&utm_source=x",
    "full stop": lambda link: link + ".",
    "closing quote": lambda link: link + "%E2%80%9D),",
    "slash": lambda link: link + "/",
    "second fragment": lambda link: link + "#_=_",
    "hashbang": lambda link: "#!" + link[1:],
    "capital": lambda link: link[:3].upper() + link[3:],
}


@pytest.fixture(scope="module")
def challenge():
    return after_bot_game("race")[0].ask("share")["link"]


@pytest.mark.parametrize("mangle", MANGLINGS.values(), ids=MANGLINGS)
def test_a_mangled_address_is_mended(mangle, challenge):
    others = ["#/daily/race", "#/daily/timed/2027-01-01", "#/game/race.1:ab", "#/stats", "#/race/7"]
    for link in (OPTIONS, challenge, *others):
        assert mend_link(mangle(link)) == link == mend_link(link)
    assert started(mangle(OPTIONS)).game.setup.code == "storm.42.5501"


@pytest.mark.parametrize("tracker", ["?fbclid=IwAR-0_x", "?s=2", "&ref=chat", "?amp"])
def test_any_other_tracker_is_ignored(tracker, challenge):
    for link in (OPTIONS, challenge, "#/daily/race", "#/storm/3"):
        assert started(link + tracker).game.setup == started(link).game.setup


@pytest.mark.parametrize("rest", ["&", "&lev", "&levels", "&levels=", "&levels=&all=1"])
def test_a_link_cut_in_its_options_deals_no_other_game(rest):
    with pytest.raises(RefusalError, match="cut off"):
        Tab().open("#/storm/42?lengths=5" + rest)


def test_an_option_that_this_version_lacks_deals_no_other_game():
    with pytest.raises(RefusalError, match="“lenghts”"):
        Tab().open("#/storm/42?lenghts=5")


@pytest.mark.parametrize(
    "wrap",
    [
        "{}".format,
        "Beat this (https://other.example/games/{}), if you can!".format,
        "[play](http://localhost:8642/?x=1{})".format,
        "<https://a.example/{}|play>".format,
        '<a href="https://a.example/{}">play</a>'.format,
        "\u6765\u73a9https://a.example/{}\u5427\n10\n".format,
        "https://docs.example/#/intro then https://a.example/{}".format,
        lambda link: f"https://scanner.example/?url={quote('https://a.example/' + link, safe='')}",
        lambda link: f"https://a.example/{link[:20]}\u200b{link[20:]}",
    ],
)
def test_a_link_is_found_in_any_message_from_any_host(wrap, challenge):
    for link in (OPTIONS, challenge, "#/event/" + challenge.rpartition("/")[2]):
        assert Tab().ask("pasted_address", text=wrap(link)) == link


@pytest.mark.parametrize("width", range(64, 80))
def test_a_link_that_mail_has_wrapped_and_quoted_is_joined(width, challenge):
    lines = textwrap.wrap(f"https://a.example/{challenge}", width, break_on_hyphens=False)
    mail = "".join(f"> {line}\r\n" for line in [*lines, "Thanks", "#/stats"])
    assert find_addresses(mail) == [challenge, "#/stats"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("https://a.example/", "no Word Arcade link"), ("#/" * 2_500_001, "over 5,000,000")],
    ids=["none", "too long"],
)
def test_a_text_without_a_usable_link_says_why(text, cause):
    with pytest.raises(RefusalError, match=cause):
        Tab().ask("pasted_address", text=text)
