from rezzed.cards.vocabulary import facts
from rezzed.testing import Corp, Runner, rezzed, scenario
from tests.cards.positions import grip, score
from tests.cards.runs import gets_in, meet
from tests.engine.props import corp_turn, happened, runner_turn


class TestHedgeFund:
    def test_costs_five_and_gains_nine(self):
        corp, _ = scenario(Corp(hand=["Hedge Fund"]))
        corp.play("Hedge Fund")
        assert (corp.credits, corp.clicks, corp.archives) == (9, 2, ["Hedge Fund"])

    def test_needs_five_credits_first(self):
        corp, _ = scenario(Corp(hand=["Hedge Fund"], credits=4))
        assert not corp.can.play("Hedge Fund")


class TestPadCampaign:
    def test_pays_as_each_corp_turn_begins(self):
        corp, runner = runner_turn(Corp(roots={"Server 1": [rezzed("PAD Campaign")]}))
        runner.end_turn()
        assert corp.credits == 6
        corp.end_turn()
        assert corp.credits == 6


class TestPriorityRequisition:
    def score(self):
        corp, _ = score(
            "Priority Requisition",
            5,
            Corp(ice={"HQ": ["Archer", rezzed("Tithe")]}, roots={"Server 2": ["PAD Campaign"]}),
        )
        return corp

    def test_rezzes_ice_with_no_cost_of_any_kind(self):
        corp = self.score()
        assert corp.choices == ["Archer"]
        corp.choose("Archer")
        assert (corp.card("Archer").rezzed, corp.credits, corp.points) == (True, 5, 3)

    def test_it_is_optional(self):
        corp = self.score()
        corp.choose()
        assert not corp.card("Archer").rezzed


class TestPrivateSecurityForce:
    PSF = "Private Security Force"

    def test_each_click_does_a_meat_damage_to_a_tagged_runner(self):
        corp, runner = corp_turn(Corp(score_area=[self.PSF]), grip(3, tags=1))
        corp.use(self.PSF)
        corp.use(self.PSF)
        assert (corp.clicks, len(runner.hand)) == (1, 1)
        assert {each.kind for each in happened(corp, facts.DamageDone)} == {"meat"}

    def test_is_no_use_without_a_tag_or_once_stolen(self):
        assert not corp_turn(Corp(score_area=[self.PSF]))[0].can.use(self.PSF)
        assert not corp_turn(Runner(score_area=[self.PSF], tags=1))[0].can.use(self.PSF)


class TestMelangeMiningCorp:
    def test_three_clicks_gain_seven(self):
        corp, _ = corp_turn(Corp(clicks=5, roots={"Server 1": [rezzed("Melange Mining Corp.")]}))
        corp.use("Melange Mining Corp.")
        assert (corp.credits, corp.clicks, corp.can.use("Melange Mining Corp.")) == (12, 2, False)


class TestEnigma:
    def test_takes_a_click_and_ends_the_run(self):
        _, runner = meet("Enigma")
        assert not gets_in(runner) and runner.clicks == 2


class TestHunter:
    def test_traces_at_three_for_a_tag(self):
        for spent, tags in ((2, 1), (3, 0)):
            corp, runner = meet("Hunter")
            corp.choose(0)
            runner.choose(spent)
            assert gets_in(runner) and runner.tags == tags


class TestWallOfStatic:
    def test_ends_the_run(self):
        _, runner = meet("Wall of Static")
        assert not gets_in(runner)
