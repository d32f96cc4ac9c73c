from rezzed.testing import Corp, Runner, rezzed
from tests.cards.runs import END, gets_in, meet
from tests.engine.props import log

TRASH, DAMAGE = "Trash 1 installed program.", "Do 2 net damage."


class TestGalahad:
    def test_may_show_up_to_two_grail_ice_from_hq(self):
        corp, _ = meet(
            "Galahad",
            Corp(
                hand=["Galahad", "Lancelot", "Merlin", "Tithe", "Sprint"],
                archives=["Merlin"],
                ice={"HQ": ["Lancelot"]},
            ),
        )
        assert corp.choices == ["Galahad", "Lancelot", "Merlin"]
        assert not corp.can.choose("Galahad", "Lancelot", "Merlin")

    def test_with_nothing_shown_it_only_ends_the_run(self):
        corp, runner = meet("Galahad", Corp(hand=["Merlin"]))
        corp.choose()
        assert (runner.unbroken, corp.card("Merlin").known_to) == ([END], {"corp"})
        assert not gets_in(runner)

    def test_the_shown_ice_stays_in_hq_and_its_subroutines_resolve_where_they_are_put(self):
        corp, runner = meet(
            "Galahad",
            Corp(hand=["Lancelot", "Merlin"]),
            Runner(hand=["Cloak"] * 2, rig=["Corroder"]),
        )
        corp.choose("Lancelot", "Merlin")
        corp.choose("After 1")
        corp.choose("First")
        assert (runner.unbroken, corp.hand) == ([DAMAGE, END, TRASH], ["Lancelot", "Merlin"])
        assert any("Lancelot, Merlin" in line for line in log(runner))
        runner.finish_run()
        assert (runner.hand, runner.rig) == ([], ["Corroder"])

    def test_a_fracter_breaks_what_it_borrows_from_a_sentry(self):
        corp, runner = meet("Galahad", Corp(hand=["Lancelot"]), Runner(rig=["Corroder"]))
        corp.choose("Lancelot")
        corp.choose("First")
        runner.use("Corroder", "break")
        runner.choose("Trash")
        assert runner.unbroken == [END]

    def test_another_galahad_gives_a_second_subroutine(self):
        corp, runner = meet("Galahad", Corp(hand=["Galahad"]))
        corp.choose("Galahad")
        assert runner.unbroken == [END] * 2

    def test_the_corp_is_asked_even_with_no_grail_ice_in_hq(self):
        corp, _ = meet("Galahad", Corp(hand=["Tithe"]))
        assert (corp.prompt is not None, corp.choices) == (True, [])


class TestLancelot:
    def test_the_corp_trashes_one_installed_program_and_the_run_goes_on(self):
        corp, runner = meet(
            "Lancelot", Runner(rig=["Corroder", "D4v1d", "Gbahali"], hand=["Cloak"])
        )
        runner.leave_encounter()
        assert corp.choices == ["Corroder", "D4v1d"]
        corp.choose("D4v1d")
        assert gets_in(runner)
        assert runner.heap == ["D4v1d"]

    def test_keeps_what_it_borrows_until_the_run_ends(self):
        corp, runner = meet("Lancelot", Corp(hand=["Merlin"]), Runner(hand=["Cloak"] * 2))
        corp.choose("Merlin")
        corp.choose("After 1")
        runner.leave_encounter()
        assert corp.card("Lancelot").subroutines == [TRASH, DAMAGE]
        runner.finish_run()
        assert corp.card("Lancelot").subroutines == [TRASH]

    def test_borrows_nothing_when_other_ice_is_encountered(self):
        corp, _ = meet("Palisade", Corp(hand=["Merlin"], ice={"R&D": [rezzed("Lancelot")]}))
        assert corp.prompt is None


class TestMerlin:
    def test_does_two_net_damage_and_the_run_goes_on(self):
        _, runner = meet("Merlin", Runner(hand=["Cloak"] * 3))
        assert runner.unbroken == [DAMAGE]
        assert gets_in(runner)
        assert runner.hand == ["Cloak"]

    def test_two_more_merlins_flatline_a_grip_of_five(self):
        corp, runner = meet("Merlin", Corp(hand=["Merlin"] * 2), Runner(hand=["Cloak"] * 5))
        corp.choose("Merlin", "Merlin")
        runner.finish_run()
        assert corp.won == "flatline"

    def test_the_same_card_in_hq_lends_to_each_grail_ice_in_turn(self):
        corp, runner = meet(
            "Merlin",
            Corp(hand=["Lancelot"], ice={"R&D": [rezzed("Galahad")]}),
            Runner(hand=["Cloak"] * 2),
        )
        corp.choose("Lancelot")
        corp.choose("First")
        assert (runner.unbroken, corp.card("Galahad").subroutines) == ([TRASH, DAMAGE], [END])
        runner.encounter("Galahad")
        corp.choose("Lancelot")
        corp.choose("First")
        assert runner.unbroken == [TRASH, END]
