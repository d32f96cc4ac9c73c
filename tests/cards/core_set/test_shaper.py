from rezzed.cards.vocabulary import (
    INSTALLED,
    PROGRAM,
    EndTheRun,
    Sub,
    Trash,
)
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, next_turn, runner_turn_begins
from tests.cards.runs import gets_in, meet, run_through
from tests.engine.props import (
    corp_turn,
    ice,
    log,
    meat,
    net,
    operation,
    runner_turn,
)

CONSTRUCT = "Sacrificial Construct"


class TestSacrificialConstruct:
    def test_saves_a_program_or_hardware_from_the_corp(self):
        for title in ("Corroder", "Desperado"):
            corp, runner = corp_turn(
                Corp(hand=["Retribution"]), Runner(tags=1, rig=[title, CONSTRUCT])
            )
            corp.play("Retribution")
            runner.use(CONSTRUCT)
            assert (runner.rig, runner.heap) == ([title], [CONSTRUCT])

    def test_saves_a_program_from_its_own_ability(self):
        _, runner = meet("Whitespace", Runner(credits=20, rig=["Mayfly", CONSTRUCT]))
        runner.use("Mayfly", "break")
        runner.choose("loses")
        runner.leave()
        runner.use(CONSTRUCT)
        assert runner.rig == ["Mayfly"]

    def test_saves_only_one_of_two(self):
        wipe = operation(Trash(INSTALLED & PROGRAM))
        corp, runner = corp_turn(Corp(hand=[wipe]), Runner(rig=["Corroder", "Leech", CONSTRUCT]))
        corp.play(wipe)
        runner.use(CONSTRUCT)
        runner.choose("Leech")
        assert runner.rig == ["Leech"]

    def test_does_not_save_a_resource(self):
        corp, runner = corp_turn(Runner(tags=1, rig=["Bazaar", CONSTRUCT]))
        corp.trash_resource("Bazaar")
        assert (runner.prompt, runner.heap) == (None, ["Bazaar"])

    def test_does_not_save_a_program_in_the_grip(self):
        _, runner = meet("Tithe", Runner(hand=["Corroder"], rig=[CONSTRUCT]))
        runner.finish_run()
        assert runner.heap == ["Corroder"]

    def test_does_not_save_a_card_trashed_as_a_cost(self):
        _, runner = runner_turn(Runner(rig=["Clone Chip", CONSTRUCT], heap=["Leech"]))
        runner.use("Clone Chip")
        assert (runner.prompt, runner.heap) == (None, ["Clone Chip"])

    def test_does_not_save_parasite_when_its_ice_goes(self):
        """CR 1.13.13"""
        _, runner = runner_turn(
            Corp(ice={"HQ": [rezzed("Whitespace")]}), Runner(hand=["Parasite"], rig=[CONSTRUCT])
        )
        runner.install("Parasite", on="Whitespace")
        assert (runner.prompt, runner.heap) == (None, ["Parasite"])


TOUCH = "The Personal Touch"


class TestThePersonalTouch:
    def test_goes_only_on_an_installed_icebreaker(self):
        _, runner = runner_turn(Runner(hand=[TOUCH, "Corroder"], rig=["Leech", "Mayfly"]))
        assert not runner.can.install(TOUCH)
        assert not runner.can.install(TOUCH, on="Leech")
        assert not runner.can.install(TOUCH, on="Corroder")
        assert runner.can.install(TOUCH, on="Mayfly")

    def test_each_copy_adds_one_to_its_host_alone(self):
        _, runner = runner_turn(Runner(hand=[TOUCH] * 2, rig=["Corroder", "Cleaver"]))
        runner.install(TOUCH, on="Corroder")
        runner.install(TOUCH, on="Corroder")
        assert (runner.card("Corroder").strength, runner.card("Cleaver").strength) == (4, 3)

    def test_is_trashed_with_its_host(self):
        _, runner = runner_turn(
            Runner(hand=["Leech"], rig=["Corroder", card(TOUCH, on="Corroder")])
        )
        runner.install("Leech", trash=["Corroder"])
        assert runner.heap == ["Corroder", TOUCH]


