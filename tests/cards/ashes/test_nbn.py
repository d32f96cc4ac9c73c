from rezzed.cards import vocabulary as v
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import advancement
from tests.cards.runs import after_runs_on, gets_in, meet, run_into, run_on, run_through
from tests.engine.props import agenda, corp_turn, free, ice, log, resource, runner_turn

GRIP = ["Sure Gamble"] * 5


def past_the_ice(server, ice, **corp):
    """The Runner has bypassed this ice, on their way to the server's cards."""
    corp, runner = runner_turn(
        Corp(ice={"Archives": [rezzed("Whitespace")], server: [rezzed(ice)]}, **corp),
        Runner(hand=["Inside Job", *GRIP]),
    )
    runner.play("Inside Job")
    runner.choose(server)
    runner.go_on()
    return corp, runner


class TestGanked:
    def test_is_trashed_for_an_encounter_with_this_servers_ice_and_the_breach_goes_on(self):
        corp, runner = past_the_ice(
            "Server 1", "Tithe", roots={"Server 1": ["Ganked!", "Offworld Office"]}
        )
        runner.choose("Ganked!")
        corp.accept()
        assert (runner.encountering, corp.archives) == ("Tithe", ["Ganked!"])
        assert corp.card("Ganked!").faceup
        runner.steal()
        assert (len(runner.hand), runner.points, runner.running) == (4, 2, None)

    def test_ending_the_run_in_that_encounter_ends_the_breach(self):
        corp, runner = past_the_ice(
            "Server 1", "Palisade", roots={"Server 1": ["Ganked!", "Offworld Office"]}
        )
        runner.choose("Ganked!")
        corp.accept()
        runner.go_on()
        assert (runner.accessed, runner.running) == (["Ganked!"], None)

    def test_jacking_out_to_karuna_ends_the_breach(self):
        corp, runner = past_the_ice(
            "Server 1", "Karunā", roots={"Server 1": ["Ganked!", "Offworld Office"]}
        )
        runner.choose("Ganked!")
        corp.accept()
        runner.accept()
        assert (len(runner.hand), runner.accessed, runner.running) == (3, ["Ganked!"], None)

    def test_is_shown_in_rnd_and_may_be_declined(self):
        corp, runner = past_the_ice("R&D", "Tithe", deck=["Ganked!", "Hedge Fund"])
        assert corp.card("Ganked!").known_to == {"corp", "runner"}
        assert corp.can.accept()
        corp.decline()
        assert (runner.accessing, corp.deck[0], len(runner.hand)) == ("Ganked!", "Ganked!", 5)

    def test_works_from_rnd_with_the_ice_there(self):
        corp, runner = past_the_ice("R&D", "Tithe", deck=["Ganked!", "Hedge Fund"])
        corp.accept()
        assert (runner.encountering, corp.archives) == ("Tithe", ["Ganked!"])

    def test_does_nothing_in_archives_where_it_cannot_be_trashed(self):
        corp, runner = past_the_ice("Archives", "Tithe", archives=["Ganked!"])
        assert corp.prompt is None
        runner.finish_run()
        assert (runner.accessed, len(runner.hand)) == (["Ganked!"], 5)

    def test_is_trashed_for_nothing_if_the_ice_is_unrezzed_or_on_another_server(self):
        corp, runner = runner_turn(
            Corp(ice={"HQ": ["Tithe"], "R&D": [rezzed("Whitespace")]}, hand=["Ganked!"])
        )
        runner.run("HQ")
        corp.accept()
        assert (corp.archives, runner.running) == (["Ganked!"], None)
        assert runner.credits == 5

    def test_works_from_hq_outside_a_run(self):
        corp, runner = corp_turn(
            Corp(
                ice={"HQ": [rezzed("Tithe")]},
                hand=["Ganked!"],
                roots={"Server 1": [card("Offworld Office", advancement=4)]},
            ),
            Runner(rig=["Gang Sign"], hand=GRIP),
        )
        corp.score("Offworld Office")
        corp.accept()
        runner.leave_encounter()
        assert (len(runner.hand), corp.archives, corp.clicks) == (4, ["Ganked!"], 3)

    def test_the_runner_stops_accessing_it_and_does_not_move_back(self):
        corp, runner = past_the_ice(
            "Server 1", "Congratulations!", roots={"Server 1": ["Ganked!", "Offworld Office"]}
        )
        runner.choose("Ganked!")
        corp.accept()
        runner.leave_encounter()
        assert runner.accessing == "Offworld Office"
        assert corp.credits == 8  # One pass, and one subroutine.


