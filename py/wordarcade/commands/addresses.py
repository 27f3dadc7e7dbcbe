"""Commands that make sense of an address before the page goes to it."""

from wordarcade.errors import RefusedError
from wordarcade.records.links import is_surely_ours
from wordarcade.records.pasted import find_addresses, mend_link
from wordarcade.session.session import Session


async def mend_address(session: Session, address: str) -> str:
    return mend_link(address)


async def pasted_address(session: Session, text: str) -> str:
    """The first address in a message. Other sites use `#/` too, so one that is surely ours wins."""
    links = find_addresses(text)
    if not links:
        raise RefusedError("There is no Word Arcade link in that. Copy the whole link, with its #.")
    return next(filter(is_surely_ours, links), links[0])
