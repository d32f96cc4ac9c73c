from rezzed.testing import Corp, Runner, card, rezzed, scenario
from tests.engine.props import runner_turn


class TestTheCatalyst:
    def test_starts_with_four_memory_and_a_hand_size_of_five(self):
        _, runner = scenario(runner=Runner(identity="The Catalyst"))
        assert (runner.memory_limit, runner.hand_size) == (4, 5)


class TestJailbreak:
    def test_only_the_runner_sees_both_cards_of_rnd(self):
        corp, runner = scenario(
            Corp(deck=["Tithe", "Palisade"]), Runner(hand=["Jailbreak"]), turn="runner"
        )
        runner.play("Jailbreak")
        runner.choose("R&D")
        runner.finish_run()
        assert corp.card("Tithe").known_to == corp.card("Palisade").known_to == {"runner"}

    def test_draws_on_success_and_then_accesses_two_cards(self):
        _, runner = scenario(
            Corp(deck=["Tithe", "Palisade", "Whitespace"]),
            Runner(hand=["Jailbreak"]),
            turn="runner",
        )
        runner.play("Jailbreak")
        assert runner.choices == ["HQ", "R&D"]
        runner.choose("R&D")
        runner.go_on()
        assert (runner.accessing, runner.hand) == ("Tithe", ["Sure Gamble"])
        assert runner.heap == []
        runner.finish_run()
        assert runner.accessed == ["Tithe", "Palisade"]
        assert runner.heap == ["Jailbreak"]

    def test_gives_nothing_if_the_run_fails_not_even_on_the_next_run(self):
        _, runner = scenario(
            Corp(ice={"HQ": [rezzed("Palisade")]}), Runner(hand=["Jailbreak"]), turn="runner"
        )
        runner.play("Jailbreak")
        runner.choose("HQ")
        runner.finish_run()
        runner.run("R&D")
        runner.finish_run()
        assert (runner.hand, runner.accessed) == ([], ["Hedge Fund"])

    def test_crisium_grid_stops_both_the_draw_and_the_extra_access(self):
        _, runner = runner_turn(
            Corp(roots={"R&D": [rezzed("Crisium Grid")]}), Runner(hand=["Jailbreak"])
        )
        runner.play("Jailbreak")
        runner.choose("R&D")
        runner.finish_run()
        assert (runner.hand, sorted(runner.accessed)) == ([], ["Crisium Grid", "Hedge Fund"])

    def test_is_not_yet_in_the_heap_for_steve_cambridge(self):
        heap = ["Cleaver", "Leech", "Mayfly"]
        _, runner = runner_turn(Runner(identity="Steve Cambridge", hand=["Jailbreak"], heap=heap))
        runner.play("Jailbreak")
        runner.choose("HQ")
        runner.accept()
        assert runner.choices == heap


class TestOverclock:
    def test_its_credits_pay_during_the_run_and_go_with_it(self):
        corp, runner = scenario(
            Corp(roots={"Server 1": ["Regolith Mining License"]}),
            Runner(hand=["Overclock"], credits=1),
            turn="runner",
        )
        runner.play("Overclock")
        runner.choose("Server 1")
        assert runner.card("Overclock").counters("credit") == 5
        runner.trash()
        assert corp.archives == ["Regolith Mining License"]
        assert (runner.credits, runner.heap) == (0, ["Overclock"])

    def test_its_credits_cannot_be_lost_and_are_not_in_the_pool(self):
        _, runner = scenario(
            Corp(ice={"HQ": [rezzed("Whitespace")]}, hand=["Tithe"]),
            Runner(hand=["Overclock"], credits=10),
            turn="runner",
        )
        runner.play("Overclock")
        runner.choose("HQ")
        runner.finish_run()
        assert (runner.credits, runner.accessed) == (6, [])


