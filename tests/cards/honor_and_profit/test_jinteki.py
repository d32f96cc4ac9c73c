from rezzed.cards.vocabulary import ICE, THIS, Draw, ForceEncounter
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.runs import gets_in, meet
from tests.engine.props import breaker, core, free, ice, meat, net, resource, runner_turn


class TestKomainu:
    def test_one_damage_for_each_card_empties_the_grip_without_a_flatline(self):
        corp, runner = meet("Komainu", Corp(hand=["Tithe"]), Runner(hand=["Cloak"] * 3))
        assert runner.unbroken == ["Do 1 net damage."] * 3
        assert gets_in(runner)
        assert (runner.hand, runner.heap, corp.won) == ([], ["Cloak"] * 3, None)

    def test_an_empty_grip_gives_it_none(self):
        _, runner = meet("Komainu")
        assert runner.unbroken == []

    def test_each_is_broken_by_itself(self):
        _, runner = meet("Komainu", Runner(hand=["Cloak"] * 3, rig=["Kongamato"]))
        runner.use("Kongamato")
        runner.finish_run()
        assert runner.hand == ["Cloak"]

    def test_a_card_drawn_during_the_encounter_adds_none(self):
        library = resource(free(Draw(1)))
        _, runner = meet("Komainu", Runner(hand=["Cloak"], rig=[library]))
        runner.use(library)
        assert (len(runner.hand), len(runner.unbroken)) == (2, 1)

    def test_has_them_from_its_own_encounter_until_the_run_ends(self):
        corp, runner = meet(
            ice(), Corp(ice={"R&D": [rezzed("Komainu")]}), Runner(hand=["Cloak"] * 2)
        )
        assert corp.card("Komainu").subroutines == []
        runner.encounter("Komainu")
        runner.leave_encounter()
        assert len(corp.card("Komainu").subroutines) == 2
        runner.finish_run()
        assert corp.card("Komainu").subroutines == []

    def test_a_second_encounter_in_the_run_adds_to_them(self):
        tool, echo = breaker(2, strength=1), ice(ForceEncounter(ICE & ~THIS))
        _, runner = meet(
            "Komainu", Corp(ice={"R&D": [rezzed(echo)]}), Runner(hand=["Cloak"] * 2, rig=[tool])
        )
        runner.use(tool, "smash")
        runner.encounter(echo)
        runner.encounter("Komainu")
        assert len(runner.unbroken) == 4


class TestInazuma:
    def past_it(self, *inner, rig=("Corroder",)):
        corp, runner = meet("Inazuma", Corp(ice={"R&D": inner}), Runner(rig=rig, credits=10))
        runner.leave_encounter()
        return corp, runner

    def test_the_runner_must_meet_the_next_ice_and_cannot_break_it(self):
        _, runner = self.past_it(rezzed("Palisade"))
        assert not runner.can.jack_out()
        assert not runner.can.use("Corroder", "break")
        assert not gets_in(runner)

    def test_a_bioroid_cannot_be_clicked_through_either(self):
        _, runner = self.past_it(rezzed("Eli 1.0"))
        runner.encounter("Eli 1.0")
        assert not runner.can.use("Eli 1.0")

    def test_both_end_with_that_encounter(self):
        blank = ice()
        _, runner = self.past_it(rezzed(blank), rezzed("Palisade"))
        runner.encounter(blank)
        assert runner.can.jack_out()
        runner.use("Corroder", "break")
        assert gets_in(runner)

    def test_passing_unrezzed_ice_is_no_encounter(self):
        _, runner = self.past_it("Tithe", rezzed("Palisade"))
        assert not runner.can.jack_out()
        assert not runner.can.use("Corroder", "break")

    def test_with_no_ice_left_the_runner_must_go_in_and_the_next_run_is_free(self):
        _, runner = meet(
            "Inazuma", Corp(ice={"HQ": [rezzed("Palisade")]}), Runner(rig=["Corroder"])
        )
        assert not runner.can.jack_out()
        runner.finish_run()
        runner.run("HQ")
        runner.use("Corroder", "break")
        assert runner.can.jack_out()

    def test_each_is_broken_by_itself(self):
        for words, can_break in (("broken", True), ("jacking", False)):
            tool = breaker(strength=5)
            _, runner = meet("Inazuma", Corp(ice={"R&D": [rezzed("Palisade")]}), Runner(rig=[tool]))
            runner.use(tool, "smash")
            runner.choose(words)
            runner.leave_encounter()
            assert runner.can.jack_out() is not can_break
            runner.encounter("Palisade")
            assert runner.can.use(tool, "smash") is can_break


