"""Model players of middling skill, who finish games through a `Tab`."""

from random import Random

from tests.engine.words import best_words
from wordarcade.games.storm.marks import mark
from wordarcade.words.dealing import pool


def missing(pattern, word):
    """What to type to make `word` of `pattern`."""
    return "".join(letter for known, letter in zip(pattern, word, strict=True) if known == "_")


def race_turn(tab, dice):
    tab.wait(dice.randint(2500, 8000))
    if tab.ended:
        return
    letters = [tile["letter"] for tile in tab.board["tiles"]]
    noticed = dice.sample(letters, min(len(letters), dice.randint(5, 9)))
    found = best_words("".join(noticed))
    if found:
        tab.type(dice.choice(found).word)
        tab.act("enter")
    elif tab.board["deletes"]:
        tab.act("delete-pointed")
    elif len(letters) < 8:
        tab.act("pull")


def storm_turn(tab, dice):
    game = tab.game
    clues = game.clues[-1:] if dice.random() < 0.5 else game.clues
    tried = {guess for guess, _ in game.clues}
    fitting = [
        word
        for level in range(1, game.settings["levels"] + 1)
        for word in pool(level, len(game.answer))
        if word not in tried
        and all(known in ("_", letter) for known, letter in zip(game.known, word, strict=True))
        and all(mark(guess, word) == marks for guess, marks in clues)
    ]
    if dice.random() < 0.06 and game.can_hint:
        tab.act("hint")
    else:
        tab.type(missing(game.pattern, dice.choice(fitting)))


def timed_turn(tab, dice):
    answer, pattern = tab.game.puzzles[tab.game.slot]
    tab.wait(dice.randint(900, 2300 * pattern.count("_")))
    if tab.ended:
        return
    if dice.random() < 0.12:
        tab.act("skip")
    else:
        tab.type(missing(pattern, answer))


TURNS = {"race": race_turn, "storm": storm_turn, "timed": timed_turn}


def play(tab, link, seed=0, turns=None):
    """Open a game and play it to its end, or for some turns. Returns its ref."""
    dice = Random(seed)
    tab.open(link)
    if tab.board["phase"] in ("ready", "paused"):
        tab.act("space")
    while not tab.ended and turns != 0:
        TURNS[tab.board["kind"]](tab, dice)
        turns = turns and turns - 1
    if tab.ended:
        tab.wait(1000)
    return tab.board["ref"]
