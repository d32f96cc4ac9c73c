from dataclasses import replace

from rezzed.cards import vocabulary as v
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, hit_by
from tests.cards.runs import gets_in, meet, run_through
from tests.engine.props import corp_turn, meat, net, operation, runner_turn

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


class TestBioModeledNetwork:
    def hurt_by(self, damage, *rig):
        return hit_by(damage, grip(4, rig=["Bio-Modeled Network", *rig]))

    def test_leaves_one_net_damage(self):
        runner = self.hurt_by(net(4))
        runner.use("Bio-Modeled Network")
        assert (len(runner.hand), runner.rig) == (3, [])

    def test_net_shield_can_stop_that_one(self):
        runner = self.hurt_by(net(4), "Net Shield")
        runner.use("Bio-Modeled Network")
        runner.accept()
        assert len(runner.hand) == 4

    def test_not_for_one_damage_nor_meat_nor_unpreventable_damage(self):
        for damage in (net(1), meat(2), replace(net(2), preventable=False)):
            assert len(self.hurt_by(damage).hand) == 4 - damage.amount


class TestCustomizedSecretary:
    def test_holds_any_programs_of_the_top_five_to_install_later(self):
        deck = ["Mimic", "Sure Gamble", "Corroder", "Daily Casts", "Imp", "Cleaver"]
        _, runner = runner_turn(Runner(hand=["Customized Secretary"], deck=deck))
        runner.install("Customized Secretary")
        assert runner.choices == ["Corroder", "Imp", "Mimic"]
        runner.choose("Mimic", "Corroder")
        assert (len(runner.deck), runner.unused_memory) == (4, 3)
        assert runner.card("Imp").known_to == set()
        runner.use("Customized Secretary")
        runner.choose("Mimic")
        assert (runner.rig, runner.card("Mimic").host) == (["Customized Secretary", "Mimic"], None)
        assert (runner.credits, runner.clicks) == (0, 2)

    def test_nothing_is_asked_if_no_program_is_shown(self):
        _, runner = runner_turn(Runner(hand=["Customized Secretary"]))
        runner.install("Customized Secretary")
        assert (runner.prompt, len(runner.deck)) == (None, 10)


class TestAdjustedMatrix:
    def test_the_host_is_an_ai_that_breaks_anything_for_a_click(self):
        _, runner = runner_turn(
            Corp(ice={"HQ": [rezzed("Enigma"), rezzed("Bastion")]}),
            Runner(hand=["Adjusted Matrix"], rig=["Mimic", "Imp"]),
        )
        assert not runner.can.install("Adjusted Matrix", on="Imp")
        runner.install("Adjusted Matrix", on="Mimic")
        assert "AI" in runner.card("Mimic").subtypes
        runner.run("HQ")
        runner.use("Mimic", "break_any")
        runner.choose("End the run")
        assert runner.clicks == 1

    def test_it_still_needs_the_strength(self):
        _, runner = meet("Bastion", Runner(rig=["Mimic", card("Adjusted Matrix", on="Mimic")]))
        assert not runner.can.use("Mimic", "break_any")


class TestDedicatedProcessor:
    def test_works_on_a_breaker_that_remembers_a_choice(self):
        _, runner = runner_turn(
            Corp(ice={"HQ": [rezzed("Quandary")]}),
            Runner(hand=["Chameleon", "Dedicated Processor"], credits=9),
        )
        runner.install("Chameleon")
        runner.choose("Code Gate")
        runner.install("Dedicated Processor", on="Chameleon")
        runner.run("HQ")
        runner.encounter("Quandary")
        runner.use("Chameleon", "+4 strength")
        assert runner.card("Chameleon").strength == 7

    def test_gives_a_boost_to_a_breaker_that_is_not_an_ai(self):
        _, runner = runner_turn(
            Corp(ice={"HQ": [rezzed("Archer")]}),
            Runner(hand=["Dedicated Processor"], rig=["Mimic", "Mayfly"]),
        )
        assert not runner.can.install("Dedicated Processor", on="Mayfly")
        runner.install("Dedicated Processor", on="Mimic")
        runner.run("HQ")
        runner.encounter("Archer")
        runner.use("Mimic", "surge")
        assert (runner.card("Mimic").strength, runner.credits) == (7, 1)

    def test_baba_yaga_gains_the_boost_from_the_host(self):
        rig = ["Baba Yaga", card("Mimic", on="Baba Yaga"), card("Dedicated Processor", on="Mimic")]
        _, runner = meet("Guard", Runner(rig=rig))
        runner.use("Baba Yaga", "dedicated_processor.surge")
        assert runner.card("Baba Yaga").strength == 4


