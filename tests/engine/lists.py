"""Word lists, and playing their games."""

from wordarcade.games import LIST_GAMES
from wordarcade.records.links import list_link
from wordarcade.records.word_list import Entry, WordList, pack_list

SPELLINGS = [
    *("accommodate", "because", "believe", "definitely", "embarrass", "friend", "necessary"),
    *("receive", "responsibility", "rhythm", "separate", "their", "weird", "who", "yacht"),
]


def packed(words, name="Week 3"):
    return pack_list(WordList(name, tuple(map(Entry, words))))


def list_address(words, kind="timed", **settings):
    return list_link(LIST_GAMES[kind].setup(1, settings, packed(words)))


def answer(tab, right=True):
    """Fill the blanks of the word that is asked for."""
    pairs = zip(tab.board["pattern"], tab.game.asked, strict=True)
    letters = [letter for shown, letter in pairs if shown == "_"]
    tab.type(letters if right else ["x" if letter != "x" else "q" for letter in letters])


def outcomes(tab):
    return {word: (result, typed) for word, result, typed in tab.game.word_outcomes()}


def write_list(tab, text, name="Week 3", list_id="a", **changes):
    """Returns the preview."""
    draft = tab.ask("list_form", list_id=list_id)["draft"] | {"name": name, "text": text} | changes
    return tab.ask("edit_list", list_id=list_id, draft=draft, stamp=tab.stamp())