class TestRemasteredEdition:
    def test_its_one_counter_goes_even_on_a_card_that_cannot_be_advanced(self):
        corp, _ = corp_turn(
            Corp(
                roots={"Server 1": [card("Remastered Edition", advancement=4)]},
                ice={"HQ": ["Tithe"]},
                hand=["Offworld Office"],
            ),
            Runner(rig=["Corroder"]),
        )
        corp.score("Remastered Edition")
        corp.use("Remastered Edition")
        assert corp.choices == ["Corroder", "Tithe"]
        corp.choose("Tithe")
        assert (advancement(corp, "Tithe"), corp.clicks) == (1, 3)
        assert not corp.can.use("Remastered Edition")

    def test_a_stolen_one_gets_no_counter(self):
        corp, _ = after_runs_on(["HQ"], Corp(hand=["Remastered Edition"]))
        assert corp.card("Remastered Edition").counters("agenda") == 0


class TestDailyQuest:
    def questing(self, *servers, beside=(), **corp):
        roots = {"Server 1": [rezzed("Daily Quest"), *beside], "Server 2": ["PAD Campaign"]}
        return after_runs_on(servers, Corp(roots=roots, **corp))

    def test_can_be_rezzed_in_the_corps_action_phase(self):
        corp, _ = corp_turn(Corp(roots={"Server 1": ["Daily Quest"]}))
        corp.rez("Daily Quest")
        assert corp.credits == 4

    def test_cannot_be_rezzed_in_the_runners_turn(self):
        corp, runner = runner_turn(Corp(roots={"Server 1": ["Daily Quest", "Ganked!"]}))
        runner.run("HQ")
        assert (corp.can.rez("Daily Quest"), corp.can.rez("Ganked!")) == (False, True)

    def test_cannot_be_rezzed_by_an_ability_as_the_corps_turn_begins(self):
        unveil = v.when_your_turn_begins(v.Rez(v.Target(1, v.UNREZZED)))
        corp, _ = after_runs_on(
            [],
            Corp(
                roots={"Server 1": ["Daily Quest"], "Server 2": ["PAD Campaign"]},
                score_area=[agenda(unveil)],
            ),
        )
        assert corp.choices == ["PAD Campaign"]

    def test_pays_the_corp_if_only_other_servers_were_run(self):
        corp, runner = self.questing("Archives", "Server 2")
        assert (corp.credits, runner.credits) == (8, 5)

    def test_pays_the_runner_for_each_success_and_the_corp_only_a_turn_later(self):
        corp, runner = self.questing("Server 1", "Server 1")
        assert (corp.credits, runner.credits) == (5, 9)
        corp.end_turn()
        runner.end_turn()
        assert corp.credits == 8

    def test_a_failed_run_changes_nothing(self):
        corp, runner = self.questing("Server 1", ice={"Server 1": [rezzed("Palisade")]})
        assert (corp.credits, runner.credits) == (8, 5)

    def test_nor_does_one_that_crisium_grid_denies(self):
        corp, runner = self.questing("Server 1", beside=[rezzed("Crisium Grid")])
        assert (corp.credits, runner.credits) == (8, 5)


