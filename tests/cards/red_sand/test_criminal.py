from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, power
from tests.cards.runs import gets_in, meet, run_on, run_through
from tests.engine.props import core, corp_turn, log, meat, net, operation, runner_turn


class TestExploit:
    def test_derezzes_up_to_three_ice_after_all_three_centrals(self):
        row = [rezzed(each) for each in ("Ping", "Tithe", "Enigma", "Guard")]
        corp, runner = runner_turn(Corp(ice={"Server 1": row}), Runner(hand=["Exploit"]))
        run_through(runner, "HQ", "R&D")
        assert not runner.can.play("Exploit")
        run_through(runner, "Archives")
        runner.play("Exploit")
        assert runner.can.choose("Ping")
        assert not runner.can.choose("Ping", "Tithe", "Enigma", "Guard")
        runner.choose("Ping", "Tithe", "Enigma")
        assert [each for each in corp.ice("Server 1") if corp.card(each).rezzed] == ["Guard"]


class TestSpotThePrey:
    def test_exposes_a_card_that_is_not_ice_and_then_runs_anywhere(self):
        corp, runner = runner_turn(
            Corp(ice={"HQ": ["Ping"]}, roots={"Server 1": ["Snare!", "Crisium Grid"]}),
            Runner(hand=["Spot the Prey"]),
        )
        runner.play("Spot the Prey")
        assert runner.choices == ["Crisium Grid", "Snare!"]
        runner.choose("Snare!")
        assert "runner" in corp.card("Snare!").known_to
        runner.choose("R&D")
        assert runner.running == "R&D"


class TestMobius:
    def once_round(self):
        corp, runner = runner_turn(Corp(ice={"R&D": ["Ice Wall"]}), Runner(hand=["Möbius"]))
        runner.play("Möbius")
        return corp, runner

    def test_pays_as_the_second_run_succeeds_and_there_is_no_third(self):
        _, runner = self.once_round()
        runner.leave()
        assert (runner.can.decline(), runner.credits) == (True, 5)
        runner.accept()
        runner.go_on()
        assert (runner.accessing, runner.credits) == ("Hedge Fund", 9)
        runner.leave()
        assert (runner.prompt, runner.clicks) == (None, 3)

    def test_no_second_run_after_a_failure(self):
        corp, runner = self.once_round()
        corp.rez("Ice Wall")
        runner.finish_run()
        assert runner.prompt is None

    def test_nothing_if_the_second_fails(self):
        corp, runner = self.once_round()
        runner.leave()
        runner.accept()
        corp.rez("Ice Wall")
        runner.finish_run()
        assert runner.credits == 5


class TestLos:
    def test_pays_for_the_first_ice_rezzed_in_a_turn(self):
        corp, runner = runner_turn(
            Corp(
                ice={"HQ": ["Pop-up Window"], "R&D": ["Ice Wall"]},
                roots={"Server 1": ["PAD Campaign"]},
            ),
            Runner(identity="Los"),
        )
        runner.run("R&D")
        corp.rez("PAD Campaign")
        assert runner.credits == 5
        corp.rez("Ice Wall")
        runner.finish_run()
        runner.run("HQ")
        corp.rez("Pop-up Window")
        assert runner.credits == 7


class TestRubiconSwitch:
    def switching(self):
        corp, runner = runner_turn(
            Corp(ice={"HQ": ["Ice Wall"], "R&D": [rezzed("Quandary")]}),
            Runner(rig=["Rubicon Switch", "Xanadu"]),
        )
        assert not runner.can.use("Rubicon Switch")
        runner.run("HQ")
        corp.rez("Ice Wall")
        runner.finish_run()
        runner.use("Rubicon Switch")
        return corp, runner

    def test_derezzes_newly_rezzed_ice_for_its_printed_cost(self):
        corp, runner = self.switching()
        runner.choose(1)
        assert (corp.card("Ice Wall").rezzed, corp.card("Quandary").rezzed) == (False, True)
        assert (runner.credits, runner.clicks) == (4, 2)

    def test_x_must_be_exact_and_there_is_one_use_a_turn(self):
        corp, runner = self.switching()
        runner.choose(2)
        assert corp.card("Ice Wall").rezzed
        assert not runner.can.use("Rubicon Switch")