class TestT400MemoryDiamond:
    def test_adds_memory_and_hand_size_for_the_runner_once_installed(self):
        corp, runner = scenario(runner=Runner(hand=["T400 Memory Diamond"]), turn="runner")
        assert (runner.memory_limit, runner.hand_size) == (4, 5)
        runner.install("T400 Memory Diamond")
        assert (runner.memory_limit, runner.hand_size, corp.hand_size) == (5, 6, 5)


class TestMayfly:
    def test_breaks_any_kind_of_ice_and_lasts_until_the_run_ends(self):
        _, runner = scenario(
            Corp(ice={"R&D": [rezzed("Palisade"), rezzed("Whitespace")]}),
            Runner(rig=["Mayfly"]),
            turn="runner",
        )
        runner.run("R&D")
        runner.encounter("Palisade")
        runner.use("Mayfly", "boost")
        runner.use("Mayfly", "break")
        runner.encounter("Whitespace")
        assert runner.card("Mayfly").strength == 1
        runner.use("Mayfly", "break")
        runner.choose("end the run")
        runner.go_on()
        assert (runner.accessing, runner.rig) == ("Hedge Fund", ["Mayfly"])
        runner.leave()
        assert (runner.rig, runner.heap) == ([], ["Mayfly"])

    def test_stays_if_it_broke_nothing(self):
        _, runner = scenario(
            Corp(ice={"HQ": [rezzed("Palisade")]}), Runner(rig=["Mayfly"]), turn="runner"
        )
        runner.run("HQ")
        runner.encounter("Palisade")
        assert not runner.can.use("Mayfly", "break")
        runner.use("Mayfly", "boost")
        runner.finish_run()
        assert (runner.rig, runner.credits) == (["Mayfly"], 4)


class TestSmartwareDistributor:
    def test_takes_credits_on_top_of_those_it_has(self):
        _, runner = scenario(
            runner=Runner(rig=[card("Smartware Distributor", credit=1)]), turn="runner"
        )
        runner.use("Smartware Distributor")
        assert runner.card("Smartware Distributor").counters("credit") == 4
        assert (runner.clicks, runner.credits) == (3, 5)

    def test_pays_one_as_each_runner_turn_begins_and_stays_when_empty(self):
        corp, runner = scenario(runner=Runner(rig=[card("Smartware Distributor", credit=1)]))
        corp.end_turn()
        assert runner.credits == 6
        runner.end_turn()
        corp.end_turn()
        assert (runner.credits, runner.rig) == (6, ["Smartware Distributor"])


class TestVerbalPlasticity:
    def test_doubles_only_the_first_basic_draw_of_each_turn(self):
        corp, runner = scenario(runner=Runner(rig=["Verbal Plasticity"]), turn="runner")
        runner.draw()
        runner.draw()
        assert len(runner.hand) == 3
        runner.end_turn()
        corp.draw()
        assert len(corp.hand) == 2
        corp.end_turn()
        runner.draw()
        assert len(runner.hand) == 5

    def test_counts_a_basic_draw_from_before_it_was_installed(self):
        _, runner = scenario(runner=Runner(hand=["Verbal Plasticity"]), turn="runner")
        runner.draw()
        runner.install("Verbal Plasticity")
        runner.draw()
        assert len(runner.hand) == 2

    def test_ignores_a_draw_from_a_card(self):
        _, runner = scenario(
            runner=Runner(rig=["Verbal Plasticity"], hand=["Jailbreak"]), turn="runner"
        )
        runner.play("Jailbreak")
        runner.choose("HQ")
        runner.finish_run()
        assert len(runner.hand) == 1
        runner.draw()
        assert len(runner.hand) == 3

    def test_the_class_act_sees_three_cards_and_two_are_drawn(self):
        deck = ["Cleaver", "Leech", "Mayfly", "Unity"]
        _, runner = runner_turn(Runner(rig=["Verbal Plasticity", "The Class Act"], deck=deck))
        runner.draw()
        assert runner.choices == deck[:3]
        runner.choose("Cleaver")
        assert (runner.hand, runner.deck) == (["Leech", "Mayfly"], ["Unity", "Cleaver"])
