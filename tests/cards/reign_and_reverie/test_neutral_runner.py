from rezzed.decks.deck import Deck
from rezzed.decks.legality import Kind, problems
from rezzed.testing import Corp, Runner
from tests.engine.props import runner_turn

DJ = "DJ Fenris"
LOUP = "René “Loup” Arcemont: Party Animal"
SABLE = 'Nyusha "Sable" Sintashta: Symphonic Prodigy'
STEVE = "Steve Cambridge: Master Grifter"


def with_guest(guest, corp=None, hand=(), **runner):
    corp, runner = runner_turn(corp, Runner(hand=[DJ, *hand], credits=10, **runner))
    runner.install(DJ)
    runner.choose(guest)
    return corp, runner


def loup_triggers(runner):
    cards = len(runner.deck)
    runner.run("R&D")
    runner.trash()
    return len(runner.deck) < cards


SPIN = Corp(deck=["Spin Doctor"] * 5)


class TestDjFenris:
    def test_offers_only_g_mods_of_other_factions(self):
        _, runner = runner_turn(Runner(identity="Hoshiko Shiro", hand=[DJ]))
        runner.install(DJ)
        assert {SABLE, STEVE} <= set(runner.choices)
        barred = {LOUP, "Zahya Sadeghi: Versatile Smuggler", "Wyvern: Chemically Enhanced"}
        assert not barred & set(runner.choices)

    def test_has_the_guests_text_once_and_the_guest_is_not_installed(self):
        _, runner = with_guest(LOUP, SPIN)
        assert (runner.card(LOUP).host, runner.rig) == (DJ, [DJ])
        assert loup_triggers(runner)
        assert (runner.credits, len(runner.hand)) == (6, 1)

    def test_a_first_time_before_he_arrived_counts(self):
        _, runner = runner_turn(SPIN, Runner(hand=[DJ], credits=10))
        loup_triggers(runner)
        runner.install(DJ)
        runner.choose(LOUP)
        assert not loup_triggers(runner)

    def test_is_no_identity_so_direct_access_leaves_him_alone(self):
        _, runner = with_guest(LOUP, SPIN, ["Direct Access"])
        runner.play("Direct Access")
        runner.choose("R&D")
        runner.trash()
        assert runner.hand == ["Sure Gamble"]

    def test_the_guest_leaves_the_game_when_he_is_trashed(self):
        corp, runner = with_guest(STEVE, tags=1)
        runner.end_turn()
        corp.trash_resource(DJ)
        assert (runner.heap, runner.removed) == ([DJ], [STEVE])

    def test_facedown_he_keeps_the_guest_but_not_its_text(self):
        _, runner = with_guest(LOUP, SPIN, ["Apocalypse"], clicks=6)
        for server in ("HQ", "R&D", "Archives"):
            runner.run(server)
            runner.finish_run()
        runner.play("Apocalypse")
        assert (runner.card(LOUP).zone, runner.card(DJ).faceup) == ("play", False)
        assert not loup_triggers(runner)

    def test_a_deck_may_have_only_one(self):
        deck = Deck("steve_cambridge_master_grifter", {"dj_fenris": 2})
        assert Kind.COPIES in [each.kind for each in problems(deck)]
