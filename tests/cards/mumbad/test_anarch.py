from rezzed.cards.vocabulary import EndTheRun, Tag
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, hit_by
from tests.cards.runs import END, meet, run_through
from tests.engine.props import core, corp_turn, ice, log, meat, net, runner_turn


class TestRunAmok:
    def amok(self, *row, rig=()):
        corp, runner = runner_turn(
            Corp(ice={"HQ": row}, roots={"Server 1": ["PAD Campaign"]}, credits=9),
            Runner(hand=["Run Amok"], rig=rig),
        )
        runner.play("Run Amok")
        runner.choose("HQ")
        return corp, runner

    def test_trashes_one_ice_rezzed_in_the_run_as_it_ends(self):
        corp, runner = self.amok(rezzed(ice()), inner := ice(), "Ice Wall")
        corp.rez("PAD Campaign")
        corp.rez(inner)
        corp.rez("Ice Wall")
        runner.go_on()
        assert runner.choices == ["Ice Wall", inner]
        runner.choose("Ice Wall")
        assert (corp.archives, runner.running) == (["Ice Wall"], None)

    def test_nothing_if_none_was_rezzed(self):
        corp, runner = self.amok(rezzed("Ice Wall"))
        runner.finish_run()
        assert corp.archives == []

    def test_even_ice_that_was_derezzed_again(self):
        corp, runner = self.amok("Ice Wall", rig=["Corroder", "Crescentus"])
        corp.rez("Ice Wall")
        runner.use("Corroder", "break")
        runner.use("Crescentus")
        runner.finish_run()
        assert corp.archives == ["Ice Wall"]


class TestRamujanReliant:
    chip = "Ramujan-reliant 550 BMI"

    def hurt(self, damage, copies):
        return hit_by(damage, grip(4, rig=[self.chip] * copies))

    def test_prevents_up_to_one_per_copy_and_trashes_as_many(self):
        runner = self.hurt(net(4), 3)
        runner.use(self.chip)
        assert runner.choices == ["1", "2", "3"]
        runner.choose(2)
        runner.choose("pass")
        assert (len(runner.hand), len(runner.deck), len(runner.rig)) == (2, 8, 2)

    def test_not_meat_damage(self):
        assert len(self.hurt(meat(1), 1).hand) == 3

    def test_one_copy_stops_core_damage_and_so_sentinel_defense_program(self):
        _, runner = meet(
            "Viktor 1.0", Corp(score_area=["Sentinel Defense Program"]), grip(2, rig=[self.chip])
        )
        runner.use(self.chip)
        runner.finish_run()
        assert (len(runner.hand), runner.hand_size, len(runner.deck)) == (2, 5, 9)


class TestStreetMagic:
    def test_the_last_subroutine_can_go_first(self):
        _, runner = meet("Enigma", Runner(rig=["Street Magic"]))
        runner.choose(END)
        assert (runner.running, runner.clicks) == (None, 3)

    def test_the_whole_order_is_chosen_first(self):
        _, runner = meet(ice(Tag(1), net(1), EndTheRun()), grip(1, rig=["Street Magic"]))
        runner.choose("tag")
        assert runner.tags == 0
        runner.choose(END)
        assert (runner.tags, len(runner.hand)) == (1, 1)


class TestEmpDevice:
    def test_one_more_ice_from_then_until_the_run_ends(self):
        first, second, third = ice(), ice(), ice()
        corp, runner = runner_turn(
            Corp(ice={"HQ": [first, second, third]}, roots={"Server 1": ["PAD Campaign"]}),
            Runner(rig=["EMP Device"]),
        )
        assert not runner.can.use("EMP Device")
        runner.run("HQ")
        corp.rez(first)
        runner.use("EMP Device")
        corp.rez(second)
        assert corp.can.rez("PAD Campaign")
        assert not corp.can.rez(third)
        runner.finish_run()
        runner.run("HQ")
        assert corp.can.rez(third)

    def test_howler_is_the_one_ice_so_its_bioroid_is_not_rezzed(self):
        corp, runner = runner_turn(
            Corp(ice={"R&D": ["Howler"]}, hand=["Eli 1.0"]), Runner(rig=["EMP Device"])
        )
        runner.run("R&D")
        runner.use("EMP Device")
        corp.rez("Howler")
        runner.encounter("Howler")
        runner.leave_encounter()
        corp.choose("Eli 1.0")
        corp.choose()
        assert (corp.ice("R&D"), corp.card("Eli 1.0").rezzed) == (["Howler", "Eli 1.0"], False)
        runner.finish_run()
        assert corp.archives == ["Howler"]


