from rezzed.cards.vocabulary import Tag, Trace
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip
from tests.cards.runs import gets_in, meet, run_on, run_through, trace
from tests.engine.props import asset, corp_turn, log, operation, runner_turn


class TestWatchdog:
    def test_only_the_first_ice_each_turn_is_cheaper_by_the_tags(self):
        roots = {"Server 1": [rezzed("Watchdog")], "Server 2": ["PAD Campaign"]}
        corp, runner = runner_turn(
            Corp(ice={"HQ": ["Enigma"], "R&D": ["Wall of Static"]}, roots=roots, credits=9),
            Runner(tags=2),
        )
        runner.run("HQ")
        corp.rez("PAD Campaign")
        corp.rez("Enigma")
        assert corp.credits == 6
        runner.finish_run()
        runner.run("R&D")
        corp.rez("Wall of Static")
        assert corp.credits == 3


class TestHardHittingNews:
    def test_needs_a_run_last_turn(self):
        corp, runner = runner_turn(Corp(hand=["Hard-Hitting News"]))
        runner.end_turn()
        assert not corp.can.play("Hard-Hitting News")

    def test_traces_for_four_tags_and_ends_the_action_phase(self):
        for spent, tags in ((3, 4), (4, 0)):
            corp, runner = meet("Ice Wall", Corp(hand=["Hard-Hitting News"]))
            runner.finish_run()
            runner.end_turn()
            corp.play("Hard-Hitting News")
            trace(corp, runner, 0, spent)
            assert runner.tags == tags
            assert not corp.can.take_credit()


class TestControllingTheMessage:
    def against(self, **runner):
        roots = {f"Server {n}": [asset()] for n in (1, 2)}
        return runner_turn(
            Corp(identity="NBN: Controlling the Message", roots=roots), Runner(**runner)
        )

    def test_may_trace_for_an_unpreventable_tag_the_first_time(self):
        corp, runner = self.against(rig=["Decoy"])
        runner.run("Server 1")
        runner.trash()
        assert corp.can.decline()
        corp.accept()
        trace(corp, runner, 0, 3)
        assert runner.tags == 1
        runner.run("Server 2")
        runner.trash()
        assert corp.prompt is None

    def test_one_trace_for_apocalypse(self):
        corp, runner = self.against(hand=["Apocalypse"], credits=7)
        run_through(runner, "HQ", "R&D", "Archives")
        runner.play("Apocalypse")
        corp.accept()
        trace(corp, runner, 0, 4)
        assert (corp.prompt, runner.tags, len(corp.archives)) == (None, 0, 2)


class TestHatchetJob:
    def played(self, spent):
        rig = ["Mimic", "Wasteland", card("Hunting Grounds", faceup=False)]
        corp, runner = corp_turn(
            Corp(hand=["Hatchet Job"], ice={"HQ": [rezzed("Enigma")]}), Runner(rig=rig)
        )
        corp.play("Hatchet Job")
        trace(corp, runner, 0, spent)
        return corp, runner

    def test_returns_a_non_virtual_runner_card_even_a_facedown_one(self):
        corp, runner = self.played(4)
        assert corp.choices == ["Hunting Grounds", "Mimic"]
        corp.choose("Hunting Grounds")
        assert (runner.hand, corp.clicks) == (["Hunting Grounds"], 1)
        assert not any("Hunting Grounds" in line for line in log(corp))

    def test_nothing_if_the_trace_fails(self):
        corp, runner = self.played(5)
        assert (corp.prompt, runner.hand) == (None, [])


class TestSpecialReport:
    def test_draws_as_many_as_it_shuffles_in(self):
        corp, _ = corp_turn(
            Corp(hand=["Special Report", "Enigma", "Guard", "Tithe"], deck=["Hedge Fund"] * 40)
        )
        corp.play("Special Report")
        assert corp.can.choose()
        corp.choose("Enigma", "Guard")
        assert sorted(corp.hand) == ["Hedge Fund", "Hedge Fund", "Tithe"]
        assert {"Enigma", "Guard"} < set(corp.deck)

    def test_may_shuffle_in_none(self):
        corp, _ = corp_turn(Corp(hand=["Special Report", "Tithe"]))
        corp.play("Special Report")
        corp.choose()
        assert (corp.hand, corp.archives) == (["Tithe"], ["Special Report"])


class TestAlexaBelsky:
    def test_the_runner_keeps_a_card_in_hq_for_every_two_credits(self):
        for spent, kept in ((0, 0), (3, 1), (8, 3)):
            corp, runner = corp_turn(
                Corp(roots={"Server 1": [rezzed("Alexa Belsky")]}, hand=["Tithe"] * 3),
                Runner(credits=8),
            )
            corp.use("Alexa Belsky")
            runner.choose(spent)
            assert (len(corp.hand), len(corp.deck), runner.credits) == (kept, 13 - kept, 8 - spent)
            assert corp.archives == ["Alexa Belsky"]


class TestObserveAndDestroy:
    def test_a_tag_trashes_any_installed_card(self):
        corp, runner = corp_turn(
            Corp(hand=["Observe and Destroy"], ice={"HQ": ["Tithe"]}), Runner(tags=2, rig=["Mimic"])
        )
        corp.play("Observe and Destroy")
        assert corp.choices == ["Mimic", "Tithe"]
        corp.choose("Mimic")
        assert (runner.tags, runner.heap) == (1, ["Mimic"])

    def test_needs_a_tag_and_a_runner_under_six_credits(self):
        for tags, credits in ((0, 5), (1, 6)):
            corp, _ = corp_turn(
                Corp(hand=["Observe and Destroy"]),
                Runner(tags=tags, credits=credits, rig=["Mimic"]),
            )
            assert not corp.can.play("Observe and Destroy")


