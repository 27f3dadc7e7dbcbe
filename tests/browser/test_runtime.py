"""The shipped worker on its own: the trimmed library must do all that the host's Python does."""

import json
import random
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.player import visit_blank
from tests.browser.visits import (
    RECORD_WORKER_EVENTS,
    SNAPSHOT_KEYS,
    edit_worker,
    eventually,
    expect_offline_ready,
    load_afresh,
    wait_for_snapshot,
)
from tests.checkouts import Checkout
from tests.engine.bots import play
from tests.engine.driver import Tab
from tests.engine.lists import SPELLINGS, answer, list_address
from tests.engine.parties import organise, paste, planned, result_of, rows, take_part
from tests.engine.setups import ACTIONS
from tests.engine.words import provide_words
from wordarcade.bridge import COMMANDS, Bridge
from wordarcade.records import store as keys

TODAY = "2027-03-14"
START_WORKER = """(url) => {
    const worker = new Worker(url, { type: "module" });
    window.waits = [];
    const next = () => new Promise((resolve) => {
        worker.onmessage = ({ data }) => {
            if (data.type === "waiting") waits.push(data.cause);
            else if (!/progress|alive/.test(data.type)) resolve(data);
        };
    });
    window.exchange = (message) => (worker.postMessage(message), next());
    return next();
}"""

APPLE = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
IPHONE = f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) {APPLE} CriOS/137.0 Safari/604.1"
IPAD = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {APPLE} Version/18.5 Safari/605.1.15"
# The trampoline is the one module of Pyodide's with wasm-gc that is still in the worker.
COUNT_TRAMPOLINES = """self.trampolines = 0;
WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
        const module = new Module(bytes);
        trampolines += Module.exports(module).some(({ name }) => name === "trampoline_call");
        return module;
    },
})"""
HOUR_MS = 3_600_000
RECORD_LATEST_STAMP = """const { postMessage: post } = Worker.prototype;
Worker.prototype.postMessage = function (message) {
    if (message[0] === "[") window.latestStamp = JSON.parse(message)[1];
    post.call(this, message);
};"""
REHEARSE_NOTHING = """
use_everyday_types = Player.play = Player.try_every_command = lambda *_: None
Player.ask = lambda *_, **__: {}
"""
EVALUATE = """
def handle(request, usual=handle):
    return repr(eval(request[1:])) if request.startswith(b"=") else usual(request)
"""
NEEDING_LATE_DATA = (
    "[ascii('漢字'.encode(codec)) for codec in ('gbk', 'big5', 'shift_jis', 'euc_kr')]",
    "__import__('unicodedata').name('ë') + __import__('unicodedata').lookup('GAME DIE')",
    "__import__('unicodedata').normalize('NFKD', 'ﬁancée 한')",
    "__import__('datetime').datetime.strptime('14 March 2027', '%d %B %Y').isoformat()",
    "b'caf\\xe9 \\x80'.decode('cp1252')",
)


def start_worker(page, site):
    visit_blank(page, site)
    [script] = site.folder.glob("assets/worker-*.js")
    return page.evaluate(START_WORKER, f"{site.url}assets/{script.name}")


@pytest.fixture(params=["boot", "snapshot"])
def exchange(request, page, site):
    started = start_worker(page, site)
    if request.param == "snapshot":
        wait_for_snapshot(page)
        started = start_worker(page, site)
    assert started == {"type": "ready", "from": request.param}
    return lambda message: page.evaluate("(message) => exchange(message)", message)


