from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.runs import END, gets_in, meet

GRIP = ["Mayfly", "Overclock"]


def loki_with(ice, **runner):
    return meet("Loki", Corp(ice={"HQ": [rezzed(ice), "Pharos"]}), Runner(**runner))


class TestLoki:
    def test_takes_the_subtypes_and_subroutines_of_other_rezzed_ice_until_the_run_ends(self):
        corp, _ = meet("Loki", Corp(ice={"HQ": [rezzed("Tithe"), rezzed("Ping"), "Pharos"]}))
        loki, own = corp.card("Loki"), corp.card("Loki").subroutines
        assert corp.choices == ["Ping", "Tithe"]
        assert not corp.can.choose()
        corp.choose("Tithe")
        assert loki.subtypes == {"bioroid", "sentry", "AP"}
        assert loki.subroutines == [*corp.card("Tithe").subroutines, *own]

    def test_a_matching_breaker_works_on_all_of_it_and_the_gains_outlast_the_encounter(self):
        corp, runner = loki_with("Palisade", rig=["Cleaver"])
        runner.use("Cleaver", "break")
        runner.leave_encounter()
        assert corp.card("Loki").subtypes == {"bioroid", "barrier"}
        assert gets_in(runner)
        assert corp.card("Loki").subtypes == {"bioroid"}
        assert len(corp.card("Loki").subroutines) == 1

    def test_takes_no_other_abilities_or_strength(self):
        corp, runner = loki_with("Eli 1.0")
        assert (runner.unbroken[:2], corp.card("Loki").strength) == ([END, END], 3)
        assert not runner.can.use("Loki")
        assert not runner.can.use("Eli 1.0")

    def test_takes_the_gained_subroutines_that_the_other_ice_had_when_chosen(self):
        _, runner = loki_with("NEXT Silver")
        assert (runner.unbroken[0], len(runner.unbroken)) == (END, 2)

    def test_ends_the_run_unless_the_whole_grip_is_shuffled_away(self):
        _, runner = meet("Loki", Runner(hand=GRIP))
        runner.decline()
        assert (runner.running, runner.hand) == (None, GRIP)
        runner.run("R&D")
        runner.accept()
        assert (runner.hand, len(runner.deck), gets_in(runner)) == ([], 12, True)

    def test_an_empty_grip_will_do_if_there_is_a_stack_to_shuffle(self):
        _, runner = meet("Loki")
        runner.accept()
        assert gets_in(runner)
        _, runner = meet("Loki", Runner(deck=["Mayfly"]))
        assert not gets_in(runner)

    def test_copies_nothing_under_hush(self):
        _, runner = loki_with("Tithe", rig=[card("Hush", on="Loki")])
        assert len(runner.unbroken) == 1

    def test_a_borrowed_trace_has_no_x(self):
        corp, runner = loki_with("Surveyor")
        corp.choose(0)
        assert (runner.prompt, runner.tags) == (None, 0)
