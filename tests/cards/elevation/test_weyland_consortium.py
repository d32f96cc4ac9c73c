from rezzed.testing import Corp, Runner, card
from tests.engine.props import corp_turn, runner_turn

OFFICE = "Offworld Office"
BOOKS = "Off the Books"


def bangun(server, grip=3, rig=(), **corp):
    corp, runner = runner_turn(
        Corp(identity="BANGUN", **corp), Runner(hand=["Sure Gamble"] * grip, rig=rig)
    )
    runner.run(server)
    runner.go_on()
    return corp, runner


FACEUP = {"Server 1": [card(OFFICE, faceup=True)]}


class TestBangun:
    def test_only_agendas_may_be_installed_faceup_and_they_stay_inactive(self):
        takeover = "Government Takeover"
        corp, _ = corp_turn(Corp(identity="BANGUN", hand=[takeover, "Nico Campaign"]))
        assert not corp.can.install("Nico Campaign", "new", faceup=True)
        assert corp.can.install(takeover, "new")
        corp.install(takeover, "new", faceup=True)
        assert corp.card(takeover).known_to == {"corp", "runner"}
        assert not corp.card(takeover).rezzed
        assert not corp.can.use(takeover)

    def test_a_faceup_agenda_is_advanced_and_scored_as_usual(self):
        corp, _ = corp_turn(Corp(identity="BANGUN", hand=["Hostile Takeover"]))
        corp.install("Hostile Takeover", "new", faceup=True)
        corp.advance("Hostile Takeover", 2)
        corp.score("Hostile Takeover")
        assert (corp.points, corp.credits) == (1, 10)

    def test_accessing_one_costs_two_cards_and_a_tag_before_the_steal(self):
        _, runner = bangun("Server 1", roots=FACEUP)
        assert (len(runner.hand), runner.tags, runner.points) == (1, 1, 0)
        runner.steal()
        assert runner.points == 2

    def test_can_flatline_the_runner_first(self):
        corp, runner = bangun("Server 1", grip=1, roots=FACEUP)
        assert (corp.won, runner.points) == ("flatline", 0)

    def test_ignores_a_facedown_agenda_one_in_archives_and_a_rezzed_asset(self):
        for _, runner in (
            bangun("Server 1", roots={"Server 1": [OFFICE]}),
            bangun("Archives", archives=[card(OFFICE, faceup=True)]),
            bangun("Server 1", roots={"Server 1": [card("Turtlebacks", faceup=True)]}),
        ):
            assert (len(runner.accessed), len(runner.hand), runner.tags) == (1, 3, 0)

    def test_the_damage_is_meat(self):
        _, runner = bangun("Server 1", rig=[card("Plascrete Carapace", power=2)], roots=FACEUP)
        runner.use("Plascrete Carapace")
        runner.use("Plascrete Carapace")
        assert (len(runner.hand), runner.tags) == (3, 1)


def books(counters=2, **corp):
    corp, runner = corp_turn(
        Corp(score_area=[card(BOOKS, agenda=counters)], deck=["Hedge Fund", "Tithe"], **corp)
    )
    corp.end_turn()
    return corp, runner


class TestOffTheBooks:
    def test_gets_a_counter_for_each_excess_advancement(self):
        for advancement, counters in ((3, 0), (5, 2)):
            corp, _ = corp_turn(Corp(roots={"Server 1": [card(BOOKS, advancement=advancement)]}))
            corp.score(BOOKS)
            assert corp.card(BOOKS).counters("agenda") == counters

    def test_one_counter_a_turn_finds_a_card_to_show_and_install_for_free(self):
        corp, runner = books(ice={"HQ": ["Pharos"]}, credits=0)
        corp.accept()
        assert not corp.can.choose()
        corp.choose("Tithe")
        assert corp.card("Tithe").known_to == {"corp", "runner"}
        corp.accept()
        corp.choose("HQ")
        corp.choose()
        assert (corp.ice("HQ"), corp.hand) == (["Tithe", "Pharos"], [])
        assert (corp.card(BOOKS).counters("agenda"), runner.is_active) == (1, True)

    def test_a_card_that_is_not_installed_joins_hq_after_the_discard(self):
        corp, runner = books(hand=["Ping"] * 5)
        corp.accept()
        corp.choose("Tithe")
        corp.decline()
        assert (corp.hand, runner.is_active) == ([*["Ping"] * 5, "Tithe"], True)

    def test_an_operation_can_only_go_to_hq(self):
        corp, runner = books()
        corp.accept()
        corp.choose("Hedge Fund")
        assert (corp.hand, runner.is_active) == (["Hedge Fund"], True)

    def test_is_optional_needs_a_counter_and_ignores_the_runners_turn(self):
        corp, runner = books()
        corp.decline()
        runner.end_turn()
        assert (corp.prompt, corp.card(BOOKS).counters("agenda")) == (None, 2)
        corp, runner = books(0)
        assert (corp.prompt, runner.is_active) == (None, True)
