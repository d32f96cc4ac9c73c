from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import credits_on, runner_turn_begins
from tests.cards.runs import meet, run_into, run_on, run_through
from tests.engine.props import corp_turn, runner_turn

ALGO = "Algo Trading"


class TestMirror:
    def test_adds_memory(self):
        _, runner = runner_turn(Runner(rig=["Mirror"]))
        assert runner.memory_limit == 6

    def test_a_success_on_rnd_replaces_one_spent_recurring_credit(self):
        rig = [
            "Mirror",
            card("Cloak", credit=1),
            card("Scrubber", credit=0),
            card("Pheromones", credit=1),
        ]
        _, runner = runner_turn(Runner(rig=rig))
        run_through(runner, "Archives")
        runner.run("R&D")
        runner.go_on()
        assert runner.choices == ["Scrubber"]
        runner.choose("Scrubber")
        assert runner.card("Scrubber").counters("credit") == 1

    def test_even_on_an_identity(self):
        _, runner = runner_turn(
            Corp(roots={"Server 1": ["PAD Campaign"]}), Runner(identity="Whizzard", rig=["Mirror"])
        )
        runner.run("Server 1")
        runner.trash()
        runner.run("R&D")
        runner.choose("Whizzard")
        assert runner.card("Whizzard").counters("credit") == 1


class TestDaiV:
    def test_breaks_everything_for_two_stealth_credits(self):
        _, runner = meet(
            "Enigma", Runner(rig=["Dai V", card("Cloak", credit=1), card("Cloak", credit=1)])
        )
        runner.use("Dai V", "boost")
        runner.choose("Credit pool")
        runner.use("Dai V", "break")
        assert (runner.unbroken, runner.credits) == ([], 4)

    def test_one_stealth_credit_is_not_enough(self):
        _, runner = meet("Ice Wall", Runner(rig=["Dai V", card("Cloak", credit=1)]))
        assert not runner.can.use("Dai V", "break")


class TestAlgoTrading:
    def next_turn(self, saved, credits=5):
        return runner_turn_begins(Runner(rig=[card(ALGO, credit=saved)], credits=credits))[1]

    def test_takes_up_to_three_credits_a_turn_and_pays_nothing_below_six(self):
        runner = self.next_turn(2)
        assert not runner.can.choose(4)
        runner.choose(3)
        assert (runner.credits, credits_on(runner, ALGO)) == (2, 5)

    def test_takes_no_more_than_the_pool_holds(self):
        runner = self.next_turn(0, credits=1)
        assert (runner.can.choose(1), runner.can.choose(2)) == (True, False)

    def test_at_six_it_grows_with_no_deposit(self):
        runner = self.next_turn(6)
        runner.choose(0)
        assert (runner.credits, credits_on(runner, ALGO)) == (5, 8)

    def test_a_deposit_that_reaches_six_earns_at_once_if_it_goes_first(self):
        for first, total in (("up to 3", 8), ("at least 6", 6)):
            runner = self.next_turn(3)
            runner.choose(first)
            runner.choose(3)
            assert credits_on(runner, ALGO) == total

    def test_with_full_control_other_income_can_come_first(self):
        rig = [ALGO, card("Smartware Distributor", credit=3)]
        corp, runner = corp_turn(Runner(rig=rig, credits=2))
        runner.take_full_control()
        corp.end_turn()
        runner.choose("Smartware Distributor")
        runner.choose("up to 3")
        runner.choose(3)
        assert (runner.credits, credits_on(runner, ALGO)) == (0, 3)

    def test_a_click_cashes_it_in(self):
        _, runner = runner_turn(Runner(rig=[card(ALGO, credit=8)]))
        runner.use(ALGO)
        assert (runner.credits, runner.clicks, runner.heap) == (13, 3, [ALGO])