class TestTinkering:
    def test_a_fracter_breaks_the_sentry_until_the_turn_ends(self):
        corp, runner = runner_turn(
            Corp(ice={"R&D": [rezzed("Tithe")], "HQ": [rezzed("Whitespace")]}),
            Runner(hand=["Tinkering"], rig=["Cleaver"]),
        )
        printed = corp.card("Tithe").subtypes
        runner.play("Tinkering")
        runner.choose("Tithe")
        assert corp.card("Tithe").subtypes == printed | {"barrier", "code gate", "sentry"}
        assert corp.card("Whitespace").subtypes == {"code gate"}
        runner.run("R&D")
        runner.use("Cleaver", "break")
        assert gets_in(runner)
        runner.end_turn()
        assert corp.card("Tithe").subtypes == printed

    def test_unrezzed_ice_stays_secret_and_has_the_subtypes_once_rezzed(self):
        corp, runner = runner_turn(
            Corp(ice={"R&D": ["Palisade"]}), Runner(hand=["Tinkering"], rig=["Buzzsaw"])
        )
        runner.play("Tinkering")
        assert not any("Palisade" in line for line in log(runner))
        runner.run("R&D")
        corp.rez("Palisade")
        runner.use("Buzzsaw", "break")
        assert gets_in(runner)

    def test_ice_made_a_barrier_calls_up_paperclip_and_gains_from_cyberwalls(self):
        corp, runner = runner_turn(
            Corp(ice={"R&D": [rezzed("Tithe")]}, score_area=["Superior Cyberwalls"]),
            Runner(hand=["Tinkering"], heap=["Paperclip"]),
        )
        runner.play("Tinkering")
        runner.run("R&D")
        runner.accept()
        assert (runner.rig, corp.card("Tithe").strength) == (["Paperclip"], 2)


class TestKateMcCaffrey:
    def test_the_first_program_or_hardware_each_turn_is_cheaper(self):
        corp, runner = runner_turn(
            Runner(
                identity="kate_mac_mccaffrey_digital_tinker",
                hand=["Decoy", "Corroder", "Clone Chip", "Clone Chip"],
            )
        )
        for title, left in (("Decoy", 4), ("Corroder", 3), ("Clone Chip", 2)):
            runner.install(title)
            assert runner.credits == left
        next_turn(corp, runner)
        runner.install("Clone Chip")
        assert runner.credits == 2


class TestDiesel:
    def test_draws_three(self):
        _, runner = runner_turn(Runner(hand=["Diesel"]))
        runner.play("Diesel")
        assert len(runner.hand) == 3


class TestModded:
    def test_installs_a_program_or_hardware_for_three_less(self):
        _, runner = runner_turn(Runner(hand=["Modded", "Magnum Opus", "Clone Chip", "Decoy"]))
        runner.play("Modded")
        assert runner.choices == ["Clone Chip", "Magnum Opus"]
        runner.choose("Magnum Opus")
        assert (runner.rig, runner.credits) == (["Magnum Opus"], 3)


class TestTheMakersEye:
    def test_accesses_three_cards_of_rnd_in_that_run_only(self):
        _, runner = runner_turn(Runner(hand=["The Maker’s Eye"]))
        runner.play("The Maker’s Eye")
        runner.finish_run()
        assert len(runner.accessed) == 3
        run_through(runner, "R&D")
        assert len(runner.accessed) == 4


class TestAkamatsuMemChip:
    def test_gives_a_memory_unit(self):
        _, runner = runner_turn(Runner(rig=["Akamatsu Mem Chip"]))
        assert runner.memory_limit == 5


class TestRabbitHole:
    def installed(self, credits):
        _, runner = runner_turn(
            Runner(
                hand=["Rabbit Hole"],
                deck=["Clone Chip", "Rabbit Hole", "Rabbit Hole"],
                credits=credits,
            )
        )
        runner.install("Rabbit Hole")
        return runner

    def test_each_copy_may_bring_another_at_its_cost(self):
        runner = self.installed(7)
        for _ in range(2):
            runner.accept()
            assert "Clone Chip" not in runner.choices
            runner.choose("Rabbit Hole")
        runner.decline()
        assert (runner.link, runner.credits, runner.deck) == (3, 1, ["Clone Chip"])

    def test_a_copy_that_cannot_be_paid_for_is_not_found(self):
        runner = self.installed(3)
        runner.accept()
        assert not runner.can.choose("Rabbit Hole")


