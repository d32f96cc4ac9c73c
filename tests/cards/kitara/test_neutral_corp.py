from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import next_turn
from tests.cards.runs import run_through
from tests.engine.props import corp_turn, runner_turn


class TestSslEndorsement:
    def test_scored_it_may_pay_three_credits_on_three_turns(self):
        corp, runner = corp_turn(Corp(roots={"Server 1": [card("SSL Endorsement", advancement=5)]}))
        corp.score("SSL Endorsement")
        for answer, credits in (("no", 5), ("yes", 8), ("yes", 11), ("yes", 14)):
            next_turn(corp, runner)
            corp.choose(answer)
            assert corp.credits == credits
        next_turn(corp, runner)
        assert corp.prompt is None

    def test_stolen_it_still_pays_the_corp(self):
        corp, runner = runner_turn(Corp(hand=["SSL Endorsement"]))
        run_through(runner, "HQ")
        runner.end_turn()
        corp.accept()
        assert (corp.credits, runner.credits, corp.card("SSL Endorsement").counters("credit")) == (
            8,
            5,
            6,
        )


class TestNgoFront:
    def test_five_credits_for_one_advancement_or_eight_for_two(self):
        for advanced, ability, credits in ((1, "small", 9), (2, "large", 11)):
            corp, _ = corp_turn(Corp(roots={"Server 1": [rezzed("NGO Front")]}))
            corp.advance("NGO Front", advanced - 1)
            assert not corp.can.use("NGO Front", ability)
            corp.advance("NGO Front")
            corp.use("NGO Front", ability)
            assert (corp.credits, corp.archives) == (credits, ["NGO Front"])


class TestDistractTheMasses:
    def test_pays_the_runner_trashes_up_to_two_and_shuffles_in_up_to_two(self):
        corp, runner = corp_turn(
            Corp(hand=["Distract the Masses", "Pup", "Tithe", "Enigma"], archives=["Archer"])
        )
        corp.play("Distract the Masses")
        for picks in (("Pup", "Tithe"), ("Pup", "Archer")):
            assert corp.can.choose()
            corp.choose(*picks)
        assert (runner.credits, corp.archives, len(corp.deck)) == (7, ["Tithe"], 12)
        assert corp.removed == ["Distract the Masses"]


class TestTechnoCo:
    def position(self, title):
        corp, runner = runner_turn(
            Corp(roots={"Server 1": [rezzed("TechnoCo")]}), Runner(hand=[title])
        )
        runner.install(title)
        return corp, runner

    def test_programs_hardware_and_virtual_resources_cost_one_more_and_may_pay_one(self):
        for title, cost in (("Corroder", 2), ("Akamatsu Mem Chip", 1), ("Ice Carver", 3)):
            corp, runner = self.position(title)
            corp.accept()
            assert (runner.credits, corp.credits) == (5 - cost - 1, 6)

    def test_other_resources_do_not(self):
        corp, runner = self.position("Decoy")
        assert (runner.credits, corp.credits, corp.prompt) == (4, 5, None)


class TestRashidaJaheem:
    def test_may_be_trashed_as_the_turn_begins_for_three_credits_and_three_cards(self):
        for answer, after in (("yes", (8, 4, ["Rashida Jaheem"])), ("no", (5, 1, []))):
            corp, runner = runner_turn(Corp(roots={"Server 1": [rezzed("Rashida Jaheem")]}))
            runner.end_turn()
            corp.choose(answer)
            assert (corp.credits, len(corp.hand), corp.archives) == after
