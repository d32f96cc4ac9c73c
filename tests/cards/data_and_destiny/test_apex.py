from rezzed.cards.vocabulary import EndTheRun, Gain, Subroutine
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, runner_turn_begins
from tests.cards.runs import END, gets_in, meet, run_into
from tests.engine.props import asset, core, corp_turn, ice, meat, net, operation, runner_turn


class TestPrey:
    def preying(self, *row, rig=("Corroder", "Mimic", "Decoy")):
        corp, runner = runner_turn(Corp(ice={"HQ": row}), Runner(hand=["Prey"], rig=rig))
        runner.play("Prey")
        runner.choose("HQ")
        return corp, runner

    def test_trashes_passed_ice_for_its_strength_in_cards_once(self):
        first = ice(strength=2)
        corp, runner = self.preying(rezzed(first), rezzed(ice(strength=1)))
        runner.accept()
        assert not runner.can.choose("Mimic")
        runner.choose("Mimic", "Decoy")
        runner.finish_run()
        assert (corp.archives, runner.rig) == ([first], ["Corroder"])

    def test_can_be_kept_for_later_ice_and_no_strength_is_free(self):
        second = ice()
        corp, runner = self.preying(rezzed(ice(strength=1)), rezzed(second))
        runner.decline()
        runner.accept()
        assert (corp.archives, len(runner.rig)) == ([second], 3)

    def test_not_for_unrezzed_ice_or_with_too_few_cards(self):
        corp, runner = self.preying(ice(), rezzed(ice(strength=4)))
        runner.finish_run()
        assert corp.archives == []


class TestHeartbeat:
    def test_adds_memory(self):
        _, runner = runner_turn(Runner(rig=["Heartbeat"]))
        assert runner.memory_limit == 5

    def test_each_card_prevents_one_damage_of_any_kind(self):
        for damage in (net, meat, core):
            hurt = operation(damage(3))
            corp, runner = corp_turn(Corp(hand=[hurt]), grip(3, rig=["Heartbeat", "Mimic"]))
            corp.play(hurt)
            runner.use("Heartbeat")
            runner.choose("Mimic")
            runner.use("Heartbeat")
            assert (len(runner.hand), runner.rig) == (2, [])


class TestEndlessHunger:
    def hungry(self, wall, *corp):
        return meet(wall, Runner(rig=["Endless Hunger", "Kongamato"], hand=["Cloak"]), *corp)[1]

    def test_one_of_the_runners_installed_cards_breaks_one_subroutine(self):
        runner = self.hungry("Eli 1.0")
        runner.use("Endless Hunger")
        assert runner.choices == ["Endless Hunger", "Kongamato"]
        runner.choose("Kongamato")
        assert (runner.unbroken, runner.heap, runner.credits) == ([END], ["Kongamato"], 5)

    def test_works_on_any_kind_of_ice_but_leaves_its_other_subroutines(self):
        runner = self.hungry("Archer")
        runner.use("Endless Hunger")
        runner.choose("Kongamato")
        assert runner.unbroken == ["Gain 2[credit].", *["Trash 1 installed program."] * 2]
        assert not runner.can.use("Endless Hunger")

    def test_cannot_break_one_that_ends_the_run_on_a_condition(self):
        assert not self.hungry("Whitespace").can.use("Endless Hunger")

    def test_cannot_break_one_that_does_something_else_too(self):
        wall = ice(Subroutine(Gain(1), EndTheRun()))
        assert not self.hungry(wall).can.use("Endless Hunger")

    def test_breaks_a_gained_one(self):
        runner = self.hungry("NEXT Silver")
        runner.use("Endless Hunger")
        runner.choose("Kongamato")
        assert gets_in(runner)

    def test_reaches_strength_eleven_and_no_higher(self):
        assert self.hungry(ice(EndTheRun(), strength=11)).can.use("Endless Hunger")
        assert not self.hungry(ice(EndTheRun(), strength=12)).can.use("Endless Hunger")

    def test_breaks_nothing_on_tsurugi_or_pop_up_window(self):
        for title in ("Tsurugi", "Pop-up Window"):
            _, runner = meet(title, Runner(rig=["Endless Hunger", "Wasteland"]))
            assert not runner.can.use("Endless Hunger")