class TestAeneasInformant:
    def running(self, server, rig=(), **corp):
        return run_on(server, Corp(**corp), Runner(rig=["Aeneas Informant", *rig]))

    def test_may_show_a_card_left_in_rnd_for_a_credit(self):
        corp, runner = self.running("R&D", deck=["PAD Campaign"])
        runner.leave()
        assert runner.can.choose()
        runner.choose("PAD Campaign")
        assert runner.credits == 6
        assert any("reveals PAD Campaign" in line for line in log(corp))

    def test_the_corp_waits_just_the_same_for_a_card_with_no_trash_cost(self):
        _, runner = self.running("R&D")
        runner.leave()
        assert (bool(runner.prompt), runner.choices) == (True, [])
        runner.choose()
        assert runner.credits == 5

    def test_a_rezzed_card_will_do(self):
        _, runner = self.running("Server 1", roots={"Server 1": [rezzed("PAD Campaign")]})
        runner.leave()
        assert runner.can.decline()
        runner.accept()
        assert runner.credits == 6

    def test_not_in_archives_nor_without_a_trash_cost_nor_if_it_is_trashed(self):
        _, runner = self.running(
            "Archives", archives=["PAD Campaign"], hand=["Tithe"], deck=["PAD Campaign"]
        )
        runner.finish_run()
        run_through(runner, "HQ")
        runner.run("R&D")
        runner.trash()
        assert (runner.prompt, runner.credits) == (None, 1)

    def test_a_card_that_is_removed_was_not_trashed(self):
        _, runner = self.running("R&D", ["Salsette Slums"], deck=["PAD Campaign"])
        runner.use("Salsette Slums")
        runner.accept()
        assert runner.credits == 2


class TestRosetta20:
    def test_trades_a_program_for_one_from_the_stack_at_a_discount(self):
        _, runner = runner_turn(
            Runner(
                rig=["Rosetta 2.0", "Mimic"],
                deck=["Imp", "Gordian Blade", "Daily Casts"],
                credits=1,
            )
        )
        runner.use("Rosetta 2.0")
        assert runner.choices == ["Gordian Blade"]
        runner.choose("Gordian Blade")
        assert (runner.rig, runner.removed) == (["Rosetta 2.0", "Gordian Blade"], ["Mimic"])
        assert (runner.credits, runner.clicks) == (0, 3)

    def test_the_discount_is_the_full_cost_of_a_program_on_dhegdheer(self):
        rig = ["Rosetta 2.0", "Dhegdheer", card("Mimic", on="Dhegdheer")]
        _, runner = runner_turn(Runner(rig=rig, deck=["Gordian Blade"]))
        runner.use("Rosetta 2.0")
        runner.choose("Mimic")
        runner.choose("Gordian Blade")
        runner.choose("Install")
        assert (runner.credits, runner.card("Gordian Blade").host) == (4, None)


class TestMaui:
    def test_a_credit_per_ice_of_hq_for_runs_there(self):
        _, runner = runner_turn(
            Corp(ice={"HQ": ["Ping", rezzed("Ice Wall")], "R&D": [rezzed("Ice Wall")]}),
            Runner(hand=["Māui"], rig=["Corroder"]),
        )
        runner.install("Māui")
        assert (runner.card("Māui").counters("credit"), runner.memory_limit) == (2, 6)
        runner.run("R&D")
        assert not runner.can.use("Corroder", "break")
        runner.finish_run()
        runner.run("HQ")
        runner.use("Corroder", "break")
        assert (runner.unbroken, runner.card("Māui").counters("credit")) == ([], 1)


