from rezzed.cards.vocabulary import ICE, Trash
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, next_turn, remotes
from tests.cards.runs import END, after_runs_on, bid, gets_in, meet, run_through
from tests.engine.props import corp_turn, event, log, meat, net, operation, runner_turn

TWO_DEEP = Corp(ice={"R&D": ["Tithe"], "HQ": ["Pharos"]})


class TestSurveyor:
    def test_has_two_strength_for_each_ice_on_its_server(self):
        corp, _ = corp_turn(Corp(ice={"HQ": [rezzed("Surveyor")], "R&D": ["Ping"]}, hand=["Tithe"]))
        assert corp.card("Surveyor").strength == 2
        corp.install("Tithe", "HQ")
        assert corp.card("Surveyor").strength == 4

    def test_traces_for_two_tags_and_then_to_end_the_run(self):
        corp, runner = meet("Surveyor", TWO_DEEP, Runner(credits=7))
        bid(corp, runner, 0, 3)
        assert runner.tags == 2
        bid(corp, runner, 0, 3)
        assert runner.running is None

    def test_matching_x_stops_each_trace(self):
        corp, runner = meet("Surveyor", TWO_DEEP, Runner(credits=9))
        bid(corp, runner, 0, 4)
        bid(corp, runner, 0, 4)
        assert (runner.tags, gets_in(runner)) == (0, True)

    def test_x_is_zero_under_hush(self):
        corp, runner = meet("Surveyor", TWO_DEEP, Runner(rig=[card("Hush", on="Surveyor")]))
        assert corp.card("Surveyor").strength == 0
        corp.choose(0)
        corp.choose(0)
        assert (runner.tags, gets_in(runner)) == (0, True)

    def test_counts_its_own_server_when_konjin_calls_on_it(self):
        corp, runner = meet("Konjin", Corp(ice={"HQ": [rezzed("Surveyor"), "Tithe", "Ping"]}))
        corp.choose(1)
        runner.choose(0)
        corp.choose("Surveyor")
        bid(corp, runner, 0, 5)
        assert runner.tags == 2


class TestUrbanRenewal:
    def test_does_four_meat_damage_on_the_third_turn_after_its_rez(self):
        corp, runner = corp_turn(Corp(roots={"Server 1": ["Urban Renewal"]}), grip(5))
        corp.rez("Urban Renewal")
        for after in ((5, []), (5, []), (1, ["Urban Renewal"])):
            next_turn(corp, runner)
            assert (len(runner.hand), corp.archives) == after


class TestWakeUpCall:
    def next_turn(self, *rig, trash=True):
        corp, runner = runner_turn(
            Corp(hand=["Wake Up Call"], roots={"Server 1": ["NGO Front"]}), grip(5, rig=rig)
        )
        runner.run("Server 1")
        (runner.trash if trash else runner.leave)()
        runner.end_turn()
        return corp, runner

    def test_the_runner_picks_trashing_the_chosen_card_or_four_meat_damage(self):
        for pick, after in (("trash", (3, 5)), ("damage", (4, 1))):
            corp, runner = self.next_turn("Decoy", "Akamatsu Mem Chip", "Ice Carver", "Corroder")
            corp.play("Wake Up Call")
            assert corp.choices == ["Akamatsu Mem Chip", "Decoy"]
            corp.choose("Decoy")
            runner.choose(pick)
            assert (len(runner.rig), len(runner.hand)) == after
            assert corp.removed == ["Wake Up Call"]

    def test_needs_a_trash_and_a_card_to_choose(self):
        for corp, _ in (
            self.next_turn("Ice Carver", "Corroder"),
            self.next_turn("Decoy", trash=False),
        ):
            assert not corp.can.play("Wake Up Call")

    def test_it_is_the_runner_who_trashes_so_jarogniew_mercs_are_not_safe(self):
        corp, runner = self.next_turn(card("Jarogniew Mercs", power=3), "Decoy")
        corp.play("Wake Up Call")
        corp.choose("Jarogniew Mercs")
        runner.choose("trash")
        assert runner.heap == ["Jarogniew Mercs"]


class TestReconstructionContract:
    def test_may_take_one_counter_for_any_amount_of_meat_damage(self):
        hit = operation(net(1), meat(2))
        corp, _ = corp_turn(
            Corp(roots={"Server 1": [rezzed("Reconstruction Contract")]}, hand=[hit]), grip(3)
        )
        corp.play(hit)
        corp.accept()
        assert (corp.card("Reconstruction Contract").counters("advancement"), corp.prompt) == (
            1,
            None,
        )

    def test_is_trashed_to_move_any_number_to_a_card_that_can_be_advanced(self):
        corp, _ = corp_turn(
            Corp(
                roots={"Server 1": [rezzed("Reconstruction Contract", advancement=3)]},
                ice={"HQ": ["Ice Wall", "Tithe"]},
            )
        )
        corp.use("Reconstruction Contract")
        assert corp.choices == ["Ice Wall"]
        corp.choose("Ice Wall")
        corp.choose(2)
        assert corp.card("Ice Wall").counters("advancement") == 2
        assert corp.archives == ["Reconstruction Contract"]