class Twins:
    """Plays the page's part for the worker and for the engine in this process, which must agree."""

    def __init__(self, exchange):
        self.exchange, self.host = exchange, Bridge()
        self.storage, self.board, self.now, self.used = {}, {}, 0, Counter()
        self.checkpoint = ""
        provide_words()

    def __call__(self, command, **arguments):
        self.used[command] += 1
        request = [command, self.now, arguments]
        reply = self._settle(self.exchange, request)
        while "missing" in reply:
            name = reply["missing"]
            assert self.exchange({"load": name}) == {"type": "loaded", "name": name}
            reply = self._settle(self.exchange, request)
        assert "crash" not in reply, reply["crash"]
        expected = self._settle(self.host.handle, request)
        for field in ("result", "refused", "board", "cues", "writes"):
            assert reply.get(field) == expected.get(field), (request, field)
        stored = self.storage | reply.get("writes", {})
        self.storage = {key: value for key, value in stored.items() if value is not None}
        self.board |= reply.get("board") or {}
        self.checkpoint = reply.get("checkpoint") or self.checkpoint
        return reply.get("refused") or reply.get("result")

    def _settle(self, handle, message):
        while "read" in (reply := json.loads(handle(json.dumps(message)))):
            message = {k: v for k, v in self.storage.items() if k.startswith(reply["read"])}
        return reply

    def stamp(self):
        epoch = 1_805_000_000_000 + self.now
        return {"id": f"t{self.used.total():05}", "epoch": epoch, "today": TODAY, "chance": 0.5}

    def act(self, action, value=""):
        self.now += 300
        self("act", action=action, value=value, stamp=self.stamp())


def play_to_the_end(twins, kind):
    twins("open_link", link=f"#/daily/{kind}/{TODAY}", stamp=twins.stamp())
    twins.act("space")
    chance = random.Random(kind)
    for action in ACTIONS:
        twins.act(action, {"letter": "e", "bonus": "e"}.get(action, "0"))
    twins("recover", checkpoint=twins.checkpoint, stamp=twins.stamp())
    twins.act("space")
    for _ in range(60):
        for letter in chance.choices("aeinorst", k=7):
            twins.act("letter", letter)
        twins("foresee")
        twins.act("skip" if kind == "storm" else "enter")
        twins.now += 120_000
        twins("tick")
        if twins.board["phase"] in ("buzzer", "over"):
            return next(k for k in twins.storage if k.startswith(keys.GAME + kind))
    pytest.fail(f"{kind} did not end")


def look_back(twins, kind, ref):
    twins("result")
    twins("report")
    challenge = twins("share")["link"]
    twins("share_day", day=TODAY)
    twins("play_again", stamp=twins.stamp())
    while not twins("review", ref=ref):
        pass
    twins("is_word", word="cat")
    twins("replay", ref=ref, frame=1)
    twins("try_from", ref=ref, move=0, time=0, stamp=twins.stamp())
    twins("race_own", ref=ref, stamp=twins.stamp())
    assert twins("open_link", link=challenge, stamp=twins.stamp()) == challenge
    assert twins("open_link", link=challenge[:-9], stamp=twins.stamp())[0] != "#"
    number = twins("read_number", text="1,000")
    twins("new_game", kind=kind, number=number, start=True, abandon=True, stamp=twins.stamp())
    twins("leave", how="save")
    twins("trends", kind=kind, page=0)


def hold_an_event(twins):
    twins("game_offers")
    made = twins("create_event", title="Café 🎲", games=[planned("storm")], stamp=twins.stamp())
    board, link = made["id"], made["link"]
    twins("event_page", link=link)
    twins("play_event", link=link, stamp=twins.stamp())
    [found] = twins("find_results", text=f"> {result_of(take_part(made, '=李', 1), made)}%2F…")
    assert twins("receive_result", link=found["link"], stamp=twins.stamp())["outcome"] == "added"
    twins("watch_unplayed", board=board, game=0)
    for command in ("scoreboard", "board_spreadsheet"):
        twins(command, board=board)
    twins("list_boards")
    twins("remove_results", board=board, player=None)


def play_a_list_and_practise(twins):
    draft = twins("list_form", list_id="a")["draft"] | {"text": "Word,Clue\nCafé,A café\nisland"}
    link = twins("edit_list", list_id="a", draft=draft, stamp=twins.stamp())["link"]
    twins("remove_list", list_id="a")
    twins("play_list", link=link, stamp=twins.stamp())
    for _ in range(4):
        twins("asked_word")
        twins.act("skip")
    assert twins("words_played")["due"] > 1
    twins("keep_open_list", stamp=twins.stamp())
    twins("word_lists")
    twins("star", word="island", starred=False, stamp=twins.stamp())
    twins("is_starred", word="island")
    twins("notebook_page", page=0, today=TODAY)
    twins("practise", stamp=twins.stamp())


