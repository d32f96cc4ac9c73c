from rezzed.cards.vocabulary import (
    facts,
)
from rezzed.engine.decision import PASS, Window
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, next_turn, score
from tests.cards.runs import END, gets_in, meet, run_on
from tests.engine.props import (
    answer,
    corp_turn,
    happened,
    referee_of,
    runner_turn,
)


class TestArcher:
    def approach(self, *score_area, credits=5, stolen=()):
        corp, _ = run_on(
            "R&D",
            Corp(ice={"R&D": ["Archer"]}, score_area=score_area, credits=credits),
            Runner(score_area=stolen),
        )
        return corp

    def test_costs_four_and_one_agenda_of_the_corps_choice(self):
        corp = self.approach("Offworld Office", "Superconducting Hub")
        corp.rez("Archer")
        corp.choose("Superconducting Hub")
        assert (corp.credits, corp.points, corp.removed) == (1, 2, ["Superconducting Hub"])
        assert corp.card("Archer").rezzed

    def test_a_stolen_agenda_will_not_do(self):
        assert not self.approach(stolen=["Offworld Office"]).can.rez("Archer")

    def test_an_agenda_does_not_replace_the_credits(self):
        assert not self.approach("Offworld Office", credits=3).can.rez("Archer")

    def test_other_ice_needs_no_agenda(self):
        corp, runner = runner_turn(Corp(ice={"R&D": ["Tithe"], "HQ": [rezzed("Archer")]}))
        runner.run("R&D")
        assert corp.can.rez("Tithe")

    def test_send_a_message_rezzes_it_with_no_forfeit(self):
        corp, _ = corp_turn(
            Corp(
                ice={"HQ": ["Archer"]}, roots={"Server 1": [card("Send a Message", advancement=5)]}
            )
        )
        corp.score("Send a Message")
        corp.choose("Archer")
        assert (corp.card("Archer").rezzed, corp.credits, corp.points) == (True, 5, 3)

    def test_gains_two_trashes_two_installed_programs_and_ends_the_run(self):
        corp, runner = meet(
            "Archer", Runner(rig=["Corroder", "D4v1d", "Mayfly", "Kongamato"], hand=["Cloak"])
        )
        runner.leave_encounter()
        assert (corp.credits, corp.choices) == (7, ["Corroder", "D4v1d", "Mayfly"])
        assert not corp.can.choose()
        corp.choose("Corroder")
        corp.choose("Mayfly")
        assert (runner.heap, runner.running) == (["Corroder", "Mayfly"], None)

    def test_ends_the_run_with_no_program_to_trash(self):
        _, runner = meet("Archer")
        assert not gets_in(runner)


class TestHostileTakeover:
    def test_scoring_it_gives_seven_credits_and_a_bad_publicity(self):
        corp, _ = corp_turn(Corp(roots={"Server 1": ["Hostile Takeover"]}))
        corp.advance("Hostile Takeover", 2)
        corp.score("Hostile Takeover")
        assert (corp.credits, corp.bad_publicity, corp.points) == (10, 1, 1)

    def test_stealing_it_gives_neither(self):
        corp, runner = runner_turn(Corp(hand=["Hostile Takeover"]))
        runner.run("HQ")
        runner.steal()
        assert (corp.credits, corp.bad_publicity, runner.credits) == (5, 0, 5)


class TestBuildingABetterWorld:
    def test_each_transaction_operation_pays_and_nothing_else_does(self):
        corp, _ = corp_turn(
            Corp(
                identity="Weyland Consortium: Building a Better World",
                hand=["Hedge Fund", "Beanstalk Royalties", "Anonymous Tip"],
                roots={"Server 1": ["Security Subcontract"]},
            )
        )
        corp.rez("Security Subcontract")
        corp.play("Anonymous Tip")
        assert corp.credits == 5
        corp.play("Hedge Fund")
        corp.play("Beanstalk Royalties")
        assert corp.credits == 14


class TestPostedBounty:
    def score(self):
        return score("Posted Bounty", 3)

    def test_forfeiting_it_brings_a_tag_and_bad_publicity(self):
        corp, runner = self.score()
        corp.accept()
        assert (corp.removed, runner.tags, corp.bad_publicity) == (["Posted Bounty"], 1, 1)

    def test_keeping_it_brings_neither(self):
        corp, runner = self.score()
        corp.decline()
        assert (corp.points, runner.tags, corp.bad_publicity) == (1, 0, 0)


class TestSecuritySubcontract:
    def test_a_click_and_a_rezzed_ice_gain_four(self):
        corp, _ = corp_turn(
            Corp(
                ice={"HQ": [rezzed("Tithe"), "Ping"]},
                roots={"Server 1": [rezzed("Security Subcontract")]},
            )
        )
        corp.use("Security Subcontract")
        assert (corp.credits, corp.clicks, corp.archives) == (9, 2, ["Tithe"])
        assert not corp.can.use("Security Subcontract")


