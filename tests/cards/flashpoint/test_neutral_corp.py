from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip
from tests.cards.runs import gets_in, meet, run_through, trace
from tests.engine.props import corp_turn, log, runner_turn

COLLAPSE = "Financial Collapse"


class TestSandburg:
    def guarded(self, credits, *rig):
        corp = Corp(
            ice={"HQ": [rezzed("Ice Wall")]},
            roots={"Server 1": [rezzed("Sandburg")]},
            hand=["Hedge Fund"],
            credits=credits,
        )
        return corp_turn(corp, Runner(rig=rig))[0]

    def test_one_strength_per_five_credits_from_ten(self):
        strengths = [self.guarded(n).card("Ice Wall").strength for n in (9, 10, 14, 15)]
        assert strengths == [1, 3, 3, 4]

    def test_paying_for_hedge_fund_lets_parasite_in(self):
        corp = self.guarded(10, card("Parasite", on="Ice Wall", virus=1))
        assert corp.ice("HQ") == ["Ice Wall"]
        corp.play("Hedge Fund")
        assert corp.ice("HQ") == []


class TestFinancialCollapse:
    def collapse(self, *rig, credits=7):
        corp, runner = corp_turn(Corp(hand=[COLLAPSE]), Runner(rig=rig, credits=credits))
        corp.play(COLLAPSE)
        return runner

    def test_needs_six_credits_in_the_pool(self):
        def playable(credits):
            runner = Runner(rig=[card("Ghost Runner", credit=3)], credits=credits)
            return corp_turn(Corp(hand=[COLLAPSE]), runner)[0].can.play(COLLAPSE)

        assert (playable(5), playable(6)) == (False, True)

    def test_costs_two_for_each_faceup_resource(self):
        runner = self.collapse("Bazaar", "Fan Site", "Corroder", card("Patron", faceup=False))
        runner.decline()
        assert (runner.credits, runner.heap) == (3, [])

    def test_takes_no_more_than_there_is(self):
        runner = self.collapse(*["Bazaar"] * 4)
        runner.decline()
        assert runner.credits == 0

    def test_the_runner_may_give_up_a_resource_instead_and_fall_guy_cannot_save_it(self):
        runner = self.collapse("Bazaar", "Fall Guy", "Corroder")
        runner.accept()
        assert runner.choices == ["Bazaar", "Fall Guy"]
        runner.choose("Bazaar")
        assert (runner.credits, runner.heap, runner.prompt) == (7, ["Bazaar"], None)

    def test_with_no_resource_nothing_happens(self):
        runner = self.collapse("Corroder")
        assert (runner.credits, runner.prompt) == (7, None)


class TestPrisec:
    def test_may_pay_for_a_tag_and_meat_damage(self):
        corp, runner = runner_turn(Corp(roots={"Server 1": ["Prisec"]}), grip(2))
        runner.run("Server 1")
        assert corp.can.decline()
        corp.accept()
        assert (corp.credits, runner.tags, len(runner.hand)) == (3, 1, 1)

    def test_only_while_installed(self):
        corp, runner = runner_turn(Corp(hand=["Prisec"]))
        runner.run("HQ")
        assert not corp.can.accept()


class TestScarcityOfResources:
    def test_resources_alone_cost_two_more(self):
        corp, runner = corp_turn(
            Corp(hand=["Scarcity of Resources"]), Runner(credits=10, hand=["Decoy", "Mimic"])
        )
        corp.play("Scarcity of Resources")
        corp.end_turn()
        runner.install("Decoy")
        assert runner.credits == 7
        runner.install("Mimic")
        assert runner.credits == 4


class TestBestDefense:
    def test_trashes_a_faceup_runner_card_that_costs_no_more_than_the_tags(self):
        rig = ["Decoy", "Corroder", "Mimic", card("Mayfly", faceup=False)]
        corp, runner = corp_turn(
            Corp(hand=["Best Defense"], ice={"HQ": [rezzed("Tithe")]}), Runner(tags=2, rig=rig)
        )
        corp.play("Best Defense")
        assert corp.choices == ["Corroder", "Decoy"]
        corp.choose("Corroder")
        assert runner.heap == ["Corroder"]

    def test_needs_no_tag_for_a_free_card(self):
        corp, runner = corp_turn(Corp(hand=["Best Defense"]), Runner(rig=["Fall Guy", "Mimic"]))
        corp.play("Best Defense")
        assert runner.heap == ["Fall Guy"]

    def test_a_cost_of_x_is_zero(self):
        corp, runner = corp_turn(
            Corp(hand=["Best Defense"]), Runner(rig=[card("Bug Out Bag", power=5)])
        )
        corp.play("Best Defense")
        assert runner.heap == ["Bug Out Bag"]