def use_every_command(twins):
    twins("choose", changes={"name": "Zoë\u202e 🎲"})
    for kind in ("race", "storm", "timed"):
        look_back(twins, kind, play_to_the_end(twins, kind).removeprefix(keys.GAME))
    twins("define", word="arcades")
    twins("game_to_begin", kind="storm", by_options=True)
    twins("follow_date", today=TODAY)
    twins("options_form", kind="storm")
    twins("settings_form")
    twins("mend_address", address="#%2Fstorm%2F42%E2%80%A6")
    twins("pasted_address", text="Beat this: https://example.org/#/race/7!")
    twins("calendar", month=TODAY[:7], today=TODAY)
    twins("discard", ref=twins("home", today=TODAY)["unfinished"][0]["ref"])
    twins("spreadsheet")
    twins("clear_replays")
    backup = twins("backup")
    twins("reset")
    for text in (backup[:200], "[]", backup):
        twins("restore", text=text, size=len(text), room=None)
    assert twins("stored_counts")["games"] == 3
    hold_an_event(twins)
    play_a_list_and_practise(twins)
    assert set(twins.used) == set(COMMANDS)


def test_every_command_answers_as_it_does_on_the_host(exchange):
    use_every_command(Twins(exchange))


@pytest.mark.parametrize("exchange", ["boot"], indirect=True)
def test_no_game_or_scoreboard_waits_for_the_late_files(exchange, page, site):
    provide_words()
    for file in site.folder.glob("runtime/*.bin"):
        exchange({"load": file.stem.rpartition("-")[0]})
    tab = Tab()
    on_the_host = tab.bridge.handle

    def on_both(request):
        """The bots look into the host's engine, and the worker gets the same requests."""
        assert "crash" not in json.loads(exchange(request))
        return on_the_host(request)

    tab.bridge.handle = on_both
    tab.ask("home", today=tab.today)
    for kind in ("race", "storm", "timed"):
        play(tab, f"#/{kind}/1")
        tab.ask("result")
        tab.open(tab.ask("share")["link"])
    for kind in ("storm", "timed"):
        tab.open(list_address(SPELLINGS, kind))
        while not tab.ended:
            tab.ask("asked_word")
            answer(tab, right=False) if len(tab.game.asked) == 5 else tab.type(tab.game.asked)
        tab.ask("words_played")
    _, event = organise(planned("race"), planned("storm"))
    for seed in (1, 2):
        paste(tab, result_of(take_part(event, "Zoë", seed), event))
    assert len(rows(tab, event["id"])) == 2
    assert page.evaluate("waits") == []


def test_on_webkit_no_module_uses_wasm_gc(new_page, site, tmp_path):
    edit_worker(site, tmp_path, COUNT_TRAMPOLINES)
    for agent, trampolines in ((None, 1), (IPHONE, 0), (IPAD, 0)):
        page = new_page(user_agent=agent)
        for start in ("boot", "snapshot"):
            assert load_afresh(page, f"{site.url}#/storm/1") == start
            wait_for_snapshot(page)
            assert page.workers[-1].evaluate("trampolines") == trampolines
        page.keyboard.press("?")
        expect(page.get_by_test_id("turns-left")).to_have_text("23")


@pytest.fixture(scope="module")
def poor_build(tmp_path_factory):
    """Its rehearsal plays nothing, and its engine also evaluates requests that begin with =."""
    checkout = Checkout(tmp_path_factory.mktemp("poor"))
    checkout.append("py/arcadesite/pyodide/guest/rehearsal.py", REHEARSE_NOTHING)
    checkout.append("py/arcadesite/pyodide/guest/host.py", EVALUATE)
    checkout.build()
    return checkout.dist


