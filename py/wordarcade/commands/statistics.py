"""Commands behind the statistics and the calendar."""

from wordarcade.core.setup import Kind
from wordarcade.records.store import GAME
from wordarcade.session.session import Session
from wordarcade.stats.dailies import Month, build_month
from wordarcade.stats.trends import Trends, build_trends


async def trends(session: Session, kind: Kind | None, page: int) -> Trends:
    await session.load_options()
    return build_trends(await session.store.records(GAME), kind, page)


async def calendar(session: Session, month: str, today: str) -> Month:
    await session.load_options()
    history = await session.store.records(GAME)
    return build_month(month, today, history, await session.saves.unfinished())
