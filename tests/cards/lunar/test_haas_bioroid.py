from rezzed.cards.vocabulary import RUNNER, Derez, LoseClicks, Sub, has
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.runs import END, gets_in, meet, run_through, trace
from tests.engine.props import corp_turn, free, ice, resource, runner_turn


class TestNextSilver:
    def test_alone_it_ends_the_run_once(self):
        _, runner = meet("NEXT Silver")
        assert runner.unbroken == [END]
        assert not gets_in(runner)

    def test_counts_rezzed_next_ice_on_every_server_and_nothing_else(self):
        others = {
            "HQ": [rezzed("NEXT Bronze"), rezzed("Palisade"), "NEXT Bronze"],
            "Archives": [rezzed("NEXT Silver")],
        }
        corp, runner = meet(
            "NEXT Silver", Corp(ice=others, archives=[card("NEXT Bronze", faceup=True)])
        )
        assert runner.unbroken == [END] * 3
        assert corp.card("NEXT Bronze", at="HQ").subroutines == [END]

    def test_loses_one_as_soon_as_other_next_ice_is_derezzed(self):
        switch = resource(free(Derez(has(Sub.CODE_GATE))))
        _, runner = meet(
            "NEXT Silver", Corp(ice={"HQ": [rezzed("NEXT Bronze")]}), Runner(rig=[switch])
        )
        assert runner.unbroken == [END] * 2
        runner.use(switch)
        assert runner.unbroken == [END]


class TestHeinleinGrid:
    def at_eli(self, server="R&D", grid=True, **runner):
        roots = {server: [card("Heinlein Grid", faceup=grid)]}
        return meet("Eli 1.0", Corp(roots=roots), Runner(**runner))[1]

    def test_the_click_for_the_run_is_safe_and_one_lost_in_it_empties_the_pool(self):
        runner = self.at_eli(rig=[card("Ghost Runner", credit=3)])
        assert runner.credits == 5
        runner.use("Eli 1.0")
        assert (runner.credits, runner.card("Ghost Runner").counters("credit")) == (0, 3)

    def test_a_run_on_another_server_is_safe(self):
        runner = self.at_eli("HQ")
        runner.use("Eli 1.0")
        assert (runner.clicks, runner.credits) == (2, 5)

    def test_does_nothing_unrezzed(self):
        runner = self.at_eli(grid=False)
        runner.use("Eli 1.0")
        assert (runner.clicks, runner.credits) == (2, 5)

    def test_clicks_spent_on_manegarm_skunkworks_empty_the_pool(self):
        roots = {"HQ": [rezzed("Heinlein Grid"), rezzed("Manegarm Skunkworks")]}
        _, runner = runner_turn(Corp(roots=roots))
        runner.run("HQ")
        runner.choose("[click]")
        assert (runner.clicks, runner.credits) == (1, 0)

    def test_with_no_click_to_lose_nothing_is_lost(self):
        roots = {"R&D": [rezzed("Heinlein Grid")]}
        _, runner = meet(ice(LoseClicks(1, RUNNER)), Corp(roots=roots), Runner(clicks=1))
        runner.leave_encounter()
        assert runner.credits == 5

    def test_clicks_outside_a_run_are_safe(self):
        _, runner = runner_turn(Corp(roots={"HQ": [rezzed("Heinlein Grid")]}))
        runner.take_credit()
        runner.take_credit()
        assert runner.credits == 7


class TestDomesticSleepers:
    def test_three_clicks_make_it_worth_one_point_and_no_more(self):
        corp, _ = corp_turn(Corp(score_area=["Domestic Sleepers"], clicks=7))
        assert corp.points == 0
        corp.use("Domestic Sleepers")
        assert (corp.points, corp.clicks) == (1, 4)
        corp.use("Domestic Sleepers")
        assert corp.points == 1


class TestTheFoundry:
    def start(self):
        return runner_turn(
            Corp(
                identity="The Foundry",
                ice={"HQ": ["Ice Wall"], "R&D": ["Enigma"]},
                roots={"Server 1": ["PAD Campaign"]},
                deck=["Enigma", "Ice Wall"],
                credits=9,
            )
        )

    def test_fetches_a_copy_of_the_turns_first_ice_only(self):
        corp, runner = self.start()
        corp.rez("PAD Campaign")
        runner.run("HQ")
        corp.rez("Ice Wall")
        corp.accept()
        assert corp.choices == ["Ice Wall"]
        corp.choose("Ice Wall")
        runner.finish_run()
        runner.run("R&D")
        corp.rez("Enigma")
        assert (corp.prompt, corp.hand) == (None, ["Ice Wall"])

    def test_may_be_declined(self):
        corp, runner = self.start()
        runner.run("HQ")
        corp.rez("Ice Wall")
        corp.decline()
        assert (corp.hand, corp.deck) == ([], ["Enigma", "Ice Wall"])


class TestEnhancedLoginProtocol:
    def start(self):
        corp, runner = corp_turn(
            Corp(hand=["Enhanced Login Protocol"]), Runner(hand=["Dirty Laundry"])
        )
        corp.play("Enhanced Login Protocol")
        corp.end_turn()
        return runner

    def test_only_the_first_basic_run_takes_an_extra_click(self):
        runner = self.start()
        run_through(runner, "Archives")
        assert runner.clicks == 2
        run_through(runner, "Archives")
        assert runner.clicks == 1

    def test_a_run_event_neither_pays_nor_counts(self):
        runner = self.start()
        runner.play("Dirty Laundry")
        runner.choose("Archives")
        runner.finish_run()
        assert runner.clicks == 3
        runner.take_credit()
        runner.take_credit()
        assert not runner.can.run("Archives")