class TestShiro:
    DECK = ("Tithe", "Offworld Office", "Ping", "Pharos")

    def sorted_with(self, top, *, server="HQ", rig=(), **rest):
        corp, runner = runner_turn(
            Corp(ice={server: [rezzed("Shiro")]}, deck=self.DECK, **rest), Runner(rig=rig)
        )
        runner.run(server)
        corp.choose(top, *(each for each in self.DECK[:3] if each != top))
        return corp, runner

    def test_the_corp_orders_three_cards_in_secret_and_may_pay_to_keep_the_runner_out(self):
        corp, runner = self.sorted_with("Ping")
        assert corp.deck == ["Ping", "Tithe", "Offworld Office", "Pharos"]
        assert (corp.card("Ping").known_to, corp.card("Pharos").known_to) == ({"corp"}, set())
        corp.accept()
        runner.finish_run()
        assert (corp.credits, runner.accessed) == (4, [])

    def test_unpaid_the_runner_breaches_rnd_but_not_its_root_and_runs_on(self):
        corp, runner = self.sorted_with(
            "Offworld Office", roots={"R&D": ["Crisium Grid"]}, hand=["Hedge Fund"]
        )
        corp.decline()
        runner.steal()
        assert runner.running == "HQ"
        runner.finish_run()
        assert (runner.accessed, corp.credits) == (["Offworld Office", "Hedge Fund"], 5)

    def test_with_no_credit_the_breach_happens_and_is_no_successful_run(self):
        _, runner = self.sorted_with("Ping", credits=0, rig=["Desperado"])
        assert (runner.accessing, runner.credits) == ("Ping", 5)

    def test_the_runs_own_breach_of_rnd_reaches_the_root(self):
        _, runner = self.sorted_with(
            "Ping", server="R&D", credits=0, roots={"R&D": ["Crisium Grid"]}
        )
        runner.finish_run()
        assert sorted(runner.accessed) == ["Crisium Grid", "Ping", "Ping"]


class TestToriHanzo:
    def facing(self, *hurts, server="R&D", credits=5, rig=()):
        corp, runner = meet(
            ice(*hurts),
            Corp(roots={server: [rezzed("Tori Hanzō")]}, credits=credits),
            Runner(hand=["Cloak"] * 5, rig=rig),
        )
        runner.leave_encounter()
        return corp, runner

    def test_two_credits_turn_all_of_the_first_net_damage_into_one_core(self):
        corp, runner = self.facing(net(3), net(1))
        corp.accept()
        assert (corp.credits, corp.prompt, len(runner.hand), runner.hand_size) == (3, None, 3, 4)

    def test_declined_she_is_not_offered_again_until_the_next_run(self):
        corp, runner = self.facing(net(1), net(1))
        corp.decline()
        runner.finish_run()
        assert (len(runner.hand), runner.hand_size) == (3, 5)
        runner.run("R&D")
        corp.accept()
        assert runner.hand_size == 4

    def test_other_kinds_of_damage_and_none_at_all_do_not_count(self):
        corp, runner = self.facing(meat(1), core(1), net(0), net(2))
        assert len(runner.hand) == 3
        corp.accept()
        assert (len(runner.hand), runner.hand_size) == (2, 3)

    def test_needs_the_credits_and_a_run_on_her_server(self):
        for corp, runner in (self.facing(net(1), credits=1), self.facing(net(1), server="HQ")):
            assert (corp.prompt, len(runner.hand), runner.hand_size) == (None, 4, 5)

    def test_the_runner_can_prevent_the_first_and_so_deny_her_for_the_run(self):
        blade = "AirbladeX (JSRF Ed.)"
        corp, runner = self.facing(net(1), net(1), rig=[card(blade, power=1)])
        runner.use(blade)
        assert (corp.prompt, len(runner.hand), runner.hand_size) == (None, 4, 5)

    def test_preventing_only_some_of_it_does_not(self):
        blade = "AirbladeX (JSRF Ed.)"
        corp, runner = self.facing(net(2), rig=[card(blade, power=1)])
        runner.use(blade)
        corp.accept()
        assert (len(runner.hand), runner.hand_size) == (4, 4)

    def test_works_on_an_ambush_in_her_server(self):
        corp, runner = runner_turn(
            Corp(roots={"Server 1": [rezzed("Tori Hanzō"), "Urtica Cipher"]}),
            Runner(hand=["Cloak"] * 5),
        )
        runner.run("Server 1")
        runner.choose("Urtica Cipher")
        corp.accept()
        assert (len(runner.hand), runner.hand_size) == (4, 4)