class TestTieredSubscription:
    def test_pays_as_each_turns_first_run_begins(self):
        corp, runner = runner_turn(Corp(roots={"Server 1": [rezzed("Tiered Subscription")]}))
        runner.run("Archives")
        assert corp.credits == 6
        runner.jack_out()
        run_through(runner, "HQ")
        assert corp.credits == 6
        runner.end_turn()
        corp.end_turn()
        runner.run("HQ")
        assert corp.credits == 7

    def test_misses_the_turn_if_rezzed_after_its_first_run_began(self):
        corp, runner = runner_turn(Corp(roots={"Server 1": ["Tiered Subscription"]}))
        runner.run("Archives")
        corp.rez("Tiered Subscription")
        runner.finish_run()
        run_through(runner, "HQ")
        assert corp.credits == 5


class TestCongratulations:
    def test_pays_both_players_and_the_corp_again_when_passed(self):
        corp, runner = meet("Congratulations!")
        assert corp.credits == 5
        assert gets_in(runner)
        assert (corp.credits, runner.credits) == (8, 6)

    def test_pays_for_the_pass_though_broken_and_not_for_other_ice(self):
        corp, runner = meet(
            "Congratulations!", Corp(ice={"R&D": ["Tithe"]}), Runner(rig=["Buzzsaw"])
        )
        runner.use("Buzzsaw", "break")
        assert gets_in(runner)
        assert (corp.credits, runner.credits) == (6, 4)

    def test_pays_nothing_unrezzed(self):
        corp, runner = runner_turn(Corp(ice={"HQ": ["Congratulations!"]}))
        run_through(runner, "HQ")
        assert corp.credits == 5


class TestLootBox:
    STACK = ("Corroder", "Sure Gamble", "Daily Casts", "Femme Fatale")

    def test_ends_the_run_unless_paid(self):
        corp, runner = meet("Loot Box")
        runner.decline()
        assert not gets_in(runner)
        assert (runner.credits, runner.hand, corp.ice("R&D")) == (5, [], ["Loot Box"])

    def test_the_corp_picks_one_of_three_and_gains_its_cost(self):
        corp, runner = meet("Loot Box", Runner(deck=self.STACK))
        runner.accept()
        assert corp.choices == ["Corroder", "Daily Casts", "Sure Gamble"]
        corp.choose("Daily Casts")
        assert (runner.credits, runner.hand, corp.credits) == (3, ["Daily Casts"], 8)
        assert sorted(runner.deck) == ["Corroder", "Femme Fatale", "Sure Gamble"]
        assert any("shuffles the stack" in line for line in log(corp))
        assert corp.archives == ["Loot Box"]
        assert gets_in(runner)

    def test_an_event_pays_its_play_cost(self):
        corp, runner = meet("Loot Box", Runner(deck=["Sure Gamble"]))
        runner.accept()
        assert (runner.hand, corp.credits) == (["Sure Gamble"], 10)

    def test_is_trashed_though_the_stack_is_empty(self):
        corp, runner = meet("Loot Box", Runner(deck=[]))
        runner.accept()
        assert (corp.archives, corp.credits) == (["Loot Box"], 5)

    def test_loki_trashes_itself_with_the_borrowed_subroutine(self):
        corp, runner = meet(
            "Loki", Corp(ice={"HQ": [rezzed("Loot Box")]}), Runner(deck=["Corroder"])
        )
        runner.accept()
        assert (corp.archives, corp.ice("HQ")) == (["Loki"], ["Loot Box"])


