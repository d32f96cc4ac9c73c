from rezzed.cards.vocabulary import ICE, REZZED, AddToHand, Derez, SwapIce
from rezzed.testing import Corp, Runner, rezzed, scenario
from tests.cards.runs import gets_in
from tests.engine.props import free, resource, runner_turn


class TestBoomerang:
    def test_can_be_used_on_its_ice_with_nothing_to_break(self):
        _, runner = scenario(
            Corp(ice={"R&D": [rezzed("Tour Guide")]}), Runner(hand=["Boomerang"]), turn="runner"
        )
        runner.install("Boomerang")
        runner.run("R&D")
        assert runner.can.use("Boomerang")

    def aimed_at(self, target, corp, rig=(), heap=()):
        corp, runner = runner_turn(corp, Runner(hand=["Boomerang"], rig=rig, heap=heap))
        runner.install("Boomerang")
        runner.choose(target)
        return corp, runner

    def thrown_at_eli(self, *inner, heap=()):
        wall = Corp(ice={"R&D": [rezzed("Eli 1.0"), *inner], "HQ": ["Tithe"]})
        corp, runner = self.aimed_at("Eli 1.0", wall, heap=heap)
        runner.run("R&D")
        runner.use("Boomerang")
        return corp, runner

    def test_picks_one_installed_ice_rezzed_or_not(self):
        corp = Corp(
            ice={"HQ": [rezzed("Palisade")], "R&D": ["Tithe"]},
            roots={"Server 1": [rezzed("Spin Doctor")]},
            hand=["Whitespace"],
        )
        _, runner = runner_turn(corp, Runner(hand=["Boomerang"]))
        runner.install("Boomerang")
        assert runner.choices == ["Palisade", "Tithe"]
        assert not runner.can.choose()
        assert not runner.can.choose("Palisade", "Tithe")

    def test_is_trashed_to_break_two_at_any_strength(self):
        _, runner = self.aimed_at("Archer", Corp(ice={"R&D": [rezzed("Archer"), "Tithe"]}))
        runner.run("R&D")
        runner.use("Boomerang")
        assert not runner.can.choose("Gain", "Trash", "End the run")
        runner.choose("Gain", "End the run")
        assert runner.unbroken == ["Trash 1 installed program."] * 2
        assert (runner.heap, runner.credits) == (["Boomerang"], 3)

    def test_is_no_use_on_another_copy_of_that_ice(self):
        corp, runner = runner_turn(
            Corp(ice={"HQ": [rezzed("Palisade")], "R&D": [rezzed("Palisade")]}),
            Runner(hand=["Boomerang"]),
        )
        runner.install("Boomerang")
        runner.choose(corp.card("Palisade", at="HQ"))
        assert not runner.can.use("Boomerang")
        runner.run("R&D")
        assert not runner.can.use("Boomerang")
        runner.finish_run()
        runner.run("HQ")
        assert runner.can.use("Boomerang")

    def test_is_no_use_on_ice_that_comes_after_there_was_none_to_pick(self):
        corp, runner = runner_turn(Corp(hand=["Palisade"]), Runner(hand=["Boomerang"]))
        runner.install("Boomerang")
        runner.end_turn()
        corp.install("Palisade", "R&D")
        corp.end_turn()
        runner.run("R&D")
        corp.rez("Palisade")
        runner.encounter("Palisade")
        assert not runner.can.use("Boomerang")

    def test_may_be_shuffled_back_once_the_successful_run_is_over(self):
        _, runner = self.thrown_at_eli()
        runner.go_on()
        assert (runner.accessing, runner.heap) == ("Hedge Fund", ["Boomerang"])
        runner.leave()
        runner.accept()
        assert (runner.heap, runner.deck.count("Boomerang")) == ([], 1)

    def test_may_be_left_in_the_heap_and_then_stays_there(self):
        _, runner = self.thrown_at_eli()
        runner.leave()
        runner.decline()
        runner.run("Archives")
        runner.finish_run()
        assert (runner.prompt, runner.heap) == (None, ["Boomerang"])

    def test_an_unsuccessful_run_loses_it_for_good(self):
        _, runner = self.thrown_at_eli(rezzed("Palisade"))
        assert not gets_in(runner)
        runner.run("Archives")
        runner.finish_run()
        assert (runner.prompt, runner.heap) == (None, ["Boomerang"])

    def test_any_one_copy_comes_back_and_no_other_card(self):
        _, runner = self.thrown_at_eli(heap=["Boomerang", "Corroder"])
        runner.leave()
        runner.accept()
        assert runner.choices == ["Boomerang"] * 2
        runner.choose("Boomerang")
        assert sorted(runner.heap) == ["Boomerang", "Corroder"]

    def test_an_unused_one_brings_nothing_back(self):
        _, runner = self.aimed_at(
            "Tithe", Corp(ice={"HQ": ["Tithe", "Palisade"]}), heap=["Boomerang"]
        )
        runner.run("R&D")
        assert gets_in(runner)
        assert (runner.prompt, runner.heap) == (None, ["Boomerang"])

    def test_follows_ice_that_is_derezzed_and_moved(self):
        meddler = resource(free(Derez(ICE), SwapIce(ICE)))
        corp, runner = self.aimed_at(
            "Palisade", Corp(ice={"HQ": [rezzed("Palisade")], "R&D": ["Tithe"]}), [meddler]
        )
        runner.use(meddler)
        runner.run("R&D")
        corp.rez("Palisade")
        runner.use("Boomerang")
        assert runner.unbroken == []

    def test_forgets_ice_that_is_uninstalled_and_comes_back(self):
        bouncer = resource(free(AddToHand(ICE & REZZED)))
        corp, runner = self.aimed_at(
            "Palisade", Corp(ice={"R&D": [rezzed("Palisade")], "HQ": ["Tithe"]}), [bouncer]
        )
        runner.use(bouncer)
        runner.end_turn()
        corp.install("Palisade", "R&D")
        corp.end_turn()
        runner.run("R&D")
        corp.rez("Palisade")
        runner.encounter("Palisade")
        assert not runner.can.use("Boomerang")
