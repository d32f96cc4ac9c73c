from rezzed.cards.vocabulary import ICE, RUNNER, THIS, ForceEncounter, Gain, Ignoring, Rez, Target
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.runs import meet
from tests.engine.props import corp_turn, ice, runner_turn


class TestAstrolabe:
    def test_adds_memory(self):
        _, runner = runner_turn(Runner(rig=["Astrolabe"]))
        assert runner.memory_limit == 5

    def test_draws_for_every_new_server_whether_of_ice_or_of_a_root(self):
        corp, runner = corp_turn(Corp(hand=["Tithe", "Spin Doctor"]), Runner(rig=["Astrolabe"]))
        corp.install("Tithe", "new")
        corp.install("Spin Doctor", "new")
        assert (len(runner.hand), corp.hand) == (2, [])

    def test_replacing_the_only_card_of_a_server_makes_no_new_one(self):
        corp, runner = corp_turn(
            Corp(hand=["Tithe", "Spin Doctor"], roots={"Server 1": ["Nico Campaign"]}),
            Runner(rig=["Astrolabe"]),
        )
        corp.install("Spin Doctor", "Server 1")
        corp.install("Tithe", "HQ")
        assert (corp.archives, runner.hand) == (["Nico Campaign"], [])

    def test_a_second_console_replaces_it(self):
        _, runner = runner_turn(Runner(rig=["Astrolabe"], hand=["Desperado"]))
        runner.install("Desperado")
        assert runner.heap == ["Astrolabe"]


class TestLeprechaun:
    def test_two_programs_on_it_take_no_memory_but_are_paid_for(self):
        _, runner = runner_turn(Runner(rig=["Leprechaun"], hand=["Mayfly", "Corroder"]))
        runner.install("Mayfly", on="Leprechaun")
        runner.install("Corroder", on="Leprechaun")
        assert (runner.unused_memory, runner.credits) == (3, 2)

    def test_a_third_needs_one_of_the_two_trashed(self):
        guests = [card(title, on="Leprechaun") for title in ("Mayfly", "Corroder")]
        _, runner = runner_turn(Runner(rig=["Leprechaun", *guests], hand=["Leech"]))
        runner.install("Leech", on="Leprechaun")
        assert (runner.choices, runner.can.choose()) == (["Corroder", "Mayfly"], False)
        runner.choose("Mayfly")
        assert (runner.heap, runner.card("Leech").host) == (["Mayfly"], "Leprechaun")

    def test_takes_no_hardware_and_no_program_that_belongs_on_ice(self):
        _, runner = runner_turn(
            Corp(ice={"HQ": ["Tithe"]}), Runner(rig=["Leprechaun"], hand=["Clone Chip", "Botulus"])
        )
        assert not runner.can.install("Clone Chip", on="Leprechaun")
        assert not runner.can.install("Botulus", on="Leprechaun")

    def test_a_program_installed_beside_it_takes_memory(self):
        _, runner = runner_turn(Runner(rig=["Leprechaun"], hand=["Corroder"]))
        runner.install("Corroder")
        assert runner.unused_memory == 2

    def test_takes_a_program_when_memory_is_full(self):
        rig = ["Leprechaun", "Corroder", "Cleaver", "Leech"]
        _, runner = runner_turn(Runner(rig=rig, hand=["Mayfly"]))
        runner.install("Mayfly", on="Leprechaun")
        assert (runner.heap, runner.unused_memory) == ([], 0)

    def test_its_guests_are_trashed_with_it(self):
        corp, runner = corp_turn(
            Corp(hand=["Retribution"]),
            Runner(rig=["Leprechaun", card("Corroder", on="Leprechaun")], tags=1),
        )
        corp.play("Retribution")
        corp.choose(runner.card("Leprechaun"))
        assert sorted(runner.heap) == ["Corroder", "Leprechaun"]


class TestNasirMeidan:
    def rezzing(self, wall, *, rig=(), **corp):
        corp, runner = runner_turn(
            Corp(ice={"HQ": [wall]}, credits=12, **corp),
            Runner(identity="Nasir Meidan", credits=7, rig=rig),
        )
        runner.run("HQ")
        corp.rez(corp.ice("HQ")[0])
        return corp, runner

    def test_his_pool_becomes_the_rez_cost_at_the_encounter_and_not_before(self):
        _, runner = self.rezzing("Palisade")
        assert runner.credits == 7
        runner.encounter("Palisade")
        assert runner.credits == 3

    def test_ice_rezzed_on_an_earlier_run_does_nothing(self):
        _, runner = self.rezzing("Palisade")
        runner.finish_run()
        runner.take_credit()
        runner.run("HQ")
        runner.encounter("Palisade")
        assert runner.credits == 4

    def test_rezzing_another_card_during_the_approach_does_nothing(self):
        corp, runner = runner_turn(
            Corp(ice={"HQ": [rezzed("Palisade")]}, roots={"Server 1": ["Turtlebacks"]}),
            Runner(identity="Nasir Meidan"),
        )
        runner.run("HQ")
        corp.rez("Turtlebacks")
        runner.encounter("Palisade")
        assert runner.credits == 5

    def test_ice_rezzed_earlier_in_the_run_does_nothing(self):
        waker = ice(Rez(Target(1, ICE & ~THIS), ignoring=Ignoring.ALL_COSTS))
        corp, runner = meet(waker, Corp(ice={"R&D": ["Palisade"]}), Runner(identity="Nasir Meidan"))
        corp.choose("Palisade")
        runner.encounter("Palisade")
        assert runner.credits == 5

    def test_a_forced_encounter_follows_no_approach(self):
        echo = ice(Gain(4, RUNNER), ForceEncounter(ICE & ~THIS))
        corp, runner = runner_turn(
            Corp(ice={"HQ": ["Inazuma", rezzed(echo)]}), Runner(identity="Nasir Meidan")
        )
        runner.run("HQ")
        corp.rez("Inazuma")
        runner.encounter("Inazuma")
        runner.encounter(echo)
        runner.encounter("Inazuma")
        assert runner.credits == 3 + 4

    def test_a_raised_rez_cost_pays_more(self):
        corp, runner = runner_turn(
            Corp(ice={"HQ": ["Palisade"]}, credits=6),
            Runner(identity="Nasir Meidan", hand=["Tread Lightly"]),
        )
        runner.play("Tread Lightly")
        runner.choose("HQ")
        corp.rez("Palisade")
        runner.encounter("Palisade")
        assert runner.credits == 6

    def test_a_lowered_rez_cost_pays_less(self):
        _, runner = self.rezzing(card("Wormhole", advancement=2))
        runner.encounter("Wormhole")
        assert runner.credits == 3

    def test_a_forfeit_adds_nothing(self):
        _, runner = self.rezzing("Archer", score_area=["Hostile Takeover"])
        runner.encounter("Archer")
        assert runner.credits == 4

    def test_he_is_paid_before_tollbooth_charges(self):
        _, runner = self.rezzing("Tollbooth")
        runner.encounter("Tollbooth")
        assert runner.credits == 5

    def test_bad_publicity_credits_are_outside_the_pool(self):
        _, runner = self.rezzing("Palisade", rig=["Corroder"], bad_publicity=1)
        runner.use("Corroder", "break")
        assert (runner.unbroken, runner.credits) == ([], 3)
