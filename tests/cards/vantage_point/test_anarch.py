from rezzed.cards import vocabulary as v
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.runs import END, gets_in, meet, run_into, run_through
from tests.engine.props import breaker, free, hardware, ice, log, resource, runner_turn


def ghost_runner(credits=3):
    return card("Ghost Runner", credit=credits)


class TestChainReaction:
    def test_trashes_2_corp_cards_and_then_the_corp_picks_1_of_the_runners(self):
        corp, runner = runner_turn(
            Corp(
                ice={"Server 1": [rezzed("Tithe"), "Pharos"]}, roots={"Server 1": ["PAD Campaign"]}
            ),
            Runner(hand=["Chain Reaction"], rig=["Cleaver", "T400 Memory Diamond"]),
        )
        run_through(runner, "HQ", "R&D", "Archives")
        runner.play("Chain Reaction")
        assert not runner.can.choose("Tithe")
        runner.choose("Tithe", "PAD Campaign")
        assert sorted(corp.archives) == ["PAD Campaign", "Tithe"]
        assert corp.choices == ["Cleaver", "T400 Memory Diamond"]
        corp.choose("Cleaver")
        assert (runner.heap, runner.credits) == (["Cleaver", "Chain Reaction"], 4)

    def test_needs_a_success_on_each_central_server(self):
        _, runner = runner_turn(
            Corp(ice={"Archives": [rezzed("Palisade")]}), Runner(hand=["Chain Reaction"])
        )
        run_through(runner, "HQ", "R&D", "Archives")
        assert not runner.can.play("Chain Reaction")


class TestTakeADive:
    @staticmethod
    def start(title, *rig):
        return runner_turn(
            Corp(ice={"R&D": [rezzed(title)]}), Runner(hand=["Take a Dive"], rig=list(rig))
        )

    def test_gives_a_bad_publicity_before_the_breach_if_a_subroutine_resolved(self):
        corp, runner = self.start(ice(v.Gain(1), v.Gain(1)))
        runner.play("Take a Dive")
        assert runner.choices == ["HQ", "R&D"]
        runner.choose("R&D")
        runner.go_on()
        assert (runner.accessing, corp.bad_publicity) == ("Hedge Fund", 1)
        runner.finish_run()
        assert (runner.removed, runner.heap, runner.credits) == (["Take a Dive"], [], 3)

    def test_gives_none_if_every_subroutine_was_broken(self):
        corp, runner = self.start("Palisade", "Cleaver")
        runner.play("Take a Dive")
        runner.choose("R&D")
        runner.use("Cleaver", "break")
        assert gets_in(runner)
        assert corp.bad_publicity == 0

    def test_gives_none_if_the_run_fails_but_is_still_removed(self):
        corp, runner = self.start("Palisade")
        runner.play("Take a Dive")
        runner.choose("R&D")
        assert not gets_in(runner)
        assert (corp.bad_publicity, runner.removed) == (0, ["Take a Dive"])

    def test_a_subroutine_from_an_earlier_run_does_not_count(self):
        corp, runner = self.start("Palisade")
        run_through(runner, "R&D")
        runner.play("Take a Dive")
        runner.choose("HQ")
        runner.finish_run()
        assert (corp.bad_publicity, runner.removed) == (0, ["Take a Dive"])


class TestTheTungstenTailor:
    def test_weakens_all_ice_and_nothing_else(self):
        corp, runner = runner_turn(
            Corp(ice={"HQ": [rezzed("Palisade")], "R&D": [rezzed("Whitespace")]}),
            Runner(rig=["The Tungsten Tailor", "Cleaver"]),
        )
        assert [corp.card(each).strength for each in ("Palisade", "Whitespace")] == [1, -1]
        assert runner.card("Cleaver").strength == 3

    def test_gains_1_for_the_first_break_on_weak_ice_each_turn(self):
        weak, smasher = ice(v.Gain(1), v.Gain(1), strength=1), breaker(2)
        corp, runner = meet(weak, Runner(rig=["The Tungsten Tailor", smasher]))

        def smash():
            runner.use(smasher, "smash")
            runner.finish_run()
            return runner.credits

        assert smash() == 6
        runner.run("R&D")
        assert smash() == 6
        runner.end_turn()
        corp.end_turn()
        runner.run("R&D")
        assert smash() == 7

    def test_a_break_on_stronger_ice_neither_pays_nor_uses_it_up(self):
        smasher = breaker(2, strength=1)
        _, runner = meet(
            "Palisade",
            Corp(ice={"R&D": [rezzed("Whitespace")]}),
            Runner(rig=["The Tungsten Tailor", smasher]),
        )
        runner.use(smasher, "smash")
        assert runner.credits == 5
        runner.encounter("Whitespace")
        runner.use(smasher, "smash")
        assert runner.credits == 6


