from rezzed.testing import Corp, Runner, rezzed
from tests.cards.runs import gets_in, meet

INVERT = "Inversificator"


def against(ice, *others, inner=()):
    return meet(
        ice,
        Corp(ice={"R&D": inner, "HQ": ["Pharos"]}, archives=["Ping"]),
        Runner(rig=[INVERT, *others], credits=20),
    )


def break_whitespace(runner):
    runner.use(INVERT, "break")
    runner.choose("loses")
    runner.use(INVERT, "break")


class TestInversificator:
    def test_swaps_ice_that_it_fully_broke_with_any_installed_ice_and_the_run_goes_on(self):
        corp, runner = against("Whitespace", inner=["Tithe"])
        break_whitespace(runner)
        runner.go_on()
        assert len(runner.choices) == 2
        runner.choose("Pharos")
        assert (corp.ice("R&D"), corp.ice("HQ")) == (["Pharos", "Tithe"], ["Whitespace"])
        assert corp.card("Pharos").known_to == {"corp"}
        assert (runner.running, gets_in(runner)) == ("R&D", True)

    def test_ice_swapped_further_in_is_met_again_but_not_swapped_again(self):
        _, runner = against("Whitespace", inner=["Tithe"])
        break_whitespace(runner)
        runner.choose("Tithe")
        runner.encounter("Whitespace")
        break_whitespace(runner)
        assert gets_in(runner)

    def test_declining_uses_up_the_first_time(self):
        _, runner = against("Whitespace")
        break_whitespace(runner)
        runner.choose()
        runner.finish_run()
        runner.run("R&D")
        break_whitespace(runner)
        assert gets_in(runner)

    def test_a_shared_break_does_not_count_nor_use_up_the_first_time(self):
        _, runner = against("Whitespace", "Kongamato")
        runner.use("Kongamato")
        runner.use(INVERT, "break")
        assert gets_in(runner)
        runner.run("R&D")
        break_whitespace(runner)
        assert runner.can.choose("Pharos")

    def test_breaks_only_code_gates_and_gains_strength_for_a_credit(self):
        _, runner = against("Palisade")
        assert not runner.can.use(INVERT, "break")
        _, runner = against("Magnet")
        assert not runner.can.use(INVERT, "break")
        runner.use(INVERT, "boost")
        runner.use(INVERT, "break")
        assert (runner.credits, runner.unbroken) == (18, [])

    def test_ice_broken_in_a_forced_encounter_is_not_passed(self):
        corp, runner = against("Konjin", inner=[rezzed("Whitespace")])
        corp.choose(1)
        runner.choose(0)
        corp.choose("Whitespace")
        break_whitespace(runner)
        assert gets_in(runner)

    def test_miraju_is_not_passed_after_it_is_broken(self):
        corp, runner = meet(
            "Mirāju", Corp(ice={"HQ": ["Pharos"]}, deck=["Hedge Fund"]), Runner(rig=[INVERT])
        )
        runner.use(INVERT, "break")
        runner.decline()
        runner.finish_run()
        assert corp.ice("R&D") == ["Mirāju"]