class TestApex:
    def next_turn(self, *hand):
        return runner_turn_begins(Runner(identity="Apex", hand=hand))

    def test_installs_no_resource_that_is_not_virtual(self):
        _, runner = runner_turn(Runner(identity="Apex", hand=["Fall Guy", "Fan Site", "Cloak"]))
        assert not runner.can.install("Fall Guy")
        assert runner.can.install("Fan Site")
        assert runner.can.install("Cloak")

    def test_any_one_card_may_go_facedown_for_nothing_and_the_corp_does_not_see_it(self):
        _, runner = self.next_turn("Fall Guy", "Sure Gamble", "Femme Fatale")
        assert runner.choices == ["Fall Guy", "Femme Fatale", "Sure Gamble"]
        assert not runner.can.choose("Fall Guy", "Sure Gamble")
        runner.choose("Femme Fatale")
        femme = runner.card("Femme Fatale")
        assert (femme.installed, femme.faceup, femme.known_to) == (True, False, {"runner"})
        assert (runner.credits, runner.clicks, runner.unused_memory) == (5, 4, 4)

    def test_may_install_nothing(self):
        _, runner = self.next_turn("Cloak")
        runner.choose()
        assert (runner.hand, runner.rig) == (["Cloak"], [])

    def test_a_facedown_card_has_no_text_and_no_type(self):
        corp, runner = corp_turn(Runner(identity="Apex", hand=["Fall Guy"], tags=1))
        corp.end_turn()
        runner.choose("Fall Guy")
        assert not runner.can.use("Fall Guy")
        runner.end_turn()
        assert not corp.can.trash_resource("Fall Guy")

    def test_a_facedown_event_feeds_endless_hunger_and_is_then_faceup(self):
        corp, runner = corp_turn(
            Corp(ice={"HQ": [rezzed("Palisade")]}),
            Runner(identity="Apex", hand=["Overclock"], rig=["Endless Hunger"]),
        )
        corp.end_turn()
        runner.choose("Overclock")
        runner.run("HQ")
        runner.use("Endless Hunger")
        runner.choose("Overclock")
        assert (runner.heap, runner.card("Overclock").known_to) == (
            ["Overclock"],
            {"corp", "runner"},
        )


class TestApocalypse:
    def after_runs(self, corp, *rig, servers=("HQ", "R&D", "Archives"), hand=()):
        corp, runner = runner_turn(corp, Runner(hand=["Apocalypse", *hand], rig=rig, clicks=6))
        for server in servers:
            runner.run(server)
            runner.finish_run()
        return corp, runner

    def test_needs_a_success_on_each_central(self):
        _, runner = self.after_runs(Corp(), servers=("HQ", "R&D", "R&D"))
        assert not runner.can.play("Apocalypse")
        _, runner = self.after_runs(Corp(roots={"HQ": [rezzed("Crisium Grid")]}))
        assert not runner.can.play("Apocalypse")

    def test_trashes_the_corps_board_and_unrezzed_cards_stay_unseen(self):
        corp, runner = self.after_runs(
            Corp(
                ice={"Server 1": [rezzed("Palisade"), "Tithe"]},
                roots={"Server 1": ["Offworld Office"]},
                score_area=["Hostile Takeover"],
                hand=["Pharos"],
            )
        )
        runner.play("Apocalypse")
        assert sorted(corp.archives) == ["Offworld Office", "Palisade", "Tithe"]
        assert (corp.card("Palisade").faceup, corp.card("Tithe").known_to) == (True, {"corp"})
        assert (len(corp.servers), corp.points, corp.hand) == (3, 1, ["Pharos"])

    def test_the_rig_stays_installed_but_blank(self):
        _, runner = self.after_runs(Corp(), "Desperado", "Corroder", "Rolodex", hand=["Desperado"])
        runner.play("Apocalypse")
        assert not any(runner.card(title).faceup for title in runner.rig)
        assert (runner.memory_limit, runner.unused_memory, runner.heap) == (4, 4, ["Apocalypse"])
        runner.install("Desperado")
        assert runner.rig.count("Desperado") == 2

    def test_a_program_on_ice_is_lost_with_it(self):
        corp = Corp(ice={"Server 1": ["Tithe"]})
        _, runner = self.after_runs(corp, card("Botulus", on="Tithe"))
        runner.play("Apocalypse")
        assert (runner.rig, sorted(runner.heap)) == ([], ["Apocalypse", "Botulus"])

    def test_a_current_and_an_agenda_on_film_critic_are_not_installed(self):
        corp, runner = self.after_runs(
            Corp(hand=["Offworld Office"]),
            "Film Critic",
            servers=("R&D", "Archives"),
            hand=["Rumor Mill"],
        )
        runner.run("HQ")
        runner.accept()
        runner.finish_run()
        runner.play("Rumor Mill")
        runner.play("Apocalypse")
        assert runner.card("Rumor Mill").faceup
        assert corp.card("Offworld Office").host == "Film Critic"
        assert corp.card("Offworld Office").faceup


