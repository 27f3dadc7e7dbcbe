"""From a key press to its tile laid out, with each game at its fullest."""

from functools import partial
from statistics import mean

from tests.bench.measure import Row, medians
from tests.browser.player import store
from tests.engine.bots import missing, play
from tests.engine.driver import Tab
from tests.engine.words import best_words

TYPING_PACE = 90
"""Milliseconds between keys: a quick typist."""
LETTERS_TIMED = 48
WATCH_KEYS = """() => {
  window.delays = [];
  let pressed = null;
  addEventListener("keydown", event => { pressed = event.timeStamp; }, true);
  const tiles = "[data-testid=entry], [data-testid=work-area], .stage, .turns";
  new MutationObserver(changes => {
    const touched = ({ target: node }) => (node.closest ? node : node.parentNode)?.closest(tiles);
    if (pressed === null || !changes.some(touched)) return;
    document.body.getBoundingClientRect();
    delays.push(performance.now() - pressed);
    pressed = null;
  }).observe(document.body, {
    subtree: true, childList: true, characterData: true, attributeFilter: ["class"],
  });
}"""


def press_all(page, keys):
    """The delay of each key. The page's clock is coarse, so only their mean says much."""
    page.evaluate(WATCH_KEYS)
    for count, key in enumerate(keys, 1):
        page.keyboard.press(key)
        # On a busy machine, the next key must not overtake this one's tile.
        for _ in range(50):
            page.wait_for_timeout(TYPING_PACE)
            if page.evaluate("delays.length") == count:
                break
        else:
            raise AssertionError(f"Key {count}, {key}, changed no tile in {page.url}.")
    return page.evaluate("delays")


def open_game(rig, browser, link):
    page = browser.new_page()
    page.goto(rig.site.url + link)
    page.evaluate("window.ready")
    if "storm" not in link:
        page.keyboard.press("Space")
    page.wait_for_timeout(500)
    return page


def fullest_games():
    """Saves with 32 letters, on turn 24, and at the three-blank words; and keys that fit each."""
    tab = Tab()
    # Slowed, so that the clocked games stay as they are while being measured.
    tab.choose(slow=10)
    play(tab, "#/race/31", turns=0)
    while len(tab.board["tiles"]) < 32:
        tab.act("pull")
    typed = {"race": tab.game.letters[:8]}
    play(tab, "#/storm/31?lengths=5&all=1", turns=23)
    play(tab, "#/timed/31", turns=0)
    for answer, pattern in tab.game.puzzles[:20]:
        tab.type(missing(pattern, answer))
    tab.ask("leave", how="keep")
    return tab.storage, typed | {"storm": "strike", "timed": "st"}


def time_letters(page, word):
    keys = ([*word] + ["Backspace"] * len(word)) * (LETTERS_TIMED // len(word))
    with page:
        delays = press_all(page, keys)
    return mean(delay for key, delay in zip(keys, delays, strict=True) if len(key) == 1)


def time_guesses(rig, browser, kind, number):
    """The mean delay of the keys that commit a word, which is also when a game is saved."""
    tab, link = Tab(), f"#/{kind}/{number}"
    play(tab, link, turns=0)
    words = []
    if kind == "race":
        for _ in range(20):
            tab.act("pull")
    while len(words) < 4:
        if kind == "race":
            letters = tab.game.letters
            found = [word for word, _ in best_words(letters[:9]) or best_words(letters)]
            if not found:
                break
            words.append([*found[-1], "Enter"])
            tab.type(found[-1])
            tab.act("enter")
        else:
            game = tab.game
            answer = game.answer if kind == "storm" else game.puzzles[game.slot].answer
            words.append([*missing(game.pattern, answer)])
            tab.type(words[-1])
    with open_game(rig, browser, link) as page:
        if kind == "race":
            page.keyboard.type("1" * 20)
            page.wait_for_timeout(500)
        delays = iter(press_all(page, [key for word in words for key in word]))
    return mean([next(delays) for _ in word][-1] for word in words)


def key_presses(rig):
    storage, typed = fullest_games()
    numbers = iter(range(500, 10_000))

    def one_text_node():
        page = browser.new_page()
        page.goto(rig.baselines.url + "key.html")
        page.wait_for_timeout(500)
        return time_letters(page, "strike")

    def letters_in(kind):
        with browser.new_page() as page:
            store(page, rig.site, storage)
        return time_letters(open_game(rig, browser, f"#/{kind}/31"), typed[kind])

    def guesses_in(kind):
        return time_guesses(rig, browser, kind, next(numbers))

    with rig.profile(storage) as browser:
        rig.settle_in(browser)
        times = medians(
            max(3, rig.rounds // 2),
            baseline=one_text_node,
            **{f"A key, {kind}": partial(letters_in, kind) for kind in typed},
            **{f"A word played, {kind}": partial(guesses_in, kind) for kind in typed},
        )
    baseline = times.pop("baseline")
    for what, ours in times.items():
        yield Row(what, ours, baseline, 2.5 if what.startswith("A key") else 6)