class TestIq:
    def test_its_cost_and_strength_are_the_size_of_hq(self):
        corp, runner = runner_turn(Corp(ice={"R&D": ["IQ"]}, hand=["Hedge Fund"] * 3))
        runner.run("R&D")
        corp.rez("IQ")
        assert (corp.credits, corp.card("IQ").strength, gets_in(runner)) == (2, 3, False)
        runner.end_turn()
        assert corp.card("IQ").strength == 4


class TestElizasToybox:
    def test_rezzes_a_card_without_even_its_additional_cost(self):
        corp, _ = corp_turn(
            Corp(roots={"Server 1": [rezzed("Eliza's Toybox")]}, ice={"HQ": ["Archer", "Tithe"]})
        )
        corp.use("Eliza's Toybox")
        corp.choose("Archer")
        assert (corp.card("Archer").rezzed, corp.credits, corp.clicks) == (True, 5, 0)


class TestArchitect:
    def test_installs_from_the_top_five_for_free_and_then_from_hq_or_archives_at_cost(self):
        deck = ["Hedge Fund"] * 4 + ["Ice Wall", "Enigma"]
        corp, runner = meet("Architect", Corp(deck=deck, hand=["Tithe"], archives=["Palisade"]))
        runner.leave_encounter()
        assert corp.choices == ["Ice Wall"]
        corp.choose("Ice Wall")
        corp.choose("R&D")
        assert (corp.credits, corp.choices) == (5, ["Palisade", "Tithe"])
        corp.choose("Palisade")
        corp.choose("R&D")
        corp.choose()
        assert (corp.ice("R&D"), corp.credits) == (["Palisade", "Ice Wall", "Architect"], 3)

    def test_the_corp_can_trash_it_only_while_it_is_unrezzed(self):
        corp, _ = corp_turn(
            Corp(ice={"HQ": [rezzed("Architect")], "R&D": ["Architect"]}, hand=["Tithe"])
        )
        assert not corp.can.install("Tithe", "HQ", trash=["Architect"])
        assert corp.can.install("Tithe", "R&D", trash=["Architect"])


class TestPeakEfficiency:
    def test_pays_for_rezzed_ice_only(self):
        corp, _ = corp_turn(
            Corp(
                hand=["Peak Efficiency"],
                ice={"HQ": [rezzed("Tithe"), rezzed("Enigma"), "Palisade"]},
                roots={"Server 1": [rezzed("PAD Campaign")]},
            )
        )
        corp.play("Peak Efficiency")
        assert corp.credits == 6


class TestBifrostArray:
    def test_may_repeat_a_scored_agenda_of_another_name(self):
        corp, _ = corp_turn(
            Corp(
                roots={"Server 1": [card("Bifrost Array", advancement=3)]},
                score_area=["Bifrost Array", "Offworld Office"],
            ),
            Runner(score_area=["Hostile Takeover"]),
        )
        corp.score("Bifrost Array")
        assert (corp.choices, corp.can.choose()) == (["Offworld Office"], True)
        corp.choose("Offworld Office")
        assert corp.credits == 12


class TestSagittarius:
    def test_trashes_a_program_for_success_and_one_for_strength_five(self):
        for raised, paid, lost in ((0, 2, 0), (2, 0, 1), (3, 5, 1), (3, 0, 2)):
            corp, runner = meet("Sagittarius", Runner(rig=["Corroder"] * 3))
            runner.leave_encounter()
            trace(corp, runner, raised, paid)
            while corp.prompt:
                corp.choose("Corroder")
            assert len(runner.heap) == lost


class TestItDepartment:
    def start(self, turn):
        return turn(
            Corp(
                roots={"Server 1": [rezzed("IT Department", power=5)]},
                ice={"HQ": [rezzed("Ice Wall"), "Tithe"]},
            )
        )

    def test_each_use_follows_the_counters_that_are_left_until_the_turn_ends(self):
        corp, _ = self.start(corp_turn)
        for bonus in (5, 8, 9):
            corp.use("IT Department", "reinforce")
            assert corp.card("Ice Wall").strength == 1 + bonus
        corp.use("IT Department", "staff")
        assert (corp.card("Ice Wall").strength, corp.clicks) == (13, 2)
        corp.end_turn()
        assert corp.card("Ice Wall").strength == 1

    def test_the_spent_counter_still_counts_once_it_is_trashed(self):
        corp, runner = self.start(runner_turn)
        runner.run("Server 1")
        corp.use("IT Department", "reinforce")
        runner.trash()
        assert corp.card("Ice Wall").strength == 2


class TestMarkus10:
    def test_the_runner_picks_a_card_to_trash_and_the_run_ends(self):
        _, runner = meet("Markus 1.0", Runner(rig=["Corroder", "Kati Jones"]))
        runner.choose("Kati Jones")
        assert (runner.rig, gets_in(runner)) == (["Corroder"], False)

    def test_a_click_breaks_one_subroutine(self):
        _, runner = meet("Markus 1.0")
        runner.use("Markus 1.0")
        runner.choose(END)
        assert (runner.clicks, len(runner.unbroken), gets_in(runner)) == (2, 1, True)