class TestDataBreach:
    def breach(self, *rig, **corp):
        corp, runner = runner_turn(Corp(**corp), Runner(hand=["Data Breach"], rig=rig))
        runner.play("Data Breach")
        return corp, runner

    def test_a_success_offers_one_more_run_on_rnd_for_no_click(self):
        _, runner = self.breach(deck=["Hostile Takeover", "Palisade"])
        runner.steal()
        runner.accept()
        assert runner.running == "R&D"
        runner.leave()
        assert runner.accessed == ["Hostile Takeover", "Palisade"]
        assert (runner.prompt, runner.clicks, runner.heap) == (None, 3, ["Data Breach"])

    def test_the_second_run_may_be_declined_and_does_not_come_back(self):
        _, runner = self.breach()
        runner.leave()
        runner.decline()
        runner.run("R&D")
        runner.leave()
        assert (runner.prompt, runner.running) == (None, None)

    def test_no_second_run_without_a_success(self):
        for corp in (
            {"ice": {"R&D": [rezzed("Palisade")]}},
            {"roots": {"R&D": [rezzed("Crisium Grid")]}},
        ):
            _, runner = self.breach(**corp)
            runner.finish_run()
            assert (runner.prompt, runner.running) == (None, None)

    def test_the_runner_orders_it_with_whatever_else_waits_for_the_runs_end(self):
        _, runner = self.breach("Obelus")
        runner.leave()
        runner.choose("Obelus")
        runner.accept()
        assert (runner.running, len(runner.hand)) == ("R&D", 1)
        _, runner = self.breach("Obelus")
        runner.leave()
        runner.choose("Data Breach")
        runner.accept()
        assert (runner.running, runner.hand) == ("R&D", [])
        runner.leave()
        assert len(runner.hand) == 1

    def test_doppelgangers_run_can_come_first(self):
        _, runner = runner_turn(Runner(hand=["Data Breach"], rig=["Doppelgänger"]))
        runner.play("Data Breach")
        runner.leave()
        assert runner.can.choose("Data Breach")
        runner.choose("Doppelgänger")
        runner.accept()
        runner.choose("Archives")
        runner.finish_run()
        runner.accept()
        assert runner.running == "R&D"


class TestBethKilrainChang:
    def given(self, credits):
        _, runner = runner_turn_begins(Corp(credits=credits), Runner(rig=["Beth Kilrain-Chang"]))
        return runner.credits - 5, len(runner.hand), runner.clicks - 4

    def test_gives_a_credit_a_card_or_a_click_by_the_corps_pool(self):
        assert self.given(4) == (0, 0, 0)
        assert self.given(5) == self.given(9) == (1, 0, 0)
        assert self.given(10) == self.given(14) == (0, 1, 0)
        assert self.given(15) == (0, 0, 1)

    def test_hosted_credits_do_not_count(self):
        roots = {"Server 1": [rezzed("Adonis Campaign", credit=12)]}
        corp, runner = corp_turn(Corp(roots=roots), Runner(rig=["Beth Kilrain-Chang"]))
        corp.end_turn()
        assert (runner.credits, runner.clicks) == (6, 4)

    def test_sees_the_pool_before_corporate_sales_team_pays(self):
        corp, runner = corp_turn(
            Corp(credits=9, score_area=[card("Corporate Sales Team", credit=5)]),
            Runner(rig=["Beth Kilrain-Chang"]),
        )
        corp.end_turn()
        assert (corp.credits, runner.credits, runner.hand) == (10, 6, [])


class TestEquivocation:
    def run(self, server="R&D", deck=("Palisade", "Tithe")):
        return run_on(server, Corp(deck=deck), Runner(rig=["Equivocation"]))

    def test_shows_the_top_card_and_may_make_the_corp_draw_it_before_the_access(self):
        corp, runner = self.run()
        runner.accept()
        assert corp.card("Palisade").known_to == {"corp", "runner"}
        runner.accept()
        assert (corp.hand, runner.accessing) == (["Palisade"], "Tithe")

    def test_the_shown_card_may_be_left_and_it_works_on_every_run(self):
        corp, runner = self.run()
        runner.accept()
        runner.decline()
        runner.leave()
        runner.run("R&D")
        runner.accept()
        runner.accept()
        assert (runner.accessed, corp.hand) == (["Palisade", "Tithe"], ["Palisade"])

    def test_without_showing_it_there_is_no_draw(self):
        corp, runner = self.run()
        runner.decline()
        assert (runner.accessing, corp.card("Palisade").known_to) == ("Palisade", {"runner"})

    def test_nothing_on_another_server(self):
        corp, runner = self.run("HQ")
        runner.finish_run()
        assert corp.card("Palisade").known_to == set()

    def test_an_empty_rnd_offers_nothing_and_does_not_lose_the_game(self):
        _, runner = self.run(deck=())
        runner.finish_run()
        assert runner.won is None