class TestServiceOutage:
    def test_the_first_run_of_the_runners_turn_costs_a_credit(self):
        corp, runner = corp_turn(Corp(hand=["Service Outage"]), Runner(hand=["Overclock"]))
        corp.play("Service Outage")
        corp.end_turn()
        runner.play("Overclock")
        runner.choose("R&D")
        runner.decline()
        assert (runner.credits, runner.running) == (4, None)
        run_through(runner, "R&D", "R&D")
        assert runner.credits == 3

    def test_a_run_in_the_corps_turn_is_free(self):
        corp, runner = corp_turn(Corp(hand=["Service Outage", "An Offer You Can’t Refuse"]))
        corp.play("Service Outage")
        corp.play("An Offer You Can’t Refuse")
        corp.choose("R&D")
        runner.accept()
        assert (runner.running, runner.credits, runner.prompt) == ("R&D", 5, None)


class TestDataWard:
    def test_three_credits_get_an_untagged_runner_through(self):
        _, runner = meet("Data Ward")
        runner.accept()
        assert len(runner.unbroken) == 4
        assert gets_in(runner)
        assert (runner.credits, runner.tags) == (2, 0)

    def test_or_a_tag_ends_the_run(self):
        _, runner = meet("Data Ward")
        runner.decline()
        assert not gets_in(runner)
        assert runner.tags == 1


class TestDroneScreen:
    def running(self, server, tags):
        return run_on(
            server,
            Corp(roots={"HQ": [rezzed("Drone Screen")]}),
            grip(2, tags=tags, rig=[card("Plascrete Carapace", power=4)]),
        )

    def test_traces_a_tagged_runner_for_unpreventable_damage(self):
        for link, left in ((2, 1), (3, 2)):
            corp, runner = self.running("HQ", 1)
            trace(corp, runner, 0, link)
            assert (len(runner.hand), runner.prompt) == (left, None)

    def test_not_untagged_or_elsewhere(self):
        for server, tags in (("HQ", 0), ("R&D", 1)):
            corp, _ = self.running(server, tags)
            assert corp.prompt is None


class TestIpBlock:
    def test_tags_on_encounter_only_with_an_ai_installed(self):
        for program, tags in (("Mayfly", 1), ("Mimic", 0)):
            _, runner = meet("IP Block", Runner(rig=[program]))
            assert runner.tags == tags

    def test_a_trace_for_a_tag_that_ends_the_run(self):
        for link, tags in ((2, 1), (3, 0)):
            corp, runner = meet("IP Block")
            runner.go_on()
            trace(corp, runner, 0, link)
            assert (runner.tags, gets_in(runner)) == (tags, not tags)


class TestThoth:
    def test_a_tag_and_then_damage_and_credits_for_each(self):
        for link, cards, credits in ((3, 1, 2), (4, 3, 2)):
            corp, runner = meet("Thoth", grip(3, tags=1, credits=10))
            runner.go_on()
            trace(corp, runner, 0, link)
            trace(corp, runner, 0, link)
            assert (runner.tags, len(runner.hand), runner.credits) == (2, cards, credits)


class TestHerald:
    def test_is_shown_and_encountered_in_rnd_for_credits_and_counters(self):
        corp, runner = runner_turn(Corp(deck=["Herald"], ice={"HQ": ["Ice Wall", "Tithe"]}))
        runner.run("R&D")
        runner.encounter("Herald")
        assert any("reveals Herald" in line for line in log(corp))
        runner.go_on()
        assert corp.choices == ["0", "1", "2"]
        corp.choose(2)
        assert corp.choices == ["Ice Wall"]
        corp.choose("Ice Wall")
        assert (corp.credits, corp.card("Ice Wall").counters("advancement")) == (5, 2)

    def test_the_corp_may_keep_the_credits(self):
        corp, runner = meet("Herald")
        corp.choose(0)
        assert gets_in(runner)
        assert corp.credits == 7

    def test_is_not_encountered_in_archives(self):
        corp, runner = runner_turn(Corp(archives=["Herald"]))
        run_through(runner, "Archives")
        assert corp.credits == 5


class TestNetQuarantine:
    def test_link_counts_only_after_the_turns_first_trace_and_spending_pays_half(self):
        probe = operation(Trace(1, Tag(1)))
        corp, runner = corp_turn(
            Corp(score_area=["Net Quarantine"], hand=[probe] * 3),
            Runner(rig=["Access to Globalsec"]),
        )
        for _ in range(2):
            corp.play(probe)
            trace(corp, runner)
            assert runner.tags == 1
        corp.play(probe)
        trace(corp, runner, 3, 5)
        assert (runner.tags, corp.credits) == (1, 4)

    def test_other_spending_pays_nothing(self):
        corp, runner = runner_turn(Corp(score_area=["Net Quarantine"]), Runner(hand=["Corroder"]))
        runner.install("Corroder")
        assert corp.credits == 5

    def test_a_cloud_program_keeps_its_link_through_the_first_trace(self):
        probe = operation(Trace(1, Tag(1)))
        corp, runner = corp_turn(
            Corp(score_area=["Net Quarantine"], hand=[probe]),
            Runner(rig=[*["Access to Globalsec"] * 2, "Creeper", *["Mimic"] * 4]),
        )
        corp.play(probe)
        trace(corp, runner)
        assert (runner.tags, runner.heap, runner.prompt) == (1, [], None)