class TestDiwan:
    def on_hq(self):
        corp, runner = runner_turn(
            Corp(hand=["Ice Wall", "Enigma", "Red Herrings"]), Runner(hand=["Diwan"])
        )
        runner.install("Diwan")
        runner.choose("HQ")
        runner.end_turn()
        return corp, runner

    def test_taxes_ice_and_the_root_of_that_server_only(self):
        corp, _ = self.on_hq()
        corp.install("Enigma", "R&D")
        assert corp.credits == 5
        corp.install("Ice Wall", "HQ")
        corp.install("Red Herrings", "HQ")
        assert (corp.credits, corp.ice("HQ"), corp.root("HQ")) == (
            3,
            ["Ice Wall"],
            ["Red Herrings"],
        )

    def test_a_purge_trashes_it(self):
        corp, runner = self.on_hq()
        corp.purge()
        assert runner.heap == ["Diwan"]


class TestPoliticalGraffiti:
    def defaced(self, *scored):
        corp, runner = runner_turn(
            Corp(score_area=scored, archives=["Hostile Takeover"]),
            Runner(hand=["Political Graffiti"]),
        )
        runner.play("Political Graffiti")
        runner.finish_run()
        assert runner.accessed == []
        return corp, runner

    def test_takes_a_point_until_a_purge(self):
        corp, runner = self.defaced("AstroScript Pilot Program")
        assert (corp.points, runner.heap) == (1, [])
        runner.end_turn()
        corp.purge()
        assert (corp.points, runner.heap) == (2, ["Political Graffiti"])

    def test_adds_up_with_project_beales_counters(self):
        corp, _ = self.defaced(card("Project Beale", agenda=1))
        assert corp.points == 2

    def test_with_no_agenda_there_is_still_no_breach(self):
        _, runner = self.defaced()
        assert runner.heap == ["Political Graffiti"]


class TestMakingAnEntrance:
    STACK = ("Cleaver", "Corroder", "Leech", "Mayfly", "Unity", "Carmen", "Echelon")

    def played(self, deck=STACK):
        corp, runner = runner_turn(Runner(hand=["Making an Entrance"], deck=deck))
        runner.play("Making an Entrance")
        return corp, runner

    def test_trashes_some_of_six_and_orders_the_rest_unseen_by_the_corp(self):
        corp, runner = self.played()
        assert runner.choices == sorted(self.STACK[:6])
        runner.choose("Corroder", "Mayfly", "Carmen")
        assert runner.choices == ["Cleaver", "Leech", "Unity"]
        runner.choose("Unity", "Cleaver", "Leech")
        assert runner.deck == ["Unity", "Cleaver", "Leech", "Echelon"]
        assert sorted(runner.heap) == ["Carmen", "Corroder", "Making an Entrance", "Mayfly"]
        assert (runner.card("Unity").known_to, runner.card("Echelon").known_to) == (
            {"runner"},
            set(),
        )
        assert "Unity" not in " ".join(log(corp))

    def test_may_trash_none_of_a_short_stack(self):
        _, runner = self.played(["Cleaver", "Leech"])
        runner.choose()
        runner.choose("Leech", "Cleaver")
        assert runner.deck == ["Leech", "Cleaver"]

    def test_may_trash_all_six(self):
        _, runner = self.played()
        runner.choose(*self.STACK[:6])
        assert (runner.deck, runner.prompt) == (["Echelon"], None)

    def test_is_only_for_the_first_click(self):
        _, runner = runner_turn(Runner(hand=["Making an Entrance"]))
        runner.take_credit()
        assert not runner.can.play("Making an Entrance")


class TestSalsetteSlums:
    def test_removes_an_accessed_card_for_its_trash_cost_once_a_turn(self):
        roots = {f"Server {n}": ["PAD Campaign"] for n in (1, 2, 3)}
        corp, runner = runner_turn(Corp(roots=roots), Runner(rig=["Salsette Slums"], credits=13))
        runner.run("Server 1")
        runner.trash()
        runner.run("Server 2")
        runner.use("Salsette Slums")
        assert (corp.removed, corp.archives, runner.credits) == (
            ["PAD Campaign"],
            ["PAD Campaign"],
            5,
        )
        runner.run("Server 3")
        assert not runner.can.use("Salsette Slums")

    def test_not_without_a_trash_cost(self):
        _, runner = runner_turn(Runner(rig=["Salsette Slums"]))
        runner.run("R&D")
        assert not runner.can.use("Salsette Slums")

    def test_not_for_what_political_operative_trashes(self):
        corp, runner = runner_turn(
            Corp(roots={"Server 1": [rezzed("PAD Campaign")]}),
            Runner(rig=["Salsette Slums", "Political Operative"], credits=9),
        )
        run_through(runner, "Server 1")
        runner.use("Political Operative")
        runner.choose(4)
        assert corp.archives == ["PAD Campaign"]
        assert not runner.can.use("Salsette Slums")

    def test_not_in_archives(self):
        _, runner = runner_turn(
            Corp(archives=["PAD Campaign", "Offworld Office"]), Runner(rig=["Salsette Slums"])
        )
        runner.take_full_control()
        runner.run("Archives")
        runner.choose("PAD Campaign")
        assert not runner.can.use("Salsette Slums")