class TestBugOutBag:
    def packed(self, *hand):
        _, runner = runner_turn(Runner(hand=["Bug Out Bag", *hand]))
        runner.install("Bug Out Bag")
        runner.choose(3)
        runner.end_turn()
        return runner

    def test_refills_an_empty_grip_as_the_turn_ends(self):
        runner = self.packed()
        assert (len(runner.hand), runner.heap, runner.credits) == (3, ["Bug Out Bag"], 2)

    def test_waits_while_there_is_a_card(self):
        runner = self.packed("Mimic")
        assert (runner.hand, power(runner, "Bug Out Bag")) == (["Mimic"], 3)

    def test_a_discount_lowers_the_price_and_not_x(self):
        """CR 1.16.2a, 1.16.2c"""
        _, runner = runner_turn(Runner(hand=["Career Fair", "Bug Out Bag"]))
        runner.play("Career Fair")
        runner.choose("Bug Out Bag")
        runner.choose(5)
        assert (runner.credits, power(runner, "Bug Out Bag")) == (3, 5)


class TestKerosMcintyre:
    def test_pays_for_your_first_derez_of_ice_in_a_turn(self):
        _, runner = runner_turn(
            Corp(ice={"R&D": [rezzed("Ping"), rezzed("Tithe")]}),
            Runner(rig=["Keros Mcintyre"], hand=["Emergency Shutdown"] * 2),
        )
        run_through(runner, "HQ")
        runner.play("Emergency Shutdown")
        runner.choose("Ping")
        runner.play("Emergency Shutdown")
        assert runner.credits == 7

    def test_not_when_the_corp_does_the_derezzing(self):
        corp, runner = runner_turn(
            Corp(ice={"R&D": [rezzed("Ping")]}),
            Runner(rig=["Keros Mcintyre"], hand=["Muertos Gang Member"]),
        )
        runner.install("Muertos Gang Member")
        assert (corp.card("Ping").rezzed, runner.credits) == (False, 5)

    def test_not_for_an_asset(self):
        corp, runner = corp_turn(
            Corp(roots={"Server 1": ["PAD Campaign"]}), Runner(rig=["Keros Mcintyre", "Councilman"])
        )
        corp.rez("PAD Campaign")
        runner.accept()
        assert (corp.card("PAD Campaign").rezzed, runner.credits) == (False, 3)


class TestLeaveNoTrace:
    def test_derezzes_just_the_ice_rezzed_in_that_run(self):
        corp, runner = runner_turn(
            Corp(
                ice={"HQ": ["Tithe", "Ice Wall"], "R&D": ["Quandary"]},
                roots={"Server 1": ["PAD Campaign"]},
            ),
            Runner(hand=["Leave No Trace", "Mimic"]),
        )
        runner.run("R&D")
        corp.rez("Quandary")
        runner.finish_run()
        runner.play("Leave No Trace")
        runner.choose("HQ")
        cards = ["PAD Campaign", "Tithe", "Ice Wall"]
        for each in cards:
            corp.rez(each)
        runner.finish_run()
        assert [corp.card(each).rezzed for each in ("Quandary", *cards)] == [
            True,
            True,
            False,
            False,
        ]


class TestFlashbang:
    def test_derezzes_a_sentry_that_it_matches(self):
        corp, runner = meet("Tithe", Runner(rig=["Flashbang"], credits=7))
        assert not runner.can.use("Flashbang", "stun")
        runner.use("Flashbang", "boost")
        runner.use("Flashbang", "stun")
        assert gets_in(runner)
        assert (corp.card("Tithe").rezzed, runner.credits, corp.credits) == (False, 0, 5)

    def test_not_other_ice(self):
        _, runner = meet("Vanilla", Runner(rig=["Flashbang"], credits=7))
        assert not runner.can.use("Flashbang", "stun")


