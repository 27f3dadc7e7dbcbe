"""The statistics of one WordRace game, for the Game Report."""

from collections import Counter

from wordarcade.core.game import Figure
from wordarcade.core.spec import Report, ReportSection
from wordarcade.games.race.rules import Race
from wordarcade.games.race.scoring import premium_points
from wordarcade.wording import count, minutes


def build_report(game: Race, day: str, remarks: list[str]) -> Report:
    premiums = sum(premium_points(word) for word, _ in game.words)
    lengths = Counter(len(word) for word, _ in game.words)
    tries = len(game.words) + len(game.misses)
    best = game.best
    about = [
        ("Sequence", f"{game.setup.number:,}"),
        ("Date", day),
        ("Time", minutes(game.time) + ("" if game.over else " so far")),
        ("Conditions", ", ".join(remarks) or "Standard"),
    ]
    score = [
        ("From the Timer", f"{game.clock_points(game.time):,}"),
        ("From word lengths", f"{game.earned - premiums:,}"),
        ("From letter premiums", f"{premiums:,}"),
        ("Total", f"{game.score:,}"),
    ]
    words = [
        ("Correct", str(len(game.words))),
        ("Misspelled", str(len(game.misses))),
        ("Accuracy", f"{len(game.words) / tries:.0%}" if tries else "No words tried"),
        ("Best word", f"{best.word.upper()} ({best.points})" if best.word else "None"),
    ]
    letters = [
        ("Dealt", str(game.letters_dealt)),
        ("Called early", str(game.letters_called)),
        ("Used in words", str(sum(length * words for length, words in lengths.items()))),
        ("Left in the List", str(len(game.tiles))),
    ]
    spending = [
        ("Bonus Letters earned", str(game.bonuses_earned)),
        ("Bonus Letters used", str(game.bonuses_used)),
        ("Delete Letters earned", str(game.deletes_earned)),
        ("Delete Letters used", str(game.deletes_used)),
    ]
    by_length = [
        (count(length, "letter"), str(lengths[length]))
        for length in sorted({3, 4, 5, 6} | set(lengths))
    ]
    sections = {
        "Game": about,
        "Score": score,
        "Words": words,
        "Words by length": by_length,
        "Letters": letters,
        "Credits": spending,
    }
    return {
        "sections": [
            ReportSection(title, [Figure(*line) for line in lines])
            for title, lines in sections.items()
        ],
        "words": game.words,
        "misses": game.misses,
    }
