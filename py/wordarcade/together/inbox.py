"""Takes in one link to a result: judges it, and files it on its board."""

from typing import Literal, TypedDict

from wordarcade.errors import RefusedError
from wordarcade.records import links
from wordarcade.records.challenge import Challenge, decode_challenge
from wordarcade.records.store import Store
from wordarcade.session.daily import genuine_daily
from wordarcade.session.launch import Stamp
from wordarcade.together.event import keep_event
from wordarcade.together.own import own_copy, own_goes
from wordarcade.together.received import as_received, keep
from wordarcade.together.results import RESULT, SentResult, decode_result
from wordarcade.together.titles import game_title


class Arrival(TypedDict):
    outcome: Literal["added", "known", "own"]
    name: str
    listedAs: str
    """The name under which it came first, if that was another."""
    board: str
    title: str


def _read(link: str) -> SentResult:
    if link.startswith(RESULT.rstrip("/")):
        return decode_result(link[len(RESULT) :])
    parsed = links.parse_link(link)
    if not isinstance(parsed, links.Challenged):
        raise RefusedError("This link holds no result.")
    return SentResult(None, [decode_challenge(parsed.packed)])


async def receive(store: Store, link: str, stamp: Stamp) -> Arrival:
    event, games = _read(link)
    if event:
        await keep_event(store, event, stamp["epoch"])
        return await _file(store, event.id, event.title, games, "", stamp["epoch"])
    setup, daily = games[0].record.setup, genuine_daily(games[0].record, stamp["today"])
    return await _file(store, setup.code, game_title(setup, daily), games, daily, stamp["epoch"])


async def _file(
    store: Store, board: str, title: str, games: list[Challenge], daily: str, epoch: int
) -> Arrival:
    name = games[0].name
    arrival = Arrival(outcome="known", name=name, listedAs="", board=board, title=title)
    goes = await own_goes(store, (sent.record.setup for sent in games))
    for sent in games:
        if own_copy(sent.record, goes):
            arrival["outcome"] = "own"
        elif not (held := await keep(store, as_received(board, sent, daily, epoch))):
            arrival["outcome"] = "added"
        elif held.name != name:
            arrival["listedAs"] = held.name
    return arrival