class TestAggressiveNegotiation:
    def position(self):
        return Corp(
            hand=["Aggressive Negotiation"] * 2,
            deck=["Tithe", "Ping", "Enigma"],
            roots={"Server 1": [card("Hostile Takeover", advancement=2)]},
        )

    def test_finds_any_card_unseen_only_in_the_turn_of_a_score(self):
        corp, runner = corp_turn(self.position())
        assert not corp.can.play("Aggressive Negotiation")
        corp.score("Hostile Takeover")
        corp.play("Aggressive Negotiation")
        corp.choose("Enigma")
        assert (corp.card("Enigma").zone, corp.card("Enigma").known_to) == ("hand", {"corp"})
        next_turn(corp, runner)
        assert not corp.can.play("Aggressive Negotiation")

    def test_a_score_before_the_mandatory_draw_counts(self):
        corp, _ = runner_turn(self.position(), Runner(clicks=0))
        referee = referee_of(corp)
        while referee.decision.window is not Window.TURN_START:
            answer(referee, PASS)
        assert len(corp.hand) == 2
        corp.score("Hostile Takeover")
        assert corp.can.play("Aggressive Negotiation")


class TestBeanstalkRoyalties:
    def test_gains_three(self):
        corp, _ = corp_turn(Corp(hand=["Beanstalk Royalties"]))
        corp.play("Beanstalk Royalties")
        assert corp.credits == 8


class TestScorchedEarth:
    def test_does_four_meat_damage(self):
        corp, runner = corp_turn(Corp(hand=["Scorched Earth"]), grip(5, tags=1))
        corp.play("Scorched Earth")
        assert (len(runner.hand), happened(corp, facts.DamageDone)[0].kind) == (1, "meat")

    def test_needs_a_tag(self):
        corp, _ = corp_turn(Corp(hand=["Scorched Earth"]))
        assert not corp.can.play("Scorched Earth")


class TestShipmentFromKaguya:
    def test_up_to_two_different_cards_that_can_be_advanced_get_a_counter(self):
        corp, _ = corp_turn(
            Corp(
                hand=["Shipment from Kaguya"], ice={"HQ": ["Ice Wall", "Shadow", "Pharos", "Tithe"]}
            )
        )
        corp.play("Shipment from Kaguya")
        assert corp.choices == ["Ice Wall", "Pharos", "Shadow"]
        assert corp.can.choose("Shadow") and not corp.can.choose("Shadow", "Shadow")
        assert not corp.can.choose("Ice Wall", "Pharos", "Shadow")
        corp.choose("Ice Wall", "Shadow")
        assert [corp.card(each).counters("advancement") for each in corp.ice("HQ")] == [1, 1, 0, 0]


def advanced_twice(title):
    """It is advanced unrezzed, then rezzed and encountered."""
    corp, runner = corp_turn(Corp(credits=15, ice={"R&D": [title]}))
    corp.advance(title, 2)
    corp.end_turn()
    runner.run("R&D")
    corp.rez(title)
    runner.encounter(title)
    return corp, runner


class TestHadriansWall:
    def test_grows_with_advancement_and_ends_the_run_twice(self):
        corp, runner = advanced_twice("Hadrian's Wall")
        assert (corp.card("Hadrian's Wall").strength, runner.unbroken) == (9, [END, END])
        assert not gets_in(runner)


class TestIceWall:
    def test_grows_with_advancement_and_ends_the_run(self):
        corp, runner = advanced_twice("Ice Wall")
        assert corp.card("Ice Wall").strength == 3
        assert not gets_in(runner)


class TestShadow:
    def test_grows_with_advancement(self):
        corp, _ = advanced_twice("Shadow")
        assert corp.card("Shadow").strength == 3

    def test_gains_two_in_time_for_its_trace(self):
        for spent, tags in ((4, 1), (5, 0)):
            corp, runner = meet("Shadow", Corp(credits=0))
            corp.choose(2)
            runner.choose(spent)
            assert (corp.credits, runner.tags) == (0, tags)


class TestResearchStation:
    def test_goes_only_in_hq_and_adds_two_to_hand_size_once_rezzed(self):
        corp, runner = corp_turn(Corp(hand=["Research Station"]))
        assert not any(
            corp.can.install("Research Station", each) for each in ("R&D", "Archives", "new")
        )
        corp.install("Research Station", "HQ")
        assert corp.hand_size == 5
        corp.rez("Research Station")
        assert (corp.hand_size, runner.hand_size) == (7, 5)
