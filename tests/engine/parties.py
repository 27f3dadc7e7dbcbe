"""Organisers and players of events, each in a browser of their own."""

from tests.engine.bots import play
from tests.engine.driver import RefusalError, Tab
from tests.engine.lists import SPELLINGS, answer

SITE = "https://example.org/arcade/"


def planned(kind, number="", word_list="", **settings):
    game = {"kind": kind, "wordList": word_list, "settings": settings}
    return game | {"number": str(number), "chance": 0.25}


def organise(*games, title="Word club"):
    """The organiser's tab, and the event as its players see it."""
    tab = Tab()
    return tab, tab.ask("create_event", title=title, games=list(games), stamp=tab.stamp())


def next_game(tab, event):
    return tab.ask("play_event", link=event["link"], stamp=tab.stamp())


def result_of(tab, event):
    return tab.ask("event_page", link=event["link"])["result"]


def take_part(event, name, seed, games=None, **options):
    """A model player's tab after some of the event's games, or all of them."""
    tab = Tab()
    tab.choose(name=name, **options)
    for _ in event["games"][:games]:
        play(tab, next_game(tab, event), seed)
    return tab


def paste(tab, text):
    """The outcome for each link that is found, or the reason why it is unusable."""
    outcomes = []
    for found in tab.ask("find_results", text=text):
        tab.now += 1
        try:
            outcomes.append(
                tab.ask("receive_result", link=found["link"], stamp=tab.stamp())["outcome"]
            )
        except RefusalError as refusal:
            outcomes.append(str(refusal))
    return outcomes


def rows(tab, board):
    return tab.ask("scoreboard", board=board)["rows"]


def spelling_class(event, pupils):
    """Results for an event of one list. Pupil N misspells the first N % 4 of `SPELLINGS` once."""
    links = []
    for number in range(pupils):
        tab = Tab()
        tab.choose(name=f"Pupil {number}")
        next_game(tab, event)
        weak = set(SPELLINGS[: number % 4])
        while not tab.ended:
            word = tab.game.asked
            answer(tab, right=word not in weak)
            weak.discard(word)
        links.append(SITE + result_of(tab, event))
    return links
