"""Commands behind the home screen, the options, the statistics and the calendar."""

from typing import TypedDict

from wordarcade.arcade import Arcade
from wordarcade.play.daily import daily_setup
from wordarcade.play.setup import KINDS, LENGTH_LABELS, Kind
from wordarcade.records import store as keys
from wordarcade.records.links import stored_link
from wordarcade.records.options import clean_name
from wordarcade.records.record import Record
from wordarcade.stats.dailies import DailyState, Month, build_month, daily_states
from wordarcade.stats.summary import load_summary, streak_on
from wordarcade.stats.trends import Trends, build_trends
from wordarcade.words import dealing

_EXAMPLES = 4


class Unfinished(TypedDict):
    ref: str
    link: str
    kind: Kind
    number: int
    daily: str
    label: str
    score: int


class Home(TypedDict):
    today: str
    dailies: list[DailyState]
    streak: int
    played: int
    bests: dict[Kind, int]
    unfinished: list[Unfinished]


class Scales(TypedDict):
    """What each step of the two Options sliders means."""

    lengths: list[str]
    levels: list[list[str]]


def _unfinished(record: Record) -> Unfinished:
    return {
        "ref": record.ref,
        "link": stored_link(record),
        "kind": record.setup.kind,
        "number": record.setup.number,
        "daily": record.daily,
        "label": "Challenge" if record.rival else "Practice" if record.practice else "",
        "score": record.score,
    }


async def home(arcade: Arcade, today: str) -> Home:
    await arcade.load_options()
    summary = await load_summary(arcade.store)
    saves = await arcade.saves()
    # By when they began, so that resuming one never reorders the list under a finger.
    newest_first = sorted(saves, key=lambda record: (record.started, record.id), reverse=True)
    done = []
    if summary.played:
        for kind in KINDS:
            done += await arcade.store.records(f"{keys.GAME}{daily_setup(kind, today).code}:")
    return {
        "today": today,
        "dailies": daily_states(today, done, saves),
        "streak": await streak_on(today, summary, arcade.store),
        "played": summary.played,
        "bests": {"race": summary.race, "storm": summary.storm, "timed": summary.timed},
        "unfinished": [_unfinished(record) for record in newest_first],
    }


async def discard(arcade: Arcade, ref: str) -> None:
    arcade.store.write(keys.SAVE + ref, None)


async def choose(arcade: Arcade, changes: dict[str, object]) -> None:
    if isinstance(name := changes.get("name"), str):
        changes["name"] = clean_name(name)
    await arcade.choose(changes)


async def scales(arcade: Arcade) -> Scales:
    def examples(level: int) -> list[str]:
        words = [word for word in dealing.pool(level, 5) if word not in dealing.blocked_answers()]
        step = len(words) // _EXAMPLES
        return words[step // 2 :: step][:_EXAMPLES]

    await arcade.load_options()
    return {"lengths": list(LENGTH_LABELS.values()), "levels": list(map(examples, dealing.LEVELS))}


async def trends(arcade: Arcade, kind: Kind, page: int) -> Trends:
    await arcade.load_options()
    return build_trends(await arcade.store.records(keys.GAME), kind, page)


async def calendar(arcade: Arcade, month: str, today: str) -> Month:
    await arcade.load_options()
    history = await arcade.store.records(keys.GAME)
    return build_month(month, today, history, await arcade.saves())
