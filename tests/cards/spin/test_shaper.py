from rezzed.cards.vocabulary import EndTheRun, Sub
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, next_turn, runner_turn_begins
from tests.cards.runs import gets_in, meet, run_through
from tests.engine.props import corp_turn, ice, log, runner_turn


class TestLockpick:
    def test_pays_for_a_decoder_and_no_other_breaker(self):
        _, runner = runner_turn(
            Corp(ice={"HQ": [rezzed("Whitespace")]}),
            Runner(hand=["Lockpick"], rig=["Torch", "Mayfly"], credits=1),
        )
        runner.install("Lockpick")
        runner.run("HQ")
        assert not runner.can.use("Mayfly", "boost")
        assert runner.can.use("Torch", "break")


class TestFalseEcho:
    def echoed(self, title, copies=1):
        corp, runner = runner_turn(Corp(ice={"R&D": [title]}), Runner(rig=["False Echo"] * copies))
        runner.run("R&D")
        runner.accept()
        return corp, runner

    def test_the_corp_may_rez_the_ice(self):
        corp, runner = self.echoed("Palisade", copies=2)
        corp.choose("Rez")
        assert (corp.card("Palisade").rezzed, corp.credits) == (True, 2)
        assert (runner.prompt, runner.heap) == (None, ["False Echo"])

    def test_ice_that_is_too_dear_goes_to_hq_and_the_corp_is_still_asked(self):
        corp, _ = self.echoed("Pharos")
        assert not corp.can.choose("Rez")
        corp.choose("HQ")
        assert corp.hand == ["Pharos"]

    def test_refusing_an_additional_cost_sends_the_ice_to_hq(self):
        corp, runner = runner_turn(
            Corp(ice={"HQ": ["Archer"]}, score_area=["Hostile Takeover"]),
            Runner(rig=["False Echo"]),
        )
        runner.run("HQ")
        runner.accept()
        corp.choose("Rez")
        corp.decline()
        assert (corp.hand, corp.credits, corp.points) == (["Archer"], 5, 1)

    def test_ignores_rezzed_ice(self):
        _, runner = meet("Tithe", grip(2, rig=["False Echo"]))
        assert gets_in(runner)


class TestMotivation:
    def test_may_see_the_top_card(self):
        corp, runner = corp_turn(Runner(rig=["Motivation"], deck=["Corroder", "Leech"]))
        corp.end_turn()
        runner.accept()
        assert "Corroder" in " ".join(log(runner))
        assert "Corroder" not in " ".join(log(corp))


class TestEureka:
    def played(self, top):
        _, runner = runner_turn(Runner(hand=["Eureka!"], deck=[top, "Leech"]))
        runner.play("Eureka!")
        return runner

    def test_installs_for_ten_less(self):
        runner = self.played("Blackguard")
        runner.accept()
        assert (runner.rig, runner.credits, runner.clicks) == (["Blackguard"], 1, 2)

    def test_installs_a_card_that_costs_under_ten(self):
        runner = self.played("Torch")
        runner.accept()
        assert (runner.rig, runner.credits) == (["Torch"], 2)

    def test_trashes_a_card_that_is_refused(self):
        runner = self.played("Torch")
        runner.decline()
        assert runner.heap == ["Torch", "Eureka!"]

    def test_trashes_an_event(self):
        assert self.played("Sure Gamble").heap == ["Sure Gamble", "Eureka!"]


class TestRecordReconstructor:
    def at_archives(self):
        corp, runner = runner_turn(
            Corp(archives=[card("Tithe", faceup=True), "Palisade"]),
            Runner(rig=["Record Reconstructor"]),
        )
        run_through(runner, "HQ")
        runner.run("Archives")
        return corp, runner

    def test_puts_a_faceup_card_on_rnd_in_place_of_the_breach(self):
        corp, runner = self.at_archives()
        runner.accept()
        assert (corp.deck[0], corp.card("Palisade").faceup, runner.accessed) == ("Tithe", False, [])

    def test_may_breach_as_usual(self):
        corp, runner = self.at_archives()
        runner.decline()
        assert corp.card("Palisade").faceup


class TestTorch:
    def test_boosts_and_breaks_a_code_gate_for_a_credit_each(self):
        _, runner = meet(
            ice(EndTheRun(), strength=5, subtypes=(Sub.CODE_GATE,)), Runner(rig=["Torch"])
        )
        runner.use("Torch", "boost")
        runner.use("Torch", "break")
        assert (runner.unbroken, runner.credits) == ([], 3)

    def test_does_not_break_a_barrier(self):
        _, runner = meet("Palisade", Runner(rig=["Torch"]))
        assert not runner.can.use("Torch", "break")


