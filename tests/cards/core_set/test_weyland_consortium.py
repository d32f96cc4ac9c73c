from rezzed.cards.vocabulary import (
    ICE,
    Modifier,
    Stat,
)
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.runs import gets_in, meet
from tests.engine.props import (
    agenda,
    corp_turn,
    runner_turn,
)


class TestArcher:
    def approach(self, *score_area, credits=5, stolen=()):
        corp, runner = runner_turn(
            Corp(ice={"R&D": ["Archer"]}, score_area=score_area, credits=credits),
            Runner(score_area=stolen),
        )
        runner.run("R&D")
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

    def test_an_agenda_that_discounts_ice_still_does_so_as_it_is_forfeited(self):
        braintrust = agenda(Modifier(Stat.REZ_COST, -1, of=ICE))
        corp = self.approach(braintrust)
        corp.rez("Archer")
        assert (corp.credits, corp.score_area) == (2, [])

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