def test_with_a_poor_profile_every_answer_is_still_right(page, site, poor_build):
    site.folder = poor_build
    assert start_worker(page, site) == {"type": "ready", "from": "boot"}
    wait_for_snapshot(page)
    assert not [path for path in site.requests if "late-" in path]
    assert start_worker(page, site) == {"type": "ready", "from": "snapshot"}

    def exchange(message):
        return page.evaluate("(message) => exchange(message)", message)

    use_every_command(Twins(exchange))
    assert page.evaluate("waits")
    for expression in NEEDING_LATE_DATA:
        assert exchange(f"={expression}") == repr(eval(expression))


@pytest.mark.service_worker
def test_with_a_poor_profile_a_game_is_played_offline(page, site, poor_build):
    site.folder = poor_build
    load_afresh(page, site.url)
    expect_offline_ready(page)
    site.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    for _ in ("the first visit's worker", "a new one"):
        page.evaluate("location.hash = '#/storm/1'")
        page.keyboard.press("?")
        expect(page.get_by_test_id("row").first).to_be_visible()
        assert "waiting" in page.evaluate("workerEvents.map((event) => event.type)")
        load_afresh(page, site.url)


def test_keys_wait_for_late_code_that_cannot_be_had_yet(page, site, problems, poor_build):
    problems.allow("Failed to load resource")
    site.folder = poor_build
    site.faults["runtime/late-*"] = 503
    visit_blank(page, site)
    page.add_init_script(RECORD_WORKER_EVENTS + RECORD_LATEST_STAMP)
    page.clock.install()
    page.goto(f"{site.url}#/storm/1")
    eventually(page, "workerEvents.some((event) => /503/.test(event.cause))")
    expect(page.locator("#engine-status")).to_contain_text("Play goes on by itself")
    page.keyboard.type("??")
    page.clock.fast_forward(HOUR_MS)
    site.faults["runtime/late-*"] = "cut"
    eventually(page, "workerEvents.some((event) => /reached/.test(event.cause))")
    site.faults.clear()
    expect(page.get_by_test_id("turns-left")).to_have_text("22")
    expect(page.locator("#engine-status")).to_be_empty()
    assert len(page.workers) == 1
    assert 0 < page.evaluate("latestStamp") < HOUR_MS


def test_a_site_without_https_fetches_its_late_files_ahead(page, site, tmp_path, poor_build):
    site.folder = poor_build
    edit_worker(site, tmp_path, 'Object.defineProperty(self, "isSecureContext", { value: false })')
    with page.context.expect_event("requestfinished", lambda asked: "late-library" in asked.url):
        start_worker(page, site)
    site.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    assert page.evaluate("exchange('=round(2.5 ** 0.5, 2)')") == "1.58"


@pytest.mark.parametrize(
    ("request_text", "error"),
    [
        ("{", "JSONDecodeError"),
        ('["define", 0, {"wurd": "a"}]', "TypeError"),
        ('["define", 0, {"word": 7}]', "Error"),
    ],
)
def test_an_engine_exception_comes_back_as_a_traceback(exchange, request_text, error):
    crash = json.loads(exchange(request_text))["crash"]
    assert "wordarcade/bridge.py" in crash
    assert error in crash.splitlines()[-1]
    assert json.loads(exchange('["tick", 0, {}]')).keys() <= {"options"}


def test_word_data_that_cannot_be_had_is_reported_and_can_be_tried_again(exchange, site, problems):
    problems.allow("404")
    name = next(site.folder.glob("runtime/definitions*")).stem.rpartition("-")[0]
    site.faults[f"runtime/{name}-*"] = 404
    reply = exchange({"load": name})
    assert (reply["type"], reply["name"]) == ("unloadable", name)
    assert "404" in reply["cause"]
    site.faults.clear()
    assert exchange({"load": name}) == {"type": "loaded", "name": name}


def test_when_python_dies_the_worker_says_so_and_drops_its_snapshot(exchange, page, problems):
    problems.allow("fatal", "call stack", "pyodide.asm")
    wait_for_snapshot(page)
    event = exchange("[" * 1_000_000)  # The browser's stack runs out before Python's does.
    assert event["type"] == "failed"
    assert "stack" in event["cause"]
    assert page.evaluate(SNAPSHOT_KEYS) == []