class TestEconomicWarfare:
    def test_takes_four_credits_or_none(self):
        for credits, left in ((4, 0), (3, 3)):
            corp, runner = runner_turn(Corp(hand=["Economic Warfare"]), Runner(credits=credits))
            run_through(runner, "R&D")
            runner.end_turn()
            corp.play("Economic Warfare")
            assert runner.credits == left

    def test_needs_a_successful_run(self):
        corp, runner = meet("Ice Wall", Corp(hand=["Economic Warfare"]))
        runner.finish_run()
        runner.end_turn()
        assert not corp.can.play("Economic Warfare")


class TestForcedConnection:
    def test_is_shown_in_rnd_and_traces_for_two_tags(self):
        for link, tags in ((2, 2), (3, 0)):
            corp, runner = runner_turn(Corp(deck=["Forced Connection"]))
            runner.run("R&D")
            bid(corp, runner, 0, link)
            assert runner.tags == tags
            assert any("reveals Forced Connection" in line for line in log(corp))

    def test_not_in_archives(self):
        _, runner = runner_turn(Corp(archives=["Forced Connection"]))
        runner.run("Archives")
        assert gets_in(runner)


class TestArmedIntimidation:
    def test_the_runner_picks_five_meat_damage_or_two_tags(self):
        for pick, after in (("damage", (1, 0)), ("tags", (6, 2))):
            corp, runner = corp_turn(
                Corp(roots={"Server 1": [card("Armed Intimidation", advancement=4)]}), grip(6)
            )
            corp.score("Armed Intimidation")
            runner.choose(pick)
            assert (len(runner.hand), runner.tags) == after

    def test_what_is_picked_can_be_prevented(self):
        corp, runner = corp_turn(
            Corp(roots={"Server 1": [card("Armed Intimidation", advancement=4)]}),
            grip(6, rig=["Decoy"]),
        )
        corp.score("Armed Intimidation")
        runner.choose("tags")
        runner.use("Decoy")
        assert (len(runner.hand), runner.tags) == (6, 1)


class TestDeathAndTaxes:
    def position(self):
        corp, runner = corp_turn(
            Corp(hand=["Death and Taxes", "NGO Front"], deck=["NGO Front"]),
            Runner(hand=["Fall Guy"]),
        )
        corp.play("Death and Taxes")
        corp.install("NGO Front", "new")
        corp.end_turn()
        return corp, runner

    def test_may_pay_for_the_runners_installs_and_trashes_of_either_sides_cards(self):
        corp, runner = self.position()
        runner.install("Fall Guy")
        corp.accept()
        runner.use("Fall Guy", "gain")
        corp.accept()
        runner.run("Server 1")
        runner.trash()
        corp.accept()
        assert corp.credits == 6

    def test_not_for_a_card_that_is_not_installed(self):
        corp, runner = self.position()
        runner.run("R&D")
        runner.trash()
        assert (corp.credits, corp.prompt) == (3, None)


class TestTrojanHorse:
    def after_a_run(self, server):
        return after_runs_on(
            [server],
            Corp(hand=["Trojan Horse"]),
            Runner(rig=["Mayfly", "Corroder", "Mimic", "Decoy"]),
        )

    def test_trashes_a_program_that_costs_no_more_than_the_margin(self):
        corp, runner = self.after_a_run("R&D")
        corp.play("Trojan Horse")
        bid(corp, runner, 0, 2)
        assert corp.choices == ["Corroder", "Mayfly"]
        corp.choose("Corroder")
        assert runner.heap == ["Corroder"]

    def test_needs_an_access(self):
        corp, _ = self.after_a_run("Archives")
        assert not corp.can.play("Trojan Horse")

    def test_a_failed_trace_spares_even_a_free_program(self):
        corp, runner = runner_turn(Corp(hand=["Trojan Horse"]), Runner(rig=["Faerie"]))
        run_through(runner, "R&D")
        runner.end_turn()
        corp.play("Trojan Horse")
        bid(corp, runner, 0, 4)
        assert (runner.rig, corp.prompt) == (["Faerie"], None)