class TestLeanAndMean:
    def running(self, *rig):
        _, runner = runner_turn(
            Runner(hand=["Lean and Mean"], rig=["Mimic", "Imp", *rig], heap=["Corroder"])
        )
        runner.play("Lean and Mean")
        runner.choose("HQ")
        return runner

    def test_three_programs_at_the_start_strengthen_every_breaker_for_the_run(self):
        runner = self.running("Cache", "Clone Chip")
        runner.use("Clone Chip")
        assert (runner.card("Mimic").strength, runner.card("Corroder").strength) == (5, 4)
        runner.finish_run()
        assert runner.card("Mimic").strength == 3

    def test_four_do_not_even_if_one_then_goes(self):
        runner = self.running("Cache", "Self-modifying Code", "Akamatsu Mem Chip")
        runner.use("Self-modifying Code")
        runner.choose()
        assert (runner.running, runner.card("Mimic").strength) == ("HQ", 3)


class TestMaven:
    def test_as_strong_as_you_have_programs(self):
        _, runner = meet("Quandary", Runner(rig=["Maven", "Imp", "Decoy"], hand=["Mimic"]))
        runner.use("Maven")
        assert (runner.card("Maven").strength, runner.unbroken, runner.credits) == (2, [], 3)


class TestNaNotK:
    def test_stronger_for_each_ice_of_the_attacked_server(self):
        _, runner = meet(
            "Guard", Corp(ice={"R&D": ["Ping"], "HQ": ["Ping"]}), Runner(rig=["Na'Not'K"])
        )
        runner.use("Na'Not'K", "boost")
        runner.use("Na'Not'K", "break")
        assert (runner.card("Na'Not'K").strength, runner.unbroken, runner.credits) == (5, [], 1)
        runner.finish_run()
        assert runner.card("Na'Not'K").strength == 1


class TestDianasHunt:
    def test_a_free_program_at_each_encounter_until_the_run_ends(self):
        _, runner = runner_turn(
            Corp(ice={"HQ": [rezzed("Guard"), rezzed("Ice Wall")]}),
            Runner(
                hand=["Diana's Hunt", "Mimic", "Femme Fatale", "Decoy"],
                rig=["Clone Chip"],
                heap=["Cache"],
                credits=7,
            ),
        )
        runner.play("Diana's Hunt")
        runner.choose("HQ")
        runner.use("Clone Chip")
        runner.go_on()
        assert (runner.choices, runner.can.choose()) == (["Femme Fatale", "Mimic"], True)
        runner.choose("Mimic")
        runner.use("Mimic")
        runner.choose("Femme Fatale")
        runner.choose("Ice Wall")
        assert (runner.prompt, runner.encountering, runner.credits) == (None, "Ice Wall", 1)
        runner.finish_run()
        assert runner.rig == ["Cache"]


class TestReshape:
    def test_swaps_two_unrezzed_ice(self):
        corp, runner = runner_turn(
            Corp(ice={"HQ": ["Ping", rezzed("Tithe")], "R&D": ["Enigma", "Guard"]}),
            Runner(hand=["Reshape"]),
        )
        runner.play("Reshape")
        assert runner.choices == ["Enigma", "Guard", "Ping"]
        runner.choose("Ping", "Guard")
        assert (corp.ice("HQ"), corp.ice("R&D")) == (["Guard", "Tithe"], ["Enigma", "Ping"])


class TestDummyBox:
    def test_a_card_of_the_same_type_takes_the_place_of_each(self):
        purge = operation(v.Trash(v.INSTALLED & v.RUNNER_CARD))
        rig = ["Dummy Box", "Mimic", "Akamatsu Mem Chip"]
        corp, runner = corp_turn(
            Corp(hand=[purge]), Runner(rig=rig, hand=["Imp", "Clone Chip", "Decoy"])
        )
        corp.play(purge)
        for kind, dummy in (("program", "Imp"), ("hardware", "Clone Chip"), ("resource", "Decoy")):
            runner.use("Dummy Box", f"save_{kind}")
            assert runner.choices == [dummy]
            runner.choose(dummy)
        assert (runner.rig, runner.hand) == (rig, [])

    def test_not_when_the_runner_does_the_trashing(self):
        corp, runner = corp_turn(
            Runner(rig=["Dummy Box", "Aesop's Pawnshop", "Mimic"], hand=["Imp"])
        )
        corp.end_turn()
        runner.accept()
        runner.choose("Mimic")
        assert runner.heap == ["Mimic"]

    def test_not_for_a_program_whose_host_is_trashed(self):
        smash = operation(v.Trash(v.INSTALLED & v.HARDWARE))
        corp, runner = corp_turn(
            Corp(hand=[smash]),
            Runner(rig=["Dummy Box", "NetChip", card("Mimic", on="NetChip")], hand=["Imp"]),
        )
        corp.play(smash)
        assert not runner.can.use("Dummy Box", "save_program")
        runner.choose("pass")
        assert runner.rig == ["Dummy Box"]

    def test_not_when_a_corp_card_has_the_runner_trash(self):
        _, runner = meet("Conundrum", Runner(rig=["Dummy Box", "Mimic"], hand=["Imp"]))
        runner.finish_run()
        assert runner.heap == ["Mimic"]