class TestCorsair:
    def test_weakens_a_barrier_for_the_encounter_with_a_stealth_credit_and_breaks_with_any(self):
        corp, runner = meet("Palisade", Runner(rig=["Corsair", card("Cloak", credit=1)]))
        assert not runner.can.use("Corsair", "break")
        runner.use("Corsair", "weaken")
        assert (corp.card("Palisade").strength, runner.credits) == (-1, 5)
        runner.use("Corsair", "break")
        runner.leave_encounter()
        assert (corp.card("Palisade").strength, runner.credits) == (2, 4)
        assert gets_in(runner)

    def test_cannot_weaken_with_other_credits(self):
        _, runner = meet("Palisade", Corp(bad_publicity=1), Runner(rig=["Corsair"]))
        assert not runner.can.use("Corsair", "weaken")

    def test_does_nothing_to_other_ice(self):
        _, runner = meet("Whitespace", Runner(rig=["Corsair", ghost_runner()]))
        assert not runner.can.use("Corsair", "weaken")
        assert not runner.can.use("Corsair", "break")


class TestLampades:
    @staticmethod
    def access(title, *rig, power=3):
        return run_into("HQ", Corp(hand=[title]), Runner(rig=[card("Lampades", power=power), *rig]))

    def test_arrives_with_3_power_counters(self):
        _, runner = runner_turn(Runner(hand=["Lampades"]))
        runner.install("Lampades")
        assert runner.card("Lampades").counters("power") == 3

    def test_trashes_a_card_for_a_counter_and_its_rez_cost_in_stealth_credits(self):
        corp, runner = self.access("PAD Campaign", ghost_runner())
        runner.use("Lampades")
        assert (corp.archives, runner.credits) == (["PAD Campaign"], 5)
        assert runner.card("Lampades").counters("power") == 2
        assert runner.card("Ghost Runner").counters("credit") == 1

    def test_trashes_an_operation_for_its_play_cost(self):
        corp, runner = self.access("Hedge Fund", ghost_runner(6))
        runner.use("Lampades")
        assert corp.archives == ["Hedge Fund"]
        assert runner.card("Ghost Runner").counters("credit") == 1

    def test_ignores_changes_to_the_cost(self):
        tax = resource(v.Modifier(v.Stat.REZ_COST, 3, of=v.ICE))
        corp, runner = self.access("Tithe", ghost_runner(1), tax)
        runner.use("Lampades")
        assert corp.archives == ["Tithe"]

    def test_a_card_that_costs_0_needs_no_stealth_card(self):
        corp, runner = self.access("Spin Doctor")
        runner.use("Lampades")
        assert corp.archives == ["Spin Doctor"]

    def test_the_pool_cannot_make_up_the_cost(self):
        _, runner = self.access("PAD Campaign", ghost_runner(1))
        assert not runner.can.use("Lampades")

    def test_needs_a_counter(self):
        _, runner = self.access("PAD Campaign", ghost_runner(), power=0)
        assert not runner.can.use("Lampades")

    def test_an_agenda_has_no_cost_to_pay(self):
        _, runner = self.access("Offworld Office", ghost_runner())
        assert not runner.can.use("Lampades")