class TestAumakua:
    def test_grows_once_for_each_breach_that_takes_nothing(self):
        _, runner = runner_turn(
            Corp(roots={"R&D": ["Crisium Grid"]}, ice={"HQ": [rezzed("Enigma")]}),
            Runner(rig=["Aumakua"]),
        )
        run_through(runner, "R&D", "Archives")
        runner.run("HQ")
        runner.use("Aumakua")
        runner.choose("End the run")
        assert (runner.card("Aumakua").strength, runner.credits) == (2, 4)

    def test_not_after_a_steal_or_a_trash(self):
        _, runner = runner_turn(
            Corp(deck=["Offworld Office", "PAD Campaign"]), Runner(rig=["Aumakua"])
        )
        run_through(runner, "R&D")
        runner.run("R&D")
        runner.trash()
        assert runner.card("Aumakua").strength == 0
        run_through(runner, "Archives")
        assert runner.card("Aumakua").strength == 1

    def test_grows_for_each_card_exposed(self):
        _, runner = runner_turn(
            Corp(ice={"HQ": ["Ping", "Tithe"]}), Runner(rig=["Aumakua"], hand=["Satellite Uplink"])
        )
        runner.play("Satellite Uplink")
        runner.choose("Ping", "Tithe")
        assert runner.card("Aumakua").counters("virus") == 2

    def test_grows_for_each_breach_of_one_run(self):
        _, runner = runner_turn(Runner(rig=["Aumakua"], hand=["Divide and Conquer"]))
        runner.play("Divide and Conquer")
        runner.finish_run()
        assert runner.card("Aumakua").counters("virus") == 3

    def test_not_for_an_access_without_a_breach(self):
        _, runner = runner_turn(
            Corp(roots={"Server 1": ["PAD Campaign"]}),
            Runner(rig=["Aumakua"], hand=["Pinhole Threading"]),
        )
        runner.play("Pinhole Threading")
        runner.choose("HQ")
        runner.finish_run()
        assert (runner.accessed, runner.card("Aumakua").strength) == (["PAD Campaign"], 0)


class TestCaldera:
    def test_prevents_net_and_core_damage_but_not_meat(self):
        hurt = operation(meat(1), net(1), core(1))
        corp, runner = corp_turn(Corp(hand=[hurt]), grip(2, rig=["Caldera"], credits=6))
        corp.play(hurt)
        assert len(runner.hand) == 1
        runner.use("Caldera")
        runner.use("Caldera")
        assert (len(runner.hand), runner.hand_size, runner.credits) == (1, 5, 0)


class TestRipDeal:
    def dealing(self, *heap, **corp):
        _, runner = runner_turn(
            Corp(hand=["Tithe"] * 3, roots={"HQ": ["Crisium Grid"]}, **corp),
            Runner(hand=["Rip Deal"], rig=["HQ Interface"], heap=heap),
        )
        runner.play("Rip Deal")
        return runner

    def test_a_card_of_the_heap_for_each_access_of_hq_but_the_root_is_still_accessed(self):
        runner = self.dealing("Imp", "Mimic", "Decoy")
        runner.accept()
        runner.choose("Imp", "Decoy")
        runner.finish_run()
        assert (runner.hand, runner.accessed) == (["Imp", "Decoy"], ["Crisium Grid"])
        assert runner.removed == ["Rip Deal"]

    def test_you_may_access_as_usual(self):
        runner = self.dealing("Imp", "Mimic")
        runner.decline()
        runner.finish_run()
        assert (runner.hand, len(runner.accessed)) == ([], 3)

    def test_the_heap_must_have_that_many(self):
        runner = self.dealing("Imp")
        runner.finish_run()
        assert (runner.hand, len(runner.accessed)) == ([], 3)

    def test_removed_even_if_the_run_fails(self):
        runner = self.dealing("Imp", "Mimic", ice={"HQ": [rezzed("Ice Wall")]})
        runner.finish_run()
        assert (runner.hand, runner.removed) == ([], ["Rip Deal"])

    def test_nerve_agent_has_its_new_counter_in_time(self):
        _, runner = runner_turn(
            Corp(hand=["Tithe"] * 3),
            Runner(hand=["Rip Deal"], rig=[card("Nerve Agent", virus=1)], heap=["Imp", "Mimic"]),
        )
        runner.play("Rip Deal")
        runner.choose(1)
        runner.accept()
        assert (runner.hand, runner.accessed) == (["Imp", "Mimic"], [])
