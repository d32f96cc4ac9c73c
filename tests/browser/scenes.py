"""Every kind of prompt, and every page. Each scene returns the person who is looking at it."""

from playwright.sync_api import expect

from rezzed.testing import Corp, Runner, card, rezzed

SERVERS = ["HQ", "R&D", "Archives", *(f"Server {n}" for n in range(1, 10))]
PROGRAMS = ["Cleaver", "Carmen", "Unity", "Leech", "Marjanah", "Echelon", "Buzzsaw", "Mayfly"]
HARDWARE = [
    "T400 Memory Diamond",
    "DZMZ Optimizer",
    "Pennyshaver",
    "Docklands Pass",
    "Akamatsu Mem Chip",
]
RESOURCES = ["Smartware Distributor", "Cookbook", "Verbal Plasticity", "Xanadu", "Ice Carver"]
PILED = [
    card("Red Team", credit=9),
    card("Telework Contract", credit=6),
    card("Daily Casts", credit=4),
]
BIG_RIG = [
    *PROGRAMS,
    *HARDWARE,
    *RESOURCES,
    *PILED,
    *["T400 Memory Diamond", "Akamatsu Mem Chip"] * 2,
]
GRIP = ["Sure Gamble", "Jailbreak", "Overclock", "Creative Commission", "Corroder"]
HQ = ["Hedge Fund", "Offworld Office", "Palisade", "Government Subsidy", "Nico Campaign"]
TABLE, PAGES = {}, {}


def scene(kind):
    return lambda build: kind.setdefault(build.__name__, build)


def crowded(turn):
    ice = ["Tithe", rezzed("Whitespace"), "Pharos", rezzed("Ansel 1.0")]
    roots = {name: ["Nico Campaign", "Anoetic Void"] for name in SERVERS[3:]}
    scored = ["Offworld Office", "Hostile Takeover", "Superconducting Hub"]
    corp = Corp(hand=HQ * 2, ice=dict.fromkeys(SERVERS, ice), roots=roots, score_area=scored)
    return corp, Runner(hand=GRIP * 2, rig=BIG_RIG, tags=1, score_area=scored[:2]), turn


def usual(turn="runner", hq=HQ, grip=GRIP, rig=(), root="Send a Message"):
    ice = {"HQ": ["Tithe"], "R&D": [rezzed("Ansel 1.0")], "Server 1": [rezzed("Palisade")]}
    roots = {"Server 1": [card(root, advancement=2)], "Server 2": [rezzed("PAD Campaign")]}
    rig = ["Cleaver", "Carmen", "Pennyshaver", card("Daily Casts", credit=4), *rig]
    deck = ["Tithe", "Ping", "Sprint", "Palisade", "Loki"]
    return (
        Corp(credits=8, hand=hq, deck=deck, ice=ice, roots=roots, score_area=["Offworld Office"]),
        Runner(credits=12, hand=grip, rig=rig, deck=["Unity", "Echelon"], heap=[*GRIP, *PROGRAMS]),
        turn,
    )


def _asked(person, words):
    expect(person.question).to_contain_text(words)
    return person


def _showing(person, selector):
    expect(person.page.locator(selector)).to_be_visible()
    return person


@scene(TABLE)
def corp_action(sit):
    return _asked(sit(*usual("corp"))[0], "Take an action")


@scene(TABLE)
def card_menu(sit):
    corp, _ = sit(*usual("corp"))
    corp.card("Palisade", "Your hand").click()
    return _showing(corp, ".menu")


@scene(TABLE)
def route(sit):
    _, runner = sit(*usual())
    runner.region("Server 1").locator(".server-head").click()
    return _showing(runner, ".route select")


@scene(TABLE)
def rez(sit):
    corp, runner = sit(*usual())
    runner.run("HQ")
    return _asked(corp, "approaching ice")


@scene(TABLE)
def encounter(sit):
    _, runner = sit(*usual())
    runner.run("R&D")
    return _asked(runner, "Break subroutines")


@scene(TABLE)
def firing(sit):
    (runner := encounter(sit)).press("Fire unbroken subs")
    return _showing(runner, ".marking")


@scene(TABLE)
def jack_out(sit):
    _, runner = sit(*usual())
    runner.run("Server 2")
    return _showing(runner, '[data-topic="jack_out"]')


@scene(TABLE)
def access(sit):
    (runner := jack_out(sit)).press("Continue")
    return _showing(runner, ".access")


@scene(TABLE)
def discard(sit):
    corp, _ = sit(Corp(hand=HQ + HQ[:2], clicks=1))
    corp.press("Gain 1")
    corp.card("Palisade").click()
    return _showing(corp, ".pick-mark")


@scene(TABLE)
def search(sit):
    _, runner = sit(*usual(grip=["Mutual Favor"]))
    runner.act("Mutual Favor", "Play")
    return _showing(runner, ".tray")


@scene(TABLE)
def yes_or_no(sit):
    _, runner = sit(Corp(deck=HQ), Runner(hand=["Indexing"]), "runner")
    runner.act("Indexing", "Play")
    return _showing(runner, '[data-choice="yes"]')


@scene(TABLE)
def ordering(sit):
    (runner := yes_or_no(sit)).press("Yes")
    return _showing(runner, ".ordering")


@scene(TABLE)
def number(sit):
    corp, _ = sit(*usual("corp", hq=["Invasion of Privacy"]))
    corp.act("Invasion of Privacy", "Play")
    return _showing(corp, '[data-shape="number"]')


