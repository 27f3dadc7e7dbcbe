"""Model players of three strengths who slip as people do, and the reviews that they get."""

from random import Random
from string import ascii_lowercase

from tests.engine.setups import game_of, setup_of
from wordarcade.core.moves import Op, encode_moves
from wordarcade.games.storm.marks import mark
from wordarcade.games.wordstorm.patterns import fill
from wordarcade.records.record import Record
from wordarcade.session.review import Review
from wordarcade.words import familiar
from wordarcade.words.rack import spellable

STRENGTHS = (0, 1, 2)


def race_game(number, strength):
    """Looks at a handful of tiles at a time. Only the stronger players spend credits."""
    game, dice = game_of(setup_of("race", number)), Random(number)
    while game.run_until(game.time + dice.randint(1500, 11_000 - 3000 * strength)) or not game.over:
        noticed = "".join(dice.sample(game.letters, min(len(game.tiles), 6 + 3 * strength)))
        longest = 3 + 2 * strength + (dice.random() < 0.25)
        options = (list(spellable(noticed, length)) for length in range(longest, 2, -1))
        found, roll = next(filter(None, options), None), dice.random()
        if roll < 0.05:
            game.submit(noticed[:3])
        elif roll < 0.05 * strength + 0.05 and game.deletes_used < game.deletes_earned:
            game.play(Op.DELETE, game.letters[0])
        elif roll < 0.2 and strength == 2 and game.bonuses_used < game.bonuses_earned:
            game.play(*((Op.BONUS, "e") if len(game.tiles) < 32 else (Op.PULL,)))
        elif found and (len(game.tiles) > 5 + 2 * strength or roll > 0.7):
            game.play(Op.WORD, dice.choice(found[:30]))
        elif strength and len(game.tiles) < 9:
            game.play(Op.PULL)
    return game


def storm_game(number, strength, **settings):
    """Guesses any familiar word, plurals too, and now and then forgets a clue or mistypes."""
    game, dice = game_of(setup_of("storm", number, **settings)), Random(number)
    lapse = (0.4, 0.15, 0.03)[strength]
    while not game.over:
        clues = [clue for clue in game.clues if dice.random() > lapse]
        fitting = [
            word
            for word in familiar.beginning(game.known[0], len(game.known), familiar.ANY)
            if all(known in ("_", letter) for known, letter in zip(game.known, word, strict=True))
            and all(mark(guess, word) == marks for guess, marks in clues)
        ]
        roll = dice.random()
        if roll < lapse / 10:
            game.submit(fill(game.known, "".join(dice.sample("qxzjkvw", 7))))
        elif roll < lapse / 4 and game.can_hint:
            game.play(Op.HINT)
        elif not fitting or (roll < lapse / 2 and len(game.clues) > 2):
            game.play(Op.SKIP)
        else:
            game.play(Op.WORD, dice.choice(fitting[:150]))
    return game


def timed_game(number, strength):
    game, dice = game_of(setup_of("timed", number)), Random(number)
    while True:
        pace = (2600, 1500, 900)[strength] * game.pattern.count("_") ** 0.8
        thought = int(pace * dice.lognormvariate(0, 0.6))
        game.run_until(game.time + min(thought, 12_000))
        if game.over:
            return game
        if thought > 12_000 or dice.random() < 0.05:
            game.play(Op.SKIP)
        elif dice.random() < 0.08:
            game.submit(fill(game.pattern, "".join(dice.sample(ascii_lowercase, 3))))
        else:
            game.play(Op.WORD, game.puzzles[game.slot].answer)


PLAYERS = {"race": race_game, "storm": storm_game, "timed": timed_game}


def record_of(game):
    return Record(
        *(game.setup, "a", 0, 0, "2027-01-01"),
        time=game.time,
        score=game.score,
        won=game.won,
        best=game.best,
        dealt=",".join(game.dealt),
        moves=encode_moves(game.moves),
    )


def review_of(game):
    review = Review(record_of(game))
    while not (view := review.step()):
        pass
    return view