class TestPreemptiveAction:
    def test_shuffles_in_exactly_three_leaves_the_game_and_ends_the_actions(self):
        corp, _ = corp_turn(
            Corp(hand=["Preemptive Action"], archives=["Tithe", "Pup", "Enigma", "Palisade"])
        )
        corp.play("Preemptive Action")
        assert not corp.can.choose("Tithe", "Pup")
        corp.choose("Tithe", "Pup", "Enigma")
        assert (corp.archives, len(corp.deck)) == (["Palisade"], 13)
        assert (corp.removed, corp.is_active) == (["Preemptive Action"], False)


class TestShowOfForce:
    def test_two_meat_damage_when_scored(self):
        corp, runner = corp_turn(
            Corp(roots={"Server 1": [card("Show of Force", advancement=4)]}), grip(3)
        )
        corp.score("Show of Force")
        assert len(runner.hand) == 1
        assert any("2 meat damage" in line for line in log(runner))


class TestEnforcedCurfew:
    def test_a_smaller_hand_until_a_steal(self):
        corp, runner = corp_turn(Corp(hand=["Enforced Curfew", "Offworld Office"]))
        corp.play("Enforced Curfew")
        corp.end_turn()
        assert (runner.hand_size, corp.hand_size) == (4, 5)
        run_through(runner, "HQ")
        assert runner.hand_size == 5


class TestNasx:
    def test_its_own_income_and_the_basic_action_buy_no_counters(self):
        corp, runner = runner_turn(Corp(roots={"Server 1": [rezzed("NASX")]}))
        runner.end_turn()
        corp.take_credit()
        assert (corp.credits, corp.prompt) == (7, None)

    def test_another_cards_credits_buy_up_to_two_counters_worth_two_each(self):
        corp, _ = corp_turn(
            Corp(
                credits=0,
                roots={"Server 1": [rezzed("NASX", power=1)]},
                hand=["Beanstalk Royalties"],
            )
        )
        corp.play("Beanstalk Royalties")
        assert corp.choices == ["0", "1", "2"]
        corp.choose(2)
        corp.use("NASX")
        assert (corp.credits, corp.clicks, corp.prompt) == (7, 1, None)
        assert "NASX" in corp.archives

    def test_not_for_the_runners_credits(self):
        corp, runner = runner_turn(Corp(roots={"Server 1": [rezzed("NASX")]}), grip(1))
        runner.play("Sure Gamble")
        assert corp.prompt is None


class TestMacrophage:
    def traced(self, *links):
        corp, runner = meet(
            "Macrophage",
            Runner(credits=10, rig=[card("Leech", virus=2), "Mimic"], heap=["Imp", "Decoy"]),
        )
        runner.go_on()
        for link in links:
            trace(corp, runner, 0, link)
        return corp, runner

    def test_purges(self):
        _, runner = self.traced(3)
        assert runner.card("Leech").counters("virus") == 0

    def test_trashes_a_virus_removes_one_and_ends_the_run(self):
        corp, runner = self.traced(3, 2, 1)
        assert corp.choices == ["Imp", "Leech"]
        corp.choose("Leech")
        trace(corp, runner)
        assert (runner.rig, runner.removed, runner.running) == (["Mimic"], ["Leech"], None)

    def test_enough_link_stops_each(self):
        _, runner = self.traced(4, 3, 2, 1)
        assert (runner.card("Leech").counters("virus"), runner.removed) == (2, [])
        assert gets_in(runner)

    def test_a_purge_of_nothing_still_sets_off_fester(self):
        corp, runner = meet("Macrophage", Runner(rig=["Fester"]))
        runner.go_on()
        trace(corp, runner)
        assert corp.credits == 3


class TestTribunal:
    def test_the_runner_picks_three_of_their_cards(self):
        _, runner = meet("Tribunal", Runner(rig=["Mimic", "Corroder", "Decoy", "Leech"]))
        for title in ("Decoy", "Leech", "Mimic"):
            runner.choose(title)
        assert runner.rig == ["Corroder"]