class TestSsoIndustries:
    def test_bare_ice_may_get_a_counter_per_point_of_installed_faceup_agendas(self):
        agendas = [rezzed("City Works Project"), rezzed("Oaktown Renovation"), "Offworld Office"]
        corp, _ = corp_turn(
            Corp(
                identity="SSO Industries",
                roots=remotes(*agendas),
                ice={"HQ": ["Tithe", card("Ice Wall", advancement=1)]},
                score_area=["Hostile Takeover"],
            )
        )
        corp.end_turn()
        assert (corp.choices, corp.can.choose()) == (["Tithe"], True)
        corp.choose("Tithe")
        assert corp.card("Tithe").counters("advancement") == 5


class TestCityWorksProject:
    def test_is_installed_faceup_and_does_two_meat_damage_and_one_per_advancement(self):
        corp, runner = corp_turn(Corp(hand=["City Works Project"]), grip(5))
        corp.install("City Works Project", "new", faceup=True)
        corp.advance("City Works Project", 2)
        corp.end_turn()
        run_through(runner, "Server 1")
        assert (len(runner.hand), runner.points) == (1, 3)

    def test_is_harmless_in_hq(self):
        _, runner = runner_turn(Corp(hand=["City Works Project"]), grip(2))
        run_through(runner, "HQ")
        assert (len(runner.hand), runner.points) == (2, 3)


class TestOduduwa:
    def test_takes_a_counter_and_may_give_other_ice_as_many_as_it_then_has(self):
        corp, runner = meet(rezzed("Oduduwa", advancement=1), TWO_DEEP)
        assert (corp.choices, corp.can.choose()) == (["Pharos", "Tithe"], True)
        corp.choose("Tithe")
        assert [corp.card(each).counters("advancement") for each in ("Oduduwa", "Tithe")] == [2, 2]
        assert runner.unbroken == [END] * 2


class TestMasvingo:
    def test_has_a_subroutine_per_advancement_and_gets_one_when_rezzed(self):
        corp, runner = corp_turn(Corp(ice={"HQ": ["Masvingo"]}))
        corp.advance("Masvingo")
        corp.end_turn()
        runner.run("HQ")
        corp.rez("Masvingo")
        runner.encounter("Masvingo")
        assert runner.unbroken == [END] * 2

    def test_unrezzed_it_has_no_subroutines_for_hernando_cortez(self):
        corp, runner = runner_turn(
            Corp(credits=10, ice={"HQ": [card("Masvingo", advancement=2)]}),
            Runner(rig=["Hernando Cortez"]),
        )
        runner.run("HQ")
        corp.rez("Masvingo")
        assert corp.credits == 7


class TestOverseerMatrix:
    def test_may_tag_for_its_own_trash_and_for_later_ones_in_that_run(self):
        corp, runner = runner_turn(
            Corp(roots={"HQ": [rezzed("Overseer Matrix")]}, hand=["NGO Front"] * 2)
        )
        runner.run("HQ")
        runner.choose("Overseer Matrix")
        for _ in range(2):
            runner.trash()
            corp.accept()
        runner.run("HQ")
        runner.trash()
        assert (runner.tags, corp.credits, corp.prompt) == (2, 3, None)

    def test_not_for_its_ice_or_another_server(self):
        wreck = event(Trash(ICE))
        corp, runner = runner_turn(
            Corp(
                roots={"HQ": [rezzed("Overseer Matrix")]}, ice={"HQ": ["Tithe"]}, deck=["NGO Front"]
            ),
            Runner(hand=[wreck]),
        )
        runner.play(wreck)
        runner.run("R&D")
        runner.trash()
        assert (corp.archives, corp.prompt) == (["Tithe", "NGO Front"], None)


class TestHighProfileTarget:
    def test_two_meat_damage_for_each_tag(self):
        corp, runner = corp_turn(Corp(hand=["High-Profile Target"]), grip(5, tags=2))
        corp.play("High-Profile Target")
        assert len(runner.hand) == 1

    def test_needs_a_tag(self):
        corp, _ = corp_turn(Corp(hand=["High-Profile Target"]))
        assert not corp.can.play("High-Profile Target")


class TestFalseFlag:
    def test_a_tag_for_every_two_advancements_even_unrezzed(self):
        _, runner = runner_turn(Corp(roots={"Server 1": [card("False Flag", advancement=5)]}))
        run_through(runner, "Server 1")
        assert runner.tags == 2

    def test_a_click_and_seven_advancements_make_it_three_points(self):
        corp, _ = corp_turn(Corp(roots={"Server 1": [rezzed("False Flag", advancement=6)]}))
        assert not corp.can.use("False Flag")
        corp.advance("False Flag")
        corp.use("False Flag")
        assert (corp.points, corp.clicks) == (3, 1)
