"""History as CSV."""

import csv
import io

from wordarcade.records.record import Record
from wordarcade.stats.standings import rated

_HEADER = (
    "Date,Game,Number,Options,Daily,Score,Seconds,Won,Rated,"
    "Attempt,Pauses,Clock slowed by,Best word,Best word points,Practice"
)


def _yes_no(fact: bool) -> str:
    return "yes" if fact else "no"


def encode_csv(history: list[Record]) -> str:
    """No cell can start a formula: each is a number, a date, a label or letters a to z."""
    counted = {record.ref for record in rated(history)}
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(_HEADER.split(","))
    writer.writerows(
        (
            record.day,
            record.spec.title,
            record.setup.number,
            f"Word list ({record.settings.lower()})" if record.setup.word_list else record.settings,
            record.daily,
            record.score,
            record.time // 1000 if record.spec.rules.clocked else "",
            _yes_no(record.won) if record.spec.rules.winnable and not record.practice else "",
            _yes_no(record.ref in counted),
            record.attempt,
            record.pauses,
            record.slow,
            *record.best,
            _yes_no(record.practice),
        )
        for record in history
    )
    return text.getvalue()