class TestWomanInTheRedDress:
    def begun(self, *deck):
        return runner_turn_begins(Corp(deck=deck), Runner(rig=["Woman in the Red Dress"]))

    def test_shows_the_top_card_and_the_corp_may_draw_it(self):
        corp, runner = self.begun("Tithe", "Palisade")
        assert "Tithe" in " ".join(log(runner)) and corp.can.decline()
        corp.accept()
        assert (corp.hand, runner.hand) == (["Tithe"], [])

    def test_does_nothing_with_an_empty_rnd(self):
        corp, runner = self.begun()
        assert (corp.prompt, runner.is_active) == (None, True)


class TestLldsProcessor:
    def test_each_strengthens_a_new_icebreaker_for_the_turn(self):
        _, runner = runner_turn(
            Runner(rig=["LLDS Processor", "LLDS Processor", "Torch"], hand=["Corroder"])
        )
        runner.install("Corroder")
        run_through(runner, "HQ")
        assert (runner.card("Corroder").strength, runner.card("Torch").strength) == (4, 4)
        runner.end_turn()
        assert runner.card("Corroder").strength == 2


class TestSharpshooter:
    def test_is_trashed_to_break_all_of_a_destroyer(self):
        _, runner = meet("Archer", Runner(rig=["Sharpshooter"]))
        runner.use("Sharpshooter", "boost")
        assert not runner.can.use("Sharpshooter", "break")
        runner.use("Sharpshooter", "boost")
        runner.use("Sharpshooter", "break")
        assert (runner.unbroken, runner.heap, runner.credits) == ([], ["Sharpshooter"], 3)

    def test_does_not_break_another_sentry(self):
        _, runner = meet("Tithe", Runner(rig=["Sharpshooter"]))
        assert not runner.can.use("Sharpshooter", "break")


class TestCapstone:
    def test_draws_for_each_trashed_card_that_has_a_copy_installed(self):
        _, runner = runner_turn(
            Runner(rig=["Capstone", *["Leech"] * 3], hand=["Leech", "Leech", "Torch", "Capstone"])
        )
        runner.use("Capstone")
        runner.choose("Leech", "Leech", "Torch")
        assert (runner.hand, runner.clicks) == (["Capstone", "Sure Gamble", "Sure Gamble"], 3)

    def test_a_facedown_card_is_no_copy(self):
        _, runner = runner_turn(
            Runner(rig=["Capstone", card("Corroder", faceup=False)], hand=["Corroder"])
        )
        runner.use("Capstone")
        runner.choose("Corroder")
        assert (runner.hand, runner.heap) == ([], ["Corroder"])


class TestCyberSolutionsMemChip:
    def test_gives_two_memory(self):
        _, runner = runner_turn(Runner(rig=["CyberSolutions Mem Chip"]))
        assert runner.memory_limit == 6


class TestAlpha:
    def test_breaks_the_outermost_ice_and_no_other(self):
        _, runner = meet(
            "Palisade", Corp(ice={"R&D": [rezzed("Tithe")]}), Runner(rig=["Alpha", "Garrote"])
        )
        runner.use("Alpha", "boost")
        runner.use("Alpha", "break_any")
        assert (runner.unbroken, runner.credits) == ([], 3)
        runner.encounter("Tithe")
        assert not runner.can.use("Alpha", "break_any")
        assert runner.can.use("Garrote", "break")


class TestOmega:
    def test_breaks_the_innermost_ice(self):
        _, runner = meet("Tithe", Corp(ice={"R&D": [rezzed("Palisade")]}), grip(2, rig=["Omega"]))
        runner.encounter("Palisade")
        runner.use("Omega", "boost")
        runner.use("Omega", "break_any")
        assert (runner.unbroken, runner.credits) == ([], 3)

    def test_does_not_break_ice_with_any_behind_it(self):
        _, runner = meet("Tithe", Corp(ice={"R&D": ["Palisade"]}), grip(2, rig=["Omega"]))
        assert not runner.can.use("Omega", "break_any")


class TestPowerNap:
    def test_gains_more_for_each_double_in_the_heap(self):
        _, runner = runner_turn(
            Runner(hand=["Power Nap", "Hostage"], heap=["Power Nap", "Lucky Find", "Sure Gamble"])
        )
        runner.play("Power Nap")
        assert (runner.credits, runner.clicks) == (9, 2)


class TestPaintbrush:
    def painted(self):
        corp, runner = runner_turn(
            Corp(ice={"HQ": [rezzed("Palisade")], "R&D": ["Tithe"]}),
            Runner(rig=["Paintbrush", "Torch"]),
        )
        runner.use("Paintbrush")
        assert runner.choices == ["barrier", "code gate", "sentry"]
        runner.choose("code gate")
        return corp, runner

    def test_adds_a_subtype_to_rezzed_ice_through_the_next_run(self):
        _, runner = self.painted()
        runner.run("HQ")
        runner.use("Torch", "break")
        runner.finish_run()
        runner.run("HQ")
        assert not runner.can.use("Torch", "break")

    def test_wears_off_with_the_turn_if_there_is_no_run(self):
        corp, runner = self.painted()
        next_turn(corp, runner)
        runner.run("HQ")
        assert not runner.can.use("Torch", "break")