class TestBlackstone:
    def test_three_credits_with_one_stealthy_boost_it_for_the_run(self):
        _, runner = meet(
            "Hadrian's Wall",
            Corp(ice={"R&D": [rezzed("Ice Wall")]}),
            Runner(rig=["Blackstone", card("Cloak", credit=1)], credits=9),
        )
        runner.use("Blackstone", "boost")
        assert runner.credits == 7
        assert not runner.can.use("Blackstone", "boost")
        runner.use("Blackstone", "break")
        runner.use("Blackstone", "break")
        runner.encounter("Ice Wall")
        assert (runner.card("Blackstone").strength, runner.credits) == (7, 5)


class TestColdRead:
    def test_its_stealth_credits_pay_and_a_used_program_is_trashed_come_what_may(self):
        _, runner = runner_turn(
            Corp(ice={"R&D": [rezzed("Guard")]}),
            Runner(hand=["Cold Read"], rig=["Dagger", "Mimic", "Sacrificial Construct"], credits=0),
        )
        runner.play("Cold Read")
        runner.choose("R&D")
        runner.encounter("Guard")
        runner.use("Dagger", "boost")
        runner.use("Dagger", "break")
        assert runner.card("Cold Read").counters("credit") == 2
        runner.finish_run()
        assert (runner.heap, runner.credits) == (["Dagger", "Cold Read"], 0)

    def test_spending_a_program_s_credit_is_using_it(self):
        _, runner = runner_turn(
            Corp(ice={"R&D": [rezzed("Guard")]}),
            Runner(hand=["Cold Read"], rig=["Dagger", card("Cloak", credit=1)], credits=0),
        )
        runner.take_full_control()
        runner.play("Cold Read")
        runner.choose("R&D")
        runner.encounter("Guard")
        runner.use("Dagger", "boost")
        runner.choose("Cloak")
        runner.go_on()
        assert runner.choices == ["Cloak", "Dagger"]

    def test_spares_a_program_used_before_the_run(self):
        _, runner = runner_turn(Runner(hand=["Cold Read"], rig=["Magnum Opus"]))
        runner.use("Magnum Opus")
        runner.play("Cold Read")
        runner.choose("Archives")
        runner.finish_run()
        assert runner.rig == ["Magnum Opus"]


class TestEleSmokeScovak:
    def test_has_a_stealth_credit_each_turn_for_icebreakers_alone(self):
        corp, runner = corp_turn(
            Corp(ice={"R&D": [rezzed("Guard")]}),
            Runner(identity="Ele Smoke Scovak", rig=["Dagger"], hand=["Cloak"], credits=0),
        )
        corp.end_turn()
        assert not runner.can.install("Cloak")
        runner.run("R&D")
        runner.encounter("Guard")
        runner.use("Dagger", "boost")
        assert runner.card("Dagger").strength == 5
        assert not runner.can.use("Dagger", "break")


class TestFawkes:
    def test_x_credits_with_one_stealthy_boost_it_for_the_run(self):
        _, runner = meet(
            "Guard",
            Corp(ice={"R&D": [rezzed("Ice Wall")]}),
            Runner(rig=["Fawkes", card("Cloak", credit=1)], credits=3),
        )
        runner.use("Fawkes", "boost")
        assert runner.choices == ["1", "2", "3", "4"]
        runner.choose(2)
        assert runner.credits == 2
        assert not runner.can.use("Fawkes", "boost")
        runner.use("Fawkes", "break")
        runner.encounter("Ice Wall")
        assert (runner.card("Fawkes").strength, runner.credits) == (3, 1)