class TestFocusGroup:
    def survey(self, servers=("Archives",), credits=9):
        return after_runs_on(
            servers,
            Corp(
                hand=["Focus Group"],
                credits=credits,
                roots={"Server 1": ["Offworld Office"]},
                ice={"HQ": [rezzed("Palisade")]},
            ),
            Runner(hand=["Sure Gamble", "Sure Gamble", "Jailbreak", "Corroder"]),
        )

    def test_needs_a_successful_run(self):
        corp, _ = self.survey(["HQ"])
        assert not corp.can.play("Focus Group")

    def test_buys_up_to_a_counter_per_card_of_the_type_for_one_card(self):
        corp, _ = self.survey()
        corp.play("Focus Group")
        assert not any("Corroder" in line for line in log(corp))
        corp.choose("Event")
        assert any("Corroder" in line for line in log(corp))
        assert corp.choices == ["0", "1", "2", "3"]
        corp.choose(2)
        corp.accept()
        corp.choose("Palisade")
        assert (advancement(corp, "Palisade"), corp.credits) == (2, 4)

    def test_the_corp_need_not_pay(self):
        corp, _ = self.survey()
        corp.play("Focus Group")
        corp.choose("Program")
        corp.choose(1)
        corp.decline()
        assert (corp.prompt, corp.credits) == (None, 6)

    def test_offers_no_more_than_the_corp_can_pay_for(self):
        corp, _ = self.survey(credits=4)
        corp.play("Focus Group")
        corp.choose("Event")
        assert corp.choices == ["0", "1"]

    def test_a_wrong_guess_buys_nothing(self):
        corp, _ = self.survey()
        corp.play("Focus Group")
        corp.choose("Hardware")
        assert (corp.prompt, corp.credits) == (None, 6)


class TestGameOver:
    RIG = ("Corroder", "Leech", "Conduit", "Docklands Pass", "Smartware Distributor")

    def played(self, kind, credits=0, rig=RIG):
        corp, runner = after_runs_on(
            ["Server 1"],
            Corp(hand=["Game Over"], roots={"Server 1": ["Offworld Office"]}),
            Runner(rig=rig, credits=credits, hand=["Fermenter"]),
        )
        corp.play("Game Over")
        corp.choose(kind)
        return corp, runner

    def test_needs_a_steal(self):
        corp, _ = after_runs_on(["Archives"], Corp(hand=["Game Over"]))
        assert not corp.can.play("Game Over")

    def test_trashes_the_installed_programs_that_are_not_icebreakers(self):
        corp, runner = self.played("Program", credits=2)
        assert (sorted(runner.heap), corp.bad_publicity) == (["Conduit", "Leech"], 1)

    def test_trashes_hardware_or_resources(self):
        assert self.played("Hardware")[1].heap == ["Docklands Pass"]
        assert self.played("Resource")[1].heap == ["Smartware Distributor"]

    def test_costs_a_bad_publicity_though_nothing_is_trashed(self):
        corp, runner = self.played("Event", credits=9)
        assert (runner.heap, corp.bad_publicity) == ([], 1)

    def test_the_runner_may_pay_for_some_cards(self):
        corp, runner = self.played("Program", credits=7)
        runner.use("Game Over")
        assert runner.choices == ["Conduit", "Leech"]
        runner.choose("Conduit")
        runner.choose("Let it happen")
        assert (runner.heap, runner.credits, corp.bad_publicity) == (["Leech"], 4, 1)

    def test_or_for_all(self):
        corp, runner = self.played("Program", credits=9)
        runner.use("Game Over")
        runner.choose("Leech")
        runner.use("Game Over")
        assert (runner.heap, runner.credits, corp.bad_publicity) == ([], 3, 1)

    def test_the_runner_may_prevent_it_in_other_ways(self):
        _, runner = self.played("Program", credits=3, rig=["Sacrificial Construct", "Leech"])
        runner.use("Sacrificial Construct")
        assert (runner.rig, runner.credits, runner.prompt) == (["Leech"], 3, None)

    def test_a_card_that_goes_with_its_host_cannot_be_paid_for(self):
        rig = ["Dinosaurus", card("Corroder", on="Dinosaurus")]
        _, runner = self.played("Hardware", credits=3, rig=rig)
        runner.choose("Let it happen")
        assert (runner.rig, runner.credits, runner.prompt) == ([], 3, None)

    def test_a_facedown_card_has_no_type(self):
        _, runner = self.played("Program", rig=[card("Leech", faceup=False), "Conduit"])
        assert runner.heap == ["Conduit"]


