"""Opening the site: time to a ready engine, time to paint, and bytes."""

from tests.bench.measure import Row, medians
from tests.bench.rig import time_visit
from tests.bench.slow_link import SlowLink
from tests.engine.bots import play
from tests.engine.driver import Tab


def repeat_visit(rig):
    ours, stock = rig.site.url + "#/storm/1", rig.baselines.url + "stock.html"
    folder = rig.scratch / "returning"
    with rig.profile(folder=folder) as browser:
        rig.settle_in(browser)
        for _ in range(3):
            time_visit(browser, stock)
        times = medians(
            rig.rounds,
            ours=lambda: time_visit(browser, ours),
            stock=lambda: time_visit(browser, stock),
        )
    yield Row("Repeat visit to a ready engine", times["ours"], times["stock"], 6, faster=True)
    if rig.short:
        return

    def after_restart(url):
        with rig.profile(folder=folder) as browser:
            browser.pages[0].wait_for_timeout(1000)
            return time_visit(browser, url)

    times = medians(
        rig.rounds, ours=lambda: after_restart(ours), stock=lambda: after_restart(stock)
    )
    yield Row("The same, after a browser restart", times["ours"], times["stock"], faster=True)


def first_visit(rig):
    def afresh(url):
        with rig.profile() as browser:
            return time_visit(browser, url)

    ours = SlowLink(rig.site).url + "#/storm/1"
    stock = SlowLink(rig.baselines).url + rig.stock_with_wheel()
    times = medians(max(3, rig.rounds // 3), ours=lambda: afresh(ours), stock=lambda: afresh(stock))
    yield Row("First visit at 10 Mbit/s and 40 ms", times["ours"], times["stock"], 3.3, faster=True)


def sizes(rig):
    def sent(page, shown):
        rig.site.downloads.clear()
        page.goto(rig.site.url + "#/storm/1")
        page.locator(shown).wait_for()
        page.evaluate("document.fonts.ready.then(() => {})")
        return sum(dict(rig.site.downloads).values()) / 1e6

    with rig.playwright.chromium.launch(executable_path=rig.chromium) as browser:
        # The service worker only starts fetching once a game can be played.
        first = sent(browser.new_page(service_workers="block"), "html[data-engine=ready]")
        whole = sent(browser.new_page(), "html[data-offline=ready]")
    yield Row("Gzipped bytes until the engine can judge a word", first, must=2.2, unit="MB")
    yield Row("Everything cached for offline play, gzipped", whole, must=8.5, unit="MB")


def painting(rig):
    tab = Tab()
    play(tab, "#/storm/9", turns=23)
    with rig.profile(tab.storage) as browser:
        rig.settle_in(browser, "#/storm/9")
        one = rig.baselines.url + "one.html"

        def board():
            # Leaving the home screen drops the board's last view, as leaving the board keeps it.
            time_visit(browser, rig.site.url + "#/storm/9")
            return time_visit(browser, rig.site.url + "#/storm/9", "[data-testid=row]")

        time_visit(browser, one, "p")
        times = medians(
            rig.rounds * 2,
            one=lambda: time_visit(browser, one, "p"),
            home=lambda: time_visit(browser, rig.site.url, "#home h1"),
            board=board,
        )
    yield Row("Repeat visit to a painted home screen", times["home"], times["one"], 3)
    yield Row("Repeat visit to a painted saved board", times["board"], times["one"], 3)
