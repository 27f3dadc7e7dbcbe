"""Commands about word lists: writing them, and playing them."""

from typing import NamedTuple, TypedDict

from wordarcade.commands.settings import Field, field_of
from wordarcade.core.setup import Kind
from wordarcade.errors import RefusedError
from wordarcade.games import LIST_GAMES
from wordarcade.lists.clues import clue_for
from wordarcade.lists.drafts import LIST, Draft, KeptList, draft_of, encode_kept, read_kept
from wordarcade.lists.preview import LIST_NUMBER, Preview, build_preview
from wordarcade.lists.result import ListResult, list_result
from wordarcade.records import links
from wordarcade.records.store import GAME
from wordarcade.session.launch import Stamp, open_listed
from wordarcade.session.notebook import Notebook
from wordarcade.session.session import Session


class ListSummary(TypedDict):
    id: str
    name: str
    count: int
    link: str
    """Deals its game. Empty while the list can't be played."""


class WayToPlay(NamedTuple):
    kind: Kind
    title: str
    rules: list[Field]


class ListForm(TypedDict):
    draft: Draft
    preview: Preview
    ways: list[WayToPlay]


class Asked(NamedTuple):
    clue: str
    spelling: str
    """For the page to speak."""


async def _kept(session: Session, prefix: str = "") -> list[KeptList]:
    return await session.store.load(LIST + prefix, read_kept, only=bool(prefix))


async def word_lists(session: Session) -> list[ListSummary]:
    """The latest edited first."""
    return [
        {"id": kept.id, "name": kept.title, "count": kept.words, "link": kept.link}
        for kept in sorted(await _kept(session), key=lambda kept: (-kept.updated, kept.id))
    ]


async def list_form(session: Session, list_id: str) -> ListForm:
    """An id that names no list gives an empty form."""
    found = await _kept(session, list_id)
    if session.store.is_newer(LIST + list_id):
        raise RefusedError("This list comes from a newer version. Go online and reload to update.")
    draft = found[0].draft if found else draft_of(None)
    ways = [
        WayToPlay(kind, spec.settings.title, list(map(field_of, spec.settings.rules)))
        for kind, spec in reversed(LIST_GAMES.items())
    ]
    return {"draft": draft, "preview": build_preview(draft), "ways": ways}


def _keep(session: Session, list_id: str, draft: Draft, epoch: int) -> Preview:
    preview = build_preview(draft)
    kept = KeptList(list_id, epoch, preview["title"], len(preview["words"]), preview["link"], draft)
    is_blank = not (draft["name"] + draft["text"]).strip()
    session.store.write(LIST + list_id, None if is_blank else encode_kept(kept))
    return preview


async def edit_list(session: Session, list_id: str, draft: Draft, stamp: Stamp) -> Preview:
    """Keeps whatever has been typed, even if it can't be played yet."""
    return _keep(session, list_id, draft, stamp["epoch"])


async def remove_list(session: Session, list_id: str) -> None:
    session.store.write(LIST + list_id, None)


async def keep_open_list(session: Session, stamp: Stamp) -> str:
    """Adds the open game's list to the player's own, unless it is there. Returns its id."""
    record = session.require_game().record
    for kept in await _kept(session):
        if kept.link.endswith(f"/{record.setup.word_list}"):
            return kept.id
    _keep(session, stamp["id"], draft_of(record), stamp["epoch"])
    return stamp["id"]


async def play_list(session: Session, link: str, stamp: Stamp) -> str:
    """Like opening a list's link, but a finished game is followed by a new one."""
    listed = links.parse_link(link)
    if not isinstance(listed, links.Listed):
        raise RefusedError("That is not the link of a word list.")
    await session.prepare_to_open()
    await open_listed(session, listed.setup, stamp, again=True)
    return link


async def words_played(session: Session) -> ListResult | None:
    current = session.current
    if current is None or not current.game.over:
        return None
    due = (await Notebook.load(session.store)).due(session.today)
    history = await session.store.records(f"{GAME}{current.record.setup.kind}.{LIST_NUMBER}")
    return list_result(current.record, current.game, history, len(due))


async def asked_word(session: Session) -> Asked | None:
    current = session.current
    if current is None or current.record.word_list is None:
        return None
    entry = current.record.word_list.entry_of(current.game.asked)
    return Asked(clue_for(entry), entry.spelling)