@scene(TABLE)
def typed_number(sit):
    corp, _ = sit(Corp(credits=30, hand=["Invasion of Privacy"]))
    corp.act("Invasion of Privacy", "Play")
    return _showing(corp, ".prompt input")


@scene(TABLE)
def naming(sit):
    corp, _ = sit(*usual("corp", hq=["Targeted Marketing"]))
    corp.act("Targeted Marketing", "Play")
    corp.page.get_by_label("Card title").fill("sure")
    return _showing(corp, ".completions")


@scene(TABLE)
def payment(sit):
    _, runner = sit(*usual(rig=[card("Cyberfeeder", credit=1), card("Ghost Runner", credit=3)]))
    runner.click("Menu")
    runner.page.locator(".menu").get_by_label("Ask which credits").check()
    runner.page.keyboard.press("Escape")
    runner.run("Server 1")
    runner.break_with("Cleaver")
    return _showing(runner, '[data-shape="split"]')


@scene(TABLE)
def triggers(sit):
    _, runner = sit(*usual(grip=["Spy Camera"] * 2, rig=["Replicator", "Bazaar"]))
    runner.act("Spy Camera", "Install")
    return _showing(runner, '[data-topic="trigger_order"]')


@scene(TABLE)
def proposal(sit):
    corp, runner = sit(*usual(), kind="strict")
    runner.command("/credit 20")
    return _showing(corp, ".proposal")


@scene(TABLE)
def long_log(sit):
    corp, _ = sit(Corp(clicks=45))
    for left in range(44, 4, -1):
        corp.press("Gain 1")
        expect(corp.meter("Corp", "Clicks")).to_have_text(str(left))
    corp.page.set_viewport_size({"width": 390, "height": 844})
    corp.click("Whole log")
    expect(corp.page.get_by_label("Chat", exact=True)).to_be_in_viewport()
    expect(corp.log.locator("li").last).to_be_in_viewport()
    return corp


@scene(TABLE)
def busy_encounter(sit):
    ice = {"HQ": [rezzed("Archer"), "Tithe", "Ping"], "R&D": ["Tithe"]}
    position = usual(rig=PROGRAMS[2:4] + RESOURCES)
    corp = Corp(ice=ice, score_area=["Offworld Office"])
    _, runner = sit(corp, *position[1:], clocks={"round_minutes": 40, "player_minutes": 15})
    runner.act("Overclock", "Play")
    runner.press("HQ")
    return _asked(runner, "Break subroutines")


@scene(TABLE)
def heap(sit):
    _, runner = sit(*usual())
    runner.click("Heap")
    return _showing(runner, ".dialog")


@scene(TABLE)
def table_menu(sit):
    (corp := corp_action(sit)).click("Menu")
    return _showing(corp, ".menu")


@scene(TABLE)
def stops(sit):
    (corp := table_menu(sit)).click("Stops…")
    return _showing(corp, ".stops")


@scene(TABLE)
def fixing(sit):
    (corp := table_menu(sit)).click("Fix the game…")
    return _showing(corp, ".fixes")


@scene(TABLE)
def keys(sit):
    (corp := corp_action(sit)).page.keyboard.press("?")
    return _showing(corp, ".keys")


@scene(TABLE)
def result(sit):
    scored = ["Offworld Office", "Send a Message"]
    roots = {"Server 1": [card("Offworld Office", advancement=3)]}
    corp, runner = sit(Corp(deck=HQ, roots=roots, score_area=scored), Runner(clicks=1), "runner")
    runner.press("Gain 1")
    corp.press("Start turn")
    corp.act(corp.card("Offworld Office", "Server 1"), "Advance")
    corp.press("Score")
    return _showing(corp, ".course ul")


@scene(TABLE)
def replay(sit):
    (corp := result(sit)).follow("Replay")
    return _showing(corp, ".replay-controls")


def _at(path, shown):
    def visit(person, url):
        person.page.goto(url + path)
        expect(person.page.locator(shown).first).to_be_visible()

    return visit


PAGES.update(
    lobby=_at("/", ".game-row"),
    log_in=_at("/login", "form"),
    register=_at("/register", "form"),
    reset=_at("/reset", "h1"),
    decks=_at("/decks", ".deck-row"),
    builder=_at("/decks/starter_corp", ".bars-up"),
    pasting=_at("/decks/new?paste", "textarea"),
    cards=_at("/cards", ".gallery a"),
    card_page=_at("/cards/ansel_1_0", ".code-view"),
    guide=_at("/guide", "article"),
)


def _opening(button):
    def visit(person, url):
        person.page.goto(url)
        person.click(button)
        _showing(person, ".modal form")

    return visit


PAGES.update(
    new_game=_opening("New game"),
    bot_game=_opening("Play a bot"),
    both_sides=_opening("Play both sides"),
)


def _as_admin(path, shown):
    def visit(person, url):
        person.name = "Admin"
        person.enter(url, "Log in")
        _at(path, shown)(person, url)

    return visit


PAGES.update(
    account=_as_admin("/account", "form"),
    admin=_as_admin("/admin", "form"),
    my_games=_as_admin("/my-games", ".sheet"),
)


@scene(PAGES)
def waiting_room(person, url):
    person.open_game(url)
    _showing(person, ".invite")


@scene(PAGES)
def lesson(person, url):
    _opening("Learn to play")(person, url)
    person.click("Start")
    _showing(person, ".tip")


@scene(PAGES)
def mulligan(person, url):
    person.open_game(url, bot=True)
    person.ready()
    _asked(person, "Keep this hand")