class TestTheNoblePath:
    def walked(self, *others):
        _, runner = runner_turn(
            Corp(ice={"HQ": [rezzed(ice(net(1), meat(1), core(1)))]}),
            Runner(hand=["The Noble Path", *others]),
        )
        runner.play("The Noble Path")
        runner.choose("HQ")
        runner.finish_run()
        return runner

    def test_trashes_the_grip_and_prevents_all_damage_in_that_run(self):
        runner = self.walked("Corroder", "Mimic")
        assert (runner.hand, len(runner.heap), runner.hand_size) == ([], 3, 5)
        runner.draw()
        runner.run("HQ")
        runner.go_on()
        assert runner.hand == []

    def test_can_be_the_only_card(self):
        assert self.walked().can.draw()


class TestEmptiedMind:
    def test_a_click_only_with_an_empty_grip(self):
        for size, clicks in ((0, 5), (1, 4)):
            corp, runner = corp_turn(grip(size, rig=["Emptied Mind"]))
            corp.end_turn()
            assert runner.clicks == clicks

    def test_looks_at_the_grip_as_it_resolves(self):
        corp, runner = corp_turn(
            Corp(ice={"Archives": [rezzed(ice(net(1)))]}),
            grip(1, rig=["Emptied Mind"], heap=["Out of the Ashes"]),
        )
        corp.end_turn()
        runner.accept()
        runner.choose("Archives")
        runner.finish_run()
        assert runner.clicks == 5

    def test_faust_can_empty_the_grip_in_a_run_from_out_of_the_ashes(self):
        corp, runner = corp_turn(
            Corp(ice={"Archives": [rezzed("Ice Wall")]}),
            grip(1, rig=["Emptied Mind", "Faust"], heap=["Out of the Ashes"]),
        )
        corp.end_turn()
        runner.accept()
        runner.choose("Archives")
        runner.use("Faust", "break_any")
        runner.finish_run()
        assert (runner.hand, runner.clicks) == ([], 5)


class TestFearTheMasses:
    def test_trashes_one_and_one_more_per_copy_revealed(self):
        fear = "Fear the Masses"
        for shown in (0, 2):
            corp, runner = runner_turn(Corp(hand=["Enigma"]), Runner(hand=[fear] * 3 + ["Mimic"]))
            runner.play(fear)
            runner.go_on()
            assert (runner.choices, corp.archives) == ([fear] * 2, [])
            runner.choose(*[fear] * shown)
            assert (len(corp.archives), runner.accessed, len(runner.hand)) == (1 + shown, [], 3)
            assert not corp.card("Hedge Fund", "discard").faceup


class TestAghora:
    def test_breaks_ice_of_rez_cost_five(self):
        _, runner = meet(ice(net(1), cost=5, strength=3), Runner(rig=["Aghora"]))
        runner.use("Aghora", "boost")
        runner.use("Aghora", "break")
        assert (runner.unbroken, runner.credits) == ([], 3)

    def test_not_four_unless_it_is_raised(self):
        for rig, allowed in (([], False), (["Xanadu"], True)):
            _, runner = meet(ice(net(1), cost=4), Runner(rig=["Aghora", *rig]))
            assert runner.can.use("Aghora", "break") is allowed

    def test_reina_roja_raises_it_only_while_it_is_paid(self):
        _, runner = meet(ice(net(1), cost=4), Runner(identity="Reina Roja", rig=["Aghora"]))
        assert not runner.can.use("Aghora", "break")

    def test_swaps_for_a_deva_in_the_grip(self):
        _, runner = runner_turn(Runner(rig=["Aghora"], hand=["Vamadeva", "Aghora", "Mimic"]))
        runner.use("Aghora", "reincarnate")
        assert runner.choices == ["Aghora", "Vamadeva"]
        runner.choose("Vamadeva")
        assert (runner.rig, runner.hand.count("Aghora"), runner.credits) == (["Vamadeva"], 2, 3)


class TestBhagat:
    def test_the_first_success_on_hq_each_turn_trashes_the_top_of_rnd(self):
        corp, runner = runner_turn(Runner(rig=["Bhagat"]))
        run_through(runner, "R&D")
        assert corp.archives == []
        run_through(runner, "HQ", "HQ")
        assert (corp.archives, corp.card("Hedge Fund", "discard").faceup) == (["Hedge Fund"], False)
