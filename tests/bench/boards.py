"""Adding results to a scoreboard: a class's worth, and a long chat's."""

from functools import cache
from statistics import median

from tests.bench.history import WHEN_SHOWN
from tests.bench.measure import Row
from tests.engine.parties import SITE, organise, planned, result_of, take_part
from wordarcade.games import KINDS

CLASS, CROWD = 25, 200
CHAT_A_RESULT = 5000
"""Characters, so that 200 results come in a chat of 1 MB."""
TALK = "[02/01/2027, 10:15] A player: > what did you get? / not telling #1 :)\n"

PASTE = f"""async text => {{
  // A refusal ends the wait too, and fails the count of rows.
  const summary = ({WHEN_SHOWN})([".inbox :is(.success, .problem)", ""]);
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  const begun = performance.now();
  let [last, longest] = [begun, 0];
  const pulse = setInterval(() => {{
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  }});
  dispatchEvent(new ClipboardEvent("paste", {{ clipboardData }}));
  const ended = await summary;
  clearInterval(pulse);
  return [ended - begun, Math.max(longest, ended - last)];
}}"""


@cache
def event_and_messages():
    organiser, event = organise(*map(planned, KINDS))
    links = (result_of(take_part(event, f"Player {at}", at), event) for at in range(CROWD))
    messages = [f"{TALK * 100}{SITE}{link}\n"[-CHAT_A_RESULT:] for link in links]
    return organiser.storage, event["id"], messages


def _time_paste(rig, size):
    """Until the board is drawn, and the longest that the page stood still meanwhile."""
    storage, board, messages = event_and_messages()
    with rig.profile(storage) as browser:
        page = browser.new_page()
        page.goto(f"{rig.site.url}#/board/{board}")
        page.locator("html[data-offline]").wait_for()
        times = page.evaluate(PASTE, "".join(messages[:size]))
        assert page.locator("[data-testid=scoreboard] tbody tr").count() == size
    return times


def pasting(rig):
    runs = [{size: _time_paste(rig, size) for size in (CROWD, CLASS)} for _ in range(3)]
    many, few = (median(run[size][0] for run in runs) for size in (CROWD, CLASS))
    yield Row(
        f"Pasting {CROWD} results of three games in 1 MB, against {CLASS}", many, few, CROWD / CLASS
    )
    yield Row(
        "The page's longest stall in that paste", median(run[CROWD][1] for run in runs), must=200
    )
