from rezzed.cards.vocabulary import INSTALLED, THIS, Target, Trash, when_your_turn_begins
from rezzed.testing import Corp, Runner, card, rezzed
from tests.engine.props import corp_turn, free, runner_turn, upgrade

OB = "Ob Superheavy Logistics"
RND = ["Hedge Fund", "Offworld Office", "Tithe", "Ping", "Palisade", "Archer", "Spin Doctor"]


def scrap(victim, *others, deck=RND, **corp):
    """The Corp trashes the first of its cards in Server 1, all of which are ice."""
    shredder = upgrade(free(Trash(Target(1, INSTALLED))))
    corp, _ = corp_turn(
        Corp(
            identity=OB,
            deck=deck,
            ice={"Server 1": [victim, *others]},
            roots={"HQ": [rezzed(shredder)]},
            **corp,
        )
    )
    corp.use(shredder)
    corp.choose(victim.title)
    return corp, shredder


class TestOb:
    def test_fetches_a_card_exactly_one_cheaper_and_installs_and_rezzes_it_for_nothing(self):
        corp, _ = scrap(rezzed("Eli 1.0"), "Pharos", credits=0)
        corp.accept()
        assert corp.choices == ["Ping"]
        corp.choose("Ping")
        corp.choose("Server 1")
        corp.choose()
        assert (corp.ice("Server 1"), corp.card("Ping").rezzed) == (["Ping", "Pharos"], True)

    def test_declining_keeps_it_for_later_but_a_fruitless_search_uses_it_up(self):
        corp, shredder = scrap(rezzed("Eli 1.0"), rezzed("Pharos"), rezzed("Whitespace"))
        corp.decline()
        corp.use(shredder)
        corp.choose("Pharos")
        corp.accept()
        assert corp.choices == []
        corp.choose()
        corp.use(shredder)
        corp.choose("Whitespace")
        assert (corp.prompt, len(corp.deck)) == (None, 7)

    def test_an_operation_or_an_agenda_has_no_rez_cost(self):
        corp, _ = scrap(rezzed("Tithe"), deck=["Offworld Office", "Sprint", "Spin Doctor"])
        corp.accept()
        assert corp.choices == ["Spin Doctor"]

    def test_ignores_an_unrezzed_card(self):
        corp, _ = scrap(card("Eli 1.0"))
        assert corp.prompt is None

    def test_ignores_installing_over_a_card_and_the_unique_rule(self):
        corp, _ = corp_turn(
            Corp(
                identity=OB,
                ice={"HQ": [rezzed("Eli 1.0")]},
                roots={"Server 1": [rezzed("Spin Doctor")], "Server 2": ["Spin Doctor"]},
                hand=["Tithe"],
            )
        )
        corp.install("Tithe", "HQ", trash=["Eli 1.0"])
        assert corp.prompt is None
        corp.rez(corp.card("Spin Doctor", "Server 2"))
        assert (corp.prompt, corp.archives) == (None, ["Eli 1.0", "Spin Doctor"])

    def test_ignores_what_the_runner_trashes(self):
        corp, runner = runner_turn(
            Corp(identity=OB, ice={"HQ": [rezzed("Whitespace")]}),
            Runner(rig=[card("Chisel", on="Whitespace")]),
        )
        runner.run("HQ")
        runner.finish_run()
        assert (corp.prompt, corp.archives) == (None, ["Whitespace"])

    def test_archer_stays_unrezzed_and_is_shown_if_no_agenda_is_forfeited(self):
        corp, _ = scrap(rezzed("Funhouse"), score_area=["Hostile Takeover"])
        corp.accept()
        corp.choose("Archer")
        corp.choose("HQ")
        corp.decline()
        archer = corp.card("Archer")
        assert (archer.server, archer.rezzed, archer.known_to) == ("HQ", False, {"corp", "runner"})
        assert corp.points == 1

    def test_resolves_before_border_control_ends_the_run_and_ignores_tread_lightly(self):
        corp, runner = runner_turn(
            Corp(identity=OB, deck=RND, ice={"HQ": [rezzed("Border Control")]}, credits=0),
            Runner(hand=["Tread Lightly"]),
        )
        runner.play("Tread Lightly")
        runner.choose("HQ")
        corp.use("Border Control")
        corp.accept()
        corp.choose("Palisade")
        assert runner.running == "HQ"
        corp.choose("HQ")
        assert (corp.card("Palisade").rezzed, runner.running) == (True, None)

    def test_a_campaign_fetched_as_the_turn_begins_pays_nothing_that_turn(self):
        fading = upgrade(when_your_turn_begins(Trash(THIS)), cost=3)
        corp, runner = runner_turn(
            Corp(identity=OB, deck=["Hedge Fund", "Nico Campaign"], roots={"HQ": [rezzed(fading)]})
        )
        runner.end_turn()
        corp.accept()
        corp.choose("Nico Campaign")
        corp.choose("new")
        assert (corp.card("Nico Campaign").counters("credit"), corp.credits) == (9, 5)
