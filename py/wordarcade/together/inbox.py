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
from wordarcade.together.results import decode_result
from wordarcade.together.titles import game_title

_RESULT = "#/result/"


class Arrival(TypedDict):
    outcome: Literal["added", "known", "own"]
    name: str
    listedAs: str
    """The name under which it came first, if that was another."""
    board: str
    title: str


async def receive(store: Store, link: str, stamp: Stamp) -> Arrival:
    if link.startswith(_RESULT):
        event, games = decode_result(link.removeprefix(_RESULT))
        await keep_event(store, event, stamp["epoch"])
        return await _file(store, event.id, event.title, games, "", stamp["epoch"])
    parsed = links.parse_link(link)
    if not isinstance(parsed, links.Challenged):
        raise RefusedError("This link holds no result.")
    sent = decode_challenge(parsed.packed)
    setup, daily = sent.record.setup, genuine_daily(sent.record, stamp["today"])
    return await _file(store, setup.code, game_title(setup, daily), [sent], daily, stamp["epoch"])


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