class TestIncreasedDropRates:
    DROP = "Increased Drop Rates"

    def accessed(self, server, *rig, bad_publicity=2, **corp):
        return run_into(server, Corp(bad_publicity=bad_publicity, **corp), Runner(rig=rig))

    def test_removes_a_bad_publicity_though_unrezzed(self):
        corp, runner = self.accessed("Server 1", roots={"Server 1": [self.DROP]})
        runner.decline()
        assert (corp.bad_publicity, runner.tags) == (1, 0)

    def test_the_runner_may_take_a_tag_instead_which_cannot_be_prevented(self):
        corp, runner = self.accessed("HQ", "New Angeles City Hall", hand=[self.DROP])
        runner.accept()
        assert (corp.bad_publicity, runner.tags) == (2, 1)

    def test_works_in_archives(self):
        corp, runner = self.accessed("Archives", archives=[self.DROP])
        runner.decline()
        assert corp.bad_publicity == 1

    def test_is_revealed_in_rnd(self):
        corp, _ = self.accessed("R&D", deck=[self.DROP])
        assert any(f"reveals {self.DROP}" in line for line in log(corp))

    def test_the_tag_is_still_a_choice_without_bad_publicity(self):
        for answer, tags in (("yes", 1), ("no", 0)):
            _, runner = self.accessed("HQ", bad_publicity=0, hand=[self.DROP])
            runner.choose(answer)
            assert runner.tags == tags


class TestGameNet:
    def corp(self, **corp):
        return Corp(identity="GameNET", **corp)

    def test_gains_for_each_nested_cost(self):
        corp, runner = meet("Gold Farmer", self.corp(), Runner(credits=6))
        runner.accept()
        runner.accept()
        assert (corp.credits, runner.credits) == (7, 0)

    def test_gains_for_each_loss_but_not_for_a_breakers_cost(self):
        corp, runner = meet("Gold Farmer", self.corp(), Runner(rig=["Cleaver"]))
        runner.use("Cleaver", "break")
        assert (corp.credits, runner.credits) == (7, 2)

    def test_gains_nothing_if_the_runner_has_nothing_to_lose(self):
        corp, runner = meet("Whitespace", self.corp(), Runner(credits=0))
        runner.finish_run()
        assert corp.credits == 5

    def test_gains_when_the_runner_pays_for_an_ability_of_ice(self):
        corp, runner = meet("F2P", self.corp())
        runner.use("F2P")
        runner.choose("tag")
        assert corp.credits == 6

    def test_gains_for_what_only_the_runner_spends_on_a_trace(self):
        corp, runner = meet(ice(v.Trace(1), v.Trace(1)), self.corp())
        corp.choose(1)
        runner.choose(0)
        assert corp.credits == 4
        corp.choose(0)
        runner.choose(1)
        assert corp.credits == 5

    def test_gains_for_the_runners_psi_bid(self):
        corp, runner = meet(ice(v.PsiGame()), self.corp())
        corp.choose(0)
        runner.choose(2)
        assert corp.credits == 6

    def test_gains_when_bad_publicity_pays(self):
        corp, runner = meet("Tollbooth", self.corp(bad_publicity=3), Runner(credits=0))
        assert (corp.credits, runner.encountering) == (6, "Tollbooth")

    def test_gains_once_for_two_additional_costs_paid_together(self):
        corp, runner = runner_turn(
            self.corp(hand=["Bellona"], roots={"Server 1": [rezzed("Magistrate Revontulet")]}),
            Runner(credits=8),
        )
        runner.run("HQ")
        runner.steal()
        assert (corp.credits, runner.credits) == (6, 0)

    def test_gains_nothing_for_a_trash_cost(self):
        corp, runner = runner_turn(self.corp(hand=["PAD Campaign"]))
        runner.run("HQ")
        runner.trash()
        assert (corp.credits, runner.credits) == (5, 1)

    def test_gains_nothing_for_a_loss_to_a_runner_card_or_for_the_corps_own(self):
        leak = resource(free(v.Lose(1)))
        corp, runner = meet(ice(v.Lose(2)), self.corp(), Runner(rig=[leak]))
        runner.use(leak)
        runner.finish_run()
        assert (corp.credits, runner.credits) == (3, 4)

    def test_gains_nothing_outside_a_run(self):
        roots = {"Server 1": [rezzed("Magistrate Revontulet")]}
        roots["Server 2"] = [card("Remastered Edition", advancement=4)]
        corp, runner = corp_turn(self.corp(roots=roots))
        corp.score("Remastered Edition")
        assert (corp.credits, runner.credits) == (5, 2)

    def test_a_cost_to_run_is_paid_before_the_run(self):
        corp, runner = runner_turn(self.corp(roots={"HQ": [rezzed("Reduced Service", power=1)]}))
        run_through(runner, "HQ")
        assert (corp.credits, runner.credits) == (5, 3)