class TestNetworkExchange:
    def test_only_ice_outside_other_ice_costs_more(self):
        corp, _ = corp_turn(Corp(hand=["Ping", "Tithe", "Guard"]), Runner(rig=["Network Exchange"]))
        corp.install("Ping", "HQ")
        corp.install("Tithe", "HQ", trash=["Ping"])
        assert corp.credits == 5
        corp.install("Guard", "HQ")
        assert corp.credits == 3


class TestSystemSeizure:
    def seizing(self, *rig):
        _, runner = runner_turn(
            Corp(ice={"HQ": [rezzed("Tithe")]}),
            Runner(
                hand=["System Seizure", "Imp", "Imp"], rig=["Corroder", "Ninja", *rig], credits=9
            ),
        )
        runner.play("System Seizure")
        return runner

    def boost_past_tithe(self, runner, *breakers):
        runner.run("HQ")
        runner.encounter("Tithe")
        for each in breakers:
            runner.use(each, "boost")
        runner.leave_encounter()
        strengths = [runner.card(each).strength for each in ("Corroder", "Ninja")]
        runner.finish_run()
        return strengths

    def test_the_first_breaker_boosted_keeps_its_boosts_for_that_run_alone(self):
        runner = self.seizing()
        assert self.boost_past_tithe(runner, "Corroder", "Ninja", "Corroder") == [4, 0]
        assert self.boost_past_tithe(runner, "Corroder") == [2, 0]

    def test_a_boost_outside_a_run_wastes_it(self):
        runner = self.seizing()
        runner.use("Corroder", "boost")
        assert self.boost_past_tithe(runner, "Corroder") == [2, 0]


class TestDaredevil:
    def test_draws_at_the_first_run_on_a_server_with_two_ice(self):
        _, runner = runner_turn(
            Corp(ice={"HQ": ["Ping"] * 2, "R&D": ["Ping"]}), Runner(rig=["Daredevil"])
        )
        run_through(runner, "R&D")
        assert (runner.hand, runner.memory_limit) == ([], 6)
        run_through(runner, "HQ", "HQ")
        assert len(runner.hand) == 2


class TestMassDriver:
    def driving(self, *row):
        corp, runner = meet(
            "Quandary",
            Corp(ice={"R&D": [rezzed(each) for each in row]}),
            Runner(rig=["Mass-Driver", "Mimic"], hand=["Imp"] * 5, credits=9),
        )
        runner.use("Mass-Driver", "break")
        return corp, runner

    def test_only_the_first_three_subroutines_of_only_the_next_encounter(self):
        _, runner = self.driving("Komainu", "Tithe")
        assert (gets_in(runner), len(runner.hand)) == (True, 2)

    def test_breaking_one_of_the_three_does_not_save_you_from_the_fourth(self):
        _, runner = self.driving("Komainu")
        runner.encounter("Komainu")
        runner.use("Mimic")
        assert len(runner.unbroken) == 4
        runner.finish_run()
        assert len(runner.hand) == 3

    def test_not_after_breaking_only_some(self):
        _, runner = meet(
            "Enigma", Corp(ice={"R&D": [rezzed("Ice Wall")]}), Runner(rig=["Mass-Driver"])
        )
        runner.use("Mass-Driver", "boost")
        runner.use("Mass-Driver", "break")
        runner.choose("End the run")
        assert (gets_in(runner), runner.credits) == (False, 2)

    def test_not_in_a_later_run(self):
        _, runner = self.driving()
        runner.finish_run()
        runner.run("R&D")
        assert not gets_in(runner)