class TestHarbinger:
    def test_turns_facedown_the_first_time_and_is_gone_the_second(self):
        _, runner = runner_turn(
            Runner(rig=["Harbinger"], hand=["Spec Work", "Independent Thinking"])
        )
        runner.play("Spec Work")
        assert (runner.rig, runner.card("Harbinger").faceup, runner.credits) == (
            ["Harbinger"],
            False,
            8,
        )
        runner.play("Independent Thinking")
        runner.choose("Harbinger")
        assert runner.rig == []

    def test_goes_to_the_heap_from_the_grip(self):
        corp, runner = corp_turn(Corp(hand=[hurt := operation(net(1))]), Runner(hand=["Harbinger"]))
        corp.play(hurt)
        assert runner.heap == ["Harbinger"]


class TestHuntingGrounds:
    def hunting(self):
        row = [rezzed("Pop-up Window"), rezzed("Pop-up Window")]
        return run_into("HQ", Corp(ice={"HQ": row}), Runner(rig=["Hunting Grounds"]))

    def test_prevents_one_encounter_ability_a_turn(self):
        corp, runner = self.hunting()
        runner.use("Hunting Grounds", "slip")
        assert corp.credits == 5
        runner.accept()
        runner.go_on()
        assert corp.credits == 6

    def test_can_be_kept_for_later(self):
        corp, runner = self.hunting()
        runner.choose("pass")
        runner.accept()
        runner.go_on()
        runner.use("Hunting Grounds", "slip")
        assert corp.credits == 6

    def test_installs_the_top_three_facedown(self):
        deck = ["Sure Gamble", "Corroder", "Decoy", "Mimic"]
        _, runner = runner_turn(Runner(identity="Apex", rig=["Hunting Grounds"], deck=deck))
        runner.use("Hunting Grounds", "spawn")
        assert (sorted(runner.rig), runner.credits) == (sorted(deck[:3]), 5)
        assert not any(runner.card(each).faceup for each in deck[:3])


class TestWasteland:
    def test_pays_for_the_first_of_your_installed_cards_each_turn(self):
        _, runner = runner_turn(Runner(rig=["Wasteland", "All-nighter", "All-nighter"]))
        runner.use("All-nighter")
        assert runner.credits == 6
        runner.use("All-nighter")
        assert runner.credits == 6

    def test_not_for_the_grip_or_a_corp_card(self):
        _, runner = runner_turn(Corp(roots={"Server 1": [asset()]}), grip(0, rig=["Wasteland"]))
        runner.run("Server 1")
        runner.trash()
        assert runner.credits == 4
        _, runner = runner_turn(Runner(rig=["Wasteland"], hand=["Easy Mark"]))
        runner.play("Easy Mark")
        assert runner.credits == 8

    def test_not_when_the_corp_does_it(self):
        corp, runner = corp_turn(Runner(rig=["Wasteland", "All-nighter"], tags=1))
        corp.trash_resource("All-nighter")
        assert runner.credits == 5