class TestTheToolbox:
    def test_gives_memory_link_and_credits_for_icebreakers(self):
        _, runner = runner_turn(
            Corp(ice={"R&D": [rezzed("Palisade")]}),
            Runner(hand=["The Toolbox", "Leech"], rig=["Aurora"], credits=9),
        )
        runner.install("The Toolbox")
        assert (runner.memory_limit, runner.link, runner.can.install("Leech")) == (6, 2, False)
        runner.run("R&D")
        runner.encounter("Palisade")
        runner.use("Aurora", "boost")
        assert (runner.card("Aurora").strength, runner.card("The Toolbox").counters("credit")) == (
            4,
            0,
        )


class TestBatteringRam:
    def test_breaks_two_and_keeps_its_strength_for_the_run(self):
        _, runner = meet("Eli 1.0", Runner(rig=["Battering Ram"]))
        runner.use("Battering Ram", "boost")
        runner.use("Battering Ram", "break")
        runner.leave_encounter()
        assert (runner.card("Battering Ram").strength, runner.credits) == (4, 2)
        assert (gets_in(runner), runner.card("Battering Ram").strength) == (True, 3)


class TestGordianBlade:
    def test_breaks_a_code_gate_and_keeps_its_strength_for_the_run(self):
        _, runner = meet(
            ice(EndTheRun(), subtypes=(Sub.CODE_GATE,), strength=3), Runner(rig=["Gordian Blade"])
        )
        runner.use("Gordian Blade", "boost")
        runner.use("Gordian Blade", "break")
        runner.leave_encounter()
        assert (runner.card("Gordian Blade").strength, runner.credits) == (3, 3)
        assert (gets_in(runner), runner.card("Gordian Blade").strength) == (True, 2)


class TestMagnumOpus:
    def test_gains_two_for_a_click(self):
        _, runner = runner_turn(Runner(rig=["Magnum Opus"]))
        runner.use("Magnum Opus")
        assert (runner.credits, runner.clicks) == (7, 3)


class TestNetShield:
    def test_prevents_one_point_of_the_turns_first_net_damage(self):
        hits = [operation(meat(1)), operation(net(2)), operation(net(1))]
        corp, runner = corp_turn(Corp(hand=hits), grip(5, rig=["Net Shield"]))
        corp.play(hits[0])
        corp.play(hits[1])
        runner.accept()
        assert (len(runner.hand), runner.credits) == (3, 4)
        corp.play(hits[2])
        assert len(runner.hand) == 2

    def test_declining_gives_no_second_chance(self):
        hits = [operation(net(1)), operation(net(1))]
        corp, runner = corp_turn(Corp(hand=hits), grip(5, rig=["Net Shield"]))
        corp.play(hits[0])
        runner.decline()
        corp.play(hits[1])
        assert (len(runner.hand), runner.credits) == (3, 5)


class TestPipeline:
    def test_breaks_a_sentry_and_keeps_its_strength_for_the_run(self):
        _, runner = meet(
            ice(EndTheRun(), subtypes=(Sub.SENTRY,), strength=2), Runner(rig=["Pipeline"])
        )
        runner.use("Pipeline", "boost")
        runner.use("Pipeline", "break")
        runner.leave_encounter()
        assert (runner.card("Pipeline").strength, runner.credits) == (2, 2)
        assert (gets_in(runner), runner.card("Pipeline").strength) == (True, 1)


class TestAesopsPawnshop:
    def turn_begins(self, *rig):
        _, runner = runner_turn_begins(
            Corp(ice={"HQ": ["Tithe"]}), Runner(rig=["Aesop’s Pawnshop", *rig])
        )
        return runner

    def test_sells_just_one_other_card_of_the_rig(self):
        runner = self.turn_begins("Corroder", "Decoy")
        runner.accept()
        assert runner.choices == ["Corroder", "Decoy"]
        runner.choose("Decoy")
        assert (runner.credits, runner.heap, runner.prompt) == (8, ["Decoy"], None)

    def test_may_be_declined(self):
        runner = self.turn_begins("Corroder")
        runner.decline()
        assert (runner.credits, runner.heap) == (5, [])

    def test_cannot_sell_itself(self):
        runner = self.turn_begins()
        assert (runner.prompt, runner.credits) == (None, 5)

    def test_a_card_can_pay_out_before_it_is_sold(self):
        runner = self.turn_begins(card("Daily Casts", credit=4))
        runner.choose("Daily Casts")
        runner.accept()
        assert (runner.credits, runner.heap) == (10, ["Daily Casts"])
