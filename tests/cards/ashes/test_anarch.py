from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.runs import gets_in, meet
from tests.engine.props import corp_turn, runner_turn

HOSHIKO = "Hoshiko Shiro: Untold Protagonist"
FLIPPED = "Hoshiko Shiro: Mahou Shoujo"


def run_into_chisel(ice, virus, *others):
    corp, runner = runner_turn(
        Corp(ice={"R&D": [rezzed(ice)]}), Runner(rig=[card("Chisel", on=ice, virus=virus), *others])
    )
    runner.run("R&D")
    return corp, runner


class TestChisel:
    def test_goes_only_on_ice_rezzed_or_not(self):
        _, runner = runner_turn(Corp(ice={"HQ": ["Tithe"]}), Runner(hand=["Chisel"]))
        assert not runner.can.install("Chisel")
        runner.install("Chisel", on="Tithe")
        assert runner.card("Chisel").host == "Tithe"

    def test_the_counter_that_takes_the_last_strength_does_not_trash_the_host(self):
        corp, runner = run_into_chisel("Palisade", 1)
        runner.encounter("Palisade")
        assert (runner.card("Chisel").counters("virus"), corp.card("Palisade").strength) == (2, 0)
        assert not gets_in(runner)
        runner.run("R&D")
        assert gets_in(runner)
        assert (corp.archives, runner.heap) == (["Palisade"], ["Chisel"])

    def test_ignores_other_ice(self):
        corp, runner = meet(
            "Whitespace", Corp(ice={"HQ": ["Tithe"]}), Runner(rig=[card("Chisel", on="Tithe")])
        )
        assert (runner.card("Chisel").counters("virus"), corp.archives) == (0, [])

    def test_a_trashed_tollbooth_charges_nothing(self):
        corp, runner = run_into_chisel("Tollbooth", 5)
        assert gets_in(runner)
        assert (runner.credits, corp.archives) == (5, ["Tollbooth"])

    def test_leech_is_too_late_to_help(self):
        corp, runner = run_into_chisel("Tithe", 0, card("Leech", virus=1))
        runner.use("Leech")
        assert (corp.card("Tithe").strength, corp.ice("R&D")) == (-1, ["Tithe"])

    def test_a_second_copy_sees_the_counter_that_the_first_just_got(self):
        corp, runner = run_into_chisel("Tithe", 0, card("Chisel", on="Tithe"))
        runner.choose("Chisel")
        assert (corp.archives, runner.heap) == (["Tithe"], ["Chisel", "Chisel"])


def flipped_hoshiko(credits=5):
    """The Corp's turn, after she accessed a card in hers."""
    corp, runner = runner_turn(Runner(identity=HOSHIKO, credits=credits))
    runner.run("R&D")
    runner.finish_run()
    runner.end_turn()
    return corp, runner


class TestHoshiko:
    def test_flips_and_gains_two_after_a_turn_with_an_access(self):
        _, runner = flipped_hoshiko()
        assert (runner.identity, runner.credits, runner.link) == (FLIPPED, 7, 1)
        assert runner.card(HOSHIKO).subtypes == {"digital"}

    def test_a_breach_of_an_empty_server_is_no_access(self):
        _, runner = runner_turn(Runner(identity=HOSHIKO))
        runner.run("Archives")
        runner.finish_run()
        runner.end_turn()
        assert (runner.identity, runner.credits, runner.link) == (HOSHIKO, 5, 0)

    def test_flipped_she_draws_and_loses_a_credit_and_stays_while_she_accesses(self):
        corp, runner = flipped_hoshiko()
        corp.end_turn()
        assert (runner.hand, runner.credits) == (["Sure Gamble"], 6)
        runner.run("R&D")
        runner.finish_run()
        runner.end_turn()
        assert (runner.identity, runner.credits) == (FLIPPED, 6)

    def test_flips_back_for_nothing_after_a_turn_without_one(self):
        corp, runner = flipped_hoshiko()
        corp.end_turn()
        runner.end_turn()
        assert (runner.identity, runner.credits, runner.link) == (HOSHIKO, 6, 0)

    def test_an_access_in_the_corps_turn_does_not_count(self):
        corp, runner = corp_turn(
            Corp(hand=["Hedge Fund"], roots={"Server 1": [card("Offworld Office", advancement=4)]}),
            Runner(identity=HOSHIKO, rig=["Gang Sign"]),
        )
        corp.score("Offworld Office")
        runner.leave()
        corp.end_turn()
        runner.end_turn()
        assert (runner.identity, runner.credits) == (HOSHIKO, 5)

    def test_rebirth_brings_her_in_front_side_up_and_earlier_accesses_count(self):
        _, runner = runner_turn(Runner(identity="Esâ Afontov", hand=["Rebirth"]))
        runner.run("R&D")
        runner.finish_run()
        runner.play("Rebirth")
        runner.choose(HOSHIKO)
        assert runner.identity == HOSHIKO
        runner.end_turn()
        assert (runner.identity, runner.credits) == (FLIPPED, 7)