class TestHoudini:
    def test_two_credits_with_one_stealthy_boost_it_for_the_run(self):
        _, runner = meet(
            "Lotus Field",
            Corp(ice={"R&D": [rezzed("Ice Wall")]}),
            Runner(rig=["Houdini", card("Cloak", credit=1)]),
        )
        runner.use("Houdini", "boost")
        assert not runner.can.use("Houdini", "boost")
        runner.use("Houdini", "break")
        runner.encounter("Ice Wall")
        assert (runner.card("Houdini").strength, runner.credits) == (6, 3)


class TestMisdirection:
    def test_two_clicks_and_x_credits_remove_x_tags(self):
        _, runner = runner_turn(Runner(rig=["Misdirection"], tags=4))
        runner.use("Misdirection")
        runner.choose(3)
        assert (runner.tags, runner.credits, runner.clicks) == (1, 2, 2)


class TestNetMercur:
    def test_the_first_stealth_credit_of_each_run_gives_a_credit_or_a_card(self):
        _, runner = meet(
            "Ice Wall",
            Runner(rig=["Net Mercur", "Dagger", "Corroder", card("Ghost Runner", credit=3)]),
        )
        runner.use("Corroder", "boost")
        runner.choose("Credit pool")
        assert runner.prompt is None
        runner.use("Dagger", "boost")
        runner.choose("draw")
        runner.use("Dagger", "boost")
        assert (runner.prompt, len(runner.hand)) == (None, 1)
        runner.finish_run()
        runner.run("R&D")
        runner.use("Dagger", "boost")
        runner.choose("put")
        assert runner.card("Net Mercur").counters("credit") == 1

    def test_its_credits_pay_for_anything_and_earn_nothing_outside_a_run(self):
        _, runner = runner_turn(
            Runner(rig=[card("Net Mercur", credit=2)], hand=["Corroder"], credits=0)
        )
        runner.install("Corroder")
        assert (runner.prompt, runner.card("Net Mercur").counters("credit")) == (None, 0)


class TestTopHat:
    def reach(self, server, deck=("Hedge Fund",) * 4 + ("Tithe", "Enigma")):
        return run_into(server, Corp(deck=deck, hand=["Ice Wall"]), Runner(rig=["Top Hat"]))

    def test_accesses_one_of_the_top_five_picked_unseen(self):
        _, runner = self.reach("R&D")
        runner.accept()
        assert (len(runner.choices), runner.card("Tithe").known_to) == (5, set())
        runner.choose("fifth")
        runner.finish_run()
        assert runner.accessed == ["Tithe"]

    def test_may_breach_as_usual_and_is_only_for_rnd(self):
        _, runner = self.reach("R&D")
        runner.decline()
        assert runner.accessing == "Hedge Fund"
        _, runner = self.reach("HQ")
        assert runner.accessing == "Ice Wall"

    def test_an_empty_rnd_has_nothing_to_pick(self):
        _, runner = self.reach("R&D", deck=())
        runner.accept()
        assert (runner.running, runner.accessed) == (None, [])


class TestEncore:
    def test_what_is_meant_for_the_corps_next_turn_waits_for_it(self):
        corp, runner = runner_turn(
            Corp(roots={"Server 1": ["Offworld Office"]}),
            Runner(hand=["Encore", "The Price of Freedom"], rig=["Fall Guy"], clicks=5),
        )
        run_through(runner, "HQ", "R&D", "Archives")
        runner.play("Encore")
        runner.play("The Price of Freedom")
        runner.end_turn()
        runner.end_turn()
        assert (corp.is_active, corp.can.advance("Offworld Office")) == (True, False)

    def test_after_all_three_centrals_each_copy_gives_another_turn(self):
        corp, runner = runner_turn(Runner(hand=["Encore"] * 2, clicks=5))
        run_through(runner, "HQ", "R&D")
        assert not runner.can.play("Encore")
        run_through(runner, "Archives")
        runner.play("Encore")
        runner.play("Encore")
        assert runner.removed == ["Encore"] * 2
        for _ in range(2):
            runner.end_turn()
            assert (runner.is_active, runner.clicks) == (True, 4)
        runner.end_turn()
        assert corp.is_active
