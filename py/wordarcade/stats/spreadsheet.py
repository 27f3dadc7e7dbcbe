"""History as CSV."""

import csv
import io

from wordarcade.records.record import Record
from wordarcade.stats.standings import rated

_HEADER = (
    "Date,Game,Number,Options,Daily,Score,Seconds,Won,Rated,"
    "Attempt,Pauses,Clock slowed by,Best word,Best word points"
)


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
            record.settings,
            record.daily,
            record.score,
            record.time // 1000 if record.spec.rules.clocked else "",
            ("yes" if record.won else "no") if record.spec.rules.winnable else "",
            "yes" if record.ref in counted else "no",
            record.attempt,
            record.pauses,
            record.slow,
            *record.best,
        )
        for record in history
    )
    return text.getvalue()
