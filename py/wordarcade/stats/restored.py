"""What a restore tells the player."""

from collections.abc import Iterator, Sequence

from wordarcade.games import GAMES
from wordarcade.records.kept import KeptKind
from wordarcade.records.merging import Merge
from wordarcade.records.record import Record
from wordarcade.records.store import GAME, OPTIONS, SAVE
from wordarcade.stats.dailies import daily_states
from wordarcade.wording import count

_DAILIES_NAMED = 3


def describe_merge(
    merged: Merge, stored: dict[str, str], kinds: Sequence[KeptKind]
) -> Iterator[str]:
    written = {key for key, text in merged.writes.items() if text is not None}

    def added_and_updated(prefix: str) -> tuple[int, int]:
        keys = {key for key in written if key.startswith(prefix)}
        return len(keys - stored.keys()), len(keys & stored.keys())

    (games, replays), saves = added_and_updated(GAME), sum(added_and_updated(SAVE))
    if games or saves:
        yield f"Restored {count(games, 'finished game')} and {saves:,} unfinished."
    elif not merged.writes:
        yield "Its games are already here."
    else:
        yield "The backup adds no game."
        if OPTIONS in written:
            yield "Restored its settings."
    for kind in kinds:
        for verb, number in zip(("Added", "Updated"), added_and_updated(kind.prefix), strict=True):
            if number and kind.noun:
                yield f"{verb} {count(number, kind.noun)}."
    if replays:
        yield f"Brought back {count(replays, 'replay')}."
    if merged.damaged:
        yield f"Set aside {count(merged.damaged, 'damaged item')}."
    if merged.conflicts:
        yield (
            f"The backup has another version of {count(merged.conflicts, 'game')}; "
            "this browser's was kept."
        )


def describe_dailies(
    before: list[Record], saves: list[Record], after: list[Record]
) -> Iterator[str]:
    """Names the dailies that were played here and now have another go, the latest first."""
    known = {record.ref for record in (*before, *saves)}
    played = {(record.daily, record.setup.kind) for record in (*before, *saves) if record.daily}
    doubled = played & {(new.daily, new.setup.kind) for new in after if new.ref not in known}
    for day, kind in sorted(doubled, reverse=True)[:_DAILIES_NAMED]:
        old, new = (
            next(state for state in daily_states(day, history, saves) if state["kind"] == kind)
            for history in (before, after)
        )
        lead = f"The backup has another go at the {GAMES[kind].title} daily of {day}."
        points = count(new["score"], "point")
        if old == new:
            yield f"{lead} This browser's was finished first, so it still counts: {points}."
        elif old["state"] == "done":
            yield f"{lead} It was finished first, so it counts: {points}, not {old['score']:,}."
        else:
            yield f"{lead} It is finished, so it counts: {points}."
    if (more := len(doubled) - _DAILIES_NAMED) > 0:
        yield f"It has another go at {more:,} more; in each, the go that was finished first counts."