class TestBellona:
    def access(self, credits):
        return run_on("HQ", Corp(hand=["Bellona"]), Runner(credits=credits))

    def test_costs_five_to_steal(self):
        corp, runner = self.access(5)
        assert runner.can.leave()
        runner.steal()
        assert (runner.points, runner.credits, corp.credits) == (3, 0, 5)

    def test_four_is_too_few(self):
        _, runner = self.access(4)
        assert not runner.can.steal()

    def test_pays_five_when_scored(self):
        corp, _ = corp_turn(Corp(roots={"Server 1": [card("Bellona", advancement=5)]}))
        corp.score("Bellona")
        assert corp.credits == 10

    def test_pays_in_time_for_what_poetri_installs(self):
        corp, _ = corp_turn(
            Corp(
                identity="Poétrï Luxury Brands",
                credits=0,
                deck=["Tithe"],
                ice={"HQ": ["Palisade"]},
                roots={"Server 1": [card("Bellona", advancement=5)]},
            )
        )
        corp.score("Bellona")
        corp.choose("Tithe")
        corp.choose("HQ")
        corp.choose()
        assert (corp.ice("HQ"), corp.credits) == (["Tithe", "Palisade"], 4)

    def test_its_cost_pays_gamenet(self):
        corp, runner = runner_turn(Corp(identity="GameNET", hand=["Bellona"]))
        runner.run("HQ")
        runner.steal()
        assert (runner.credits, corp.credits) == (0, 6)


class TestF2P:
    def test_returns_a_runner_card_that_the_corp_picks_and_tags(self):
        corp, runner = meet("F2P", Runner(rig=["Corroder", "Docklands Pass"]))
        runner.leave_encounter()
        assert corp.choices == ["Corroder", "Docklands Pass"]
        corp.choose("Docklands Pass")
        assert (runner.hand, runner.tags) == (["Docklands Pass"], 1)

    def test_only_the_runner_can_pay_to_break_one_at_a_time(self):
        corp, runner = meet("F2P")
        assert not corp.can.use("F2P")
        runner.use("F2P")
        runner.choose("tag")
        assert (runner.credits, len(runner.unbroken)) == (3, 1)
        runner.use("F2P")
        assert (runner.credits, runner.unbroken) == (1, [])

    def test_a_tagged_runner_cannot(self):
        _, runner = meet("F2P", Runner(tags=1))
        assert not runner.can.use("F2P")

    def test_does_not_break_other_ice(self):
        _, runner = meet("Palisade", Corp(ice={"HQ": [rezzed("F2P")]}))
        assert not runner.can.use("F2P")