class TestHackerspace:
    def test_hosts_a_companion_and_a_connection_for_1_less_and_then_adds_2_hand_size(self):
        _, runner = runner_turn(Runner(hand=["Nurse Hạnh", "Stick and Poke"], rig=["Hackerspace"]))
        runner.install("Nurse Hạnh", on="Hackerspace")
        assert (runner.credits, runner.hand_size) == (5, 5)
        runner.install("Stick and Poke", on="Hackerspace")
        assert (runner.credits, runner.hand_size) == (5, 7)

    def test_a_connection_installed_elsewhere_costs_in_full_and_does_not_count(self):
        _, runner = runner_turn(Runner(hand=["Nurse Hạnh", "Stick and Poke"], rig=["Hackerspace"]))
        runner.install("Stick and Poke", on="Hackerspace")
        runner.install("Nurse Hạnh")
        assert (runner.credits, runner.hand_size) == (4, 5)

    def test_takes_only_unique_resources_of_those_subtypes(self):
        others = [
            resource(subtypes=(v.Sub.CONNECTION,)),
            resource(subtypes=(v.Sub.COMPANION,)),
            resource(unique=True),
            hardware(unique=True, subtypes=(v.Sub.COMPANION,)),
        ]
        _, runner = runner_turn(Runner(hand=others, rig=["Hackerspace"]))
        assert not any(runner.can.install(each, on="Hackerspace") for each in others)


class TestNurseHanh:
    def test_draws_2_when_a_breach_turns_2_cards_faceup(self):
        _, runner = runner_turn(Corp(archives=["Tithe", "Ping"]), Runner(rig=["Nurse Hạnh"]))
        run_through(runner, "Archives")
        assert len(runner.hand) == 2
        run_through(runner, "Archives")
        assert len(runner.hand) == 2

    def test_1_facedown_card_is_not_enough(self):
        _, runner = runner_turn(
            Corp(archives=["Tithe", card("Ping", faceup=True)]), Runner(rig=["Nurse Hạnh"])
        )
        run_through(runner, "Archives")
        assert runner.hand == []

    def test_counts_cards_that_an_ability_turns_but_only_in_archives(self):
        lamp = resource(
            rig=free(v.TurnFaceup(v.RUNNER_CARD)), archives=free(v.TurnFaceup(v.IN_ARCHIVES))
        )
        hidden = card("Cleaver", faceup=False)
        _, runner = runner_turn(
            Corp(archives=["Tithe"] * 4), Runner(rig=["Nurse Hạnh", lamp, hidden, hidden])
        )
        runner.use(lamp, "rig")
        assert runner.hand == []
        runner.use(lamp, "archives")
        assert len(runner.hand) == 2


class TestStickAndPoke:
    @staticmethod
    def inked(*rig):
        return Runner(hand=["Overclock"], rig=["Stick and Poke", *rig])

    def test_the_ice_first_does_1_net_damage_and_then_has_the_runner_draw(self):
        corp, runner = meet("Palisade", self.inked())
        assert runner.unbroken[1:] == [END]
        assert not gets_in(runner)
        assert (runner.heap, runner.hand, corp.hand) == (["Overclock"], ["Sure Gamble"], [])
        assert any("1 net damage" in line for line in log(runner))

    def test_the_damage_flatlines_a_runner_with_no_cards(self):
        corp, runner = meet("Palisade", Runner(rig=["Stick and Poke"]))
        runner.go_on()
        assert corp.won == "flatline"

    def test_the_subroutine_can_be_broken(self):
        _, runner = meet("Palisade", self.inked("Cleaver"))
        runner.use("Cleaver", "break")
        assert gets_in(runner)
        assert runner.hand == ["Overclock"]

    def test_lasts_for_only_the_first_encounter_of_each_turn(self):
        corp, runner = meet("Palisade", self.inked())
        runner.leave_encounter()
        assert corp.card("Palisade").subroutines == [END]
        runner.run("R&D")
        runner.encounter("Palisade")
        assert runner.unbroken == [END]
        runner.finish_run()
        runner.end_turn()
        corp.end_turn()
        runner.run("R&D")
        runner.encounter("Palisade")
        assert len(runner.unbroken) == 2

    def test_an_encounter_before_it_was_installed_was_the_first(self):
        _, runner = meet("Palisade", Runner(hand=["Stick and Poke"]))
        runner.finish_run()
        runner.install("Stick and Poke")
        runner.run("R&D")
        runner.encounter("Palisade")
        assert runner.unbroken == [END]

    def test_comes_after_what_loki_then_borrows(self):
        corp, runner = meet("Loki", Corp(ice={"HQ": [rezzed("Tithe")]}), self.inked())
        assert runner.unbroken[:2] == corp.card("Tithe").subroutines
        assert ["draws" in each for each in runner.unbroken] == [False, False, True, False]