class TestGoldFarmer:
    def test_takes_two_payments_to_pass(self):
        _, runner = meet("Gold Farmer", Runner(credits=6))
        runner.accept()
        runner.accept()
        assert (gets_in(runner), runner.credits) == (True, 0)

    def test_one_is_not_enough(self):
        _, runner = meet("Gold Farmer")
        runner.accept()
        assert (gets_in(runner), runner.credits) == (False, 2)

    def test_each_break_loses_a_credit_at_once(self):
        _, runner = meet("Gold Farmer", Runner(rig=["Corroder"]))
        runner.use("Corroder", "break")
        assert runner.credits == 3

    def test_breaking_both_together_loses_two(self):
        _, runner = meet("Gold Farmer", Runner(rig=["Cleaver"]))
        runner.use("Cleaver", "break")
        assert (runner.credits, runner.unbroken) == (2, [])

    def test_breaking_a_gained_subroutine_loses_nothing(self):
        _, runner = meet("Gold Farmer", Runner(rig=["Corroder", "Stick and Poke"]))
        runner.use("Corroder", "break")
        runner.choose("net damage")
        assert runner.credits == 4

    def test_nor_does_breaking_other_ice(self):
        _, runner = meet(
            "Palisade", Corp(ice={"HQ": [rezzed("Gold Farmer")]}), Runner(rig=["Corroder"])
        )
        runner.use("Corroder", "break")
        assert runner.credits == 4


class TestDigitalRightsManagement:
    DRM = "Digital Rights Management"

    def after(self, *servers, **corp):
        deck = ["Hedge Fund"] * 3 + ["Offworld Office", "PAD Campaign"]
        return after_runs_on(servers, Corp(hand=[self.DRM, "Tithe", "Ganked!"], deck=deck, **corp))

    def test_is_barred_only_by_a_successful_run_on_hq(self):
        assert self.after("R&D")[0].can.play(self.DRM)
        assert self.after("HQ", ice={"HQ": [rezzed("Palisade")]})[0].can.play(self.DRM)
        assert not after_runs_on(["HQ"], Corp(deck=[self.DRM]))[0].can.play(self.DRM)

    def test_cannot_be_played_before_the_runner_has_had_a_turn(self):
        corp, _ = corp_turn(Corp(hand=[self.DRM]))
        assert not corp.can.play(self.DRM)

    def test_shows_and_takes_an_agenda_and_installs_in_a_remote_root(self):
        corp, runner = self.after()
        corp.play(self.DRM)
        assert corp.choices == ["Offworld Office"]
        corp.choose("Offworld Office")
        assert any("reveals Offworld Office" in line for line in log(runner))
        assert corp.choices == ["Ganked!", "Offworld Office"]
        corp.choose("Ganked!")
        assert not corp.can.choose("HQ")
        corp.choose("new")
        assert (corp.root("Server 1"), "Offworld Office" in corp.hand) == (["Ganked!"], True)

    def test_bars_scoring_for_the_turn_though_nothing_is_found_or_installed(self):
        corp, runner = self.after(roots={"Server 1": [card("Bellona", advancement=5)]})
        assert corp.can.score("Bellona")
        corp.play(self.DRM)
        corp.choose()
        corp.choose()
        assert (corp.prompt, corp.can.score("Bellona")) == (None, False)
        corp.end_turn()
        runner.end_turn()
        assert corp.can.score("Bellona")


class TestSyncRerouting:
    def locked_down(self, **runner):
        corp, runner = corp_turn(Corp(hand=["SYNC Rerouting"] * 2), Runner(**runner))
        corp.play("SYNC Rerouting")
        assert not corp.can.play("SYNC Rerouting")
        corp.end_turn()
        return corp, runner

    def test_every_run_costs_four_credits_or_a_tag(self):
        _, runner = self.locked_down()
        runner.run("Archives")
        runner.accept()
        runner.finish_run()
        assert (runner.credits, runner.tags) == (1, 0)
        runner.run("R&D")
        assert (runner.credits, runner.tags, runner.running) == (1, 1, "R&D")

    def test_the_tag_can_be_chosen_and_then_prevented(self):
        _, runner = self.locked_down(rig=["New Angeles City Hall"])
        runner.run("Archives")
        runner.decline()
        runner.use("New Angeles City Hall")
        assert (runner.credits, runner.tags) == (3, 0)

    def test_is_trashed_as_the_corps_next_turn_begins(self):
        corp, runner = self.locked_down()
        assert corp.archives == []
        runner.end_turn()
        assert corp.archives == ["SYNC Rerouting"]
        assert corp.can.play("SYNC Rerouting")
