from rezzed.cards.vocabulary import (
    ICE,
    INSTALLED,
    THIS,
    Draw,
    Expose,
    ForceEncounter,
    PsiGame,
    Target,
    facts,
)
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, next_turn, worth
from tests.cards.runs import after_runs_on, gets_in, meet, run_through
from tests.engine.props import (
    breaker,
    core,
    corp_turn,
    event,
    free,
    happened,
    ice,
    meat,
    net,
    operation,
    resource,
    runner_turn,
)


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


class TestHarmonyMedtech:
    def test_either_player_wins_with_six_points_and_not_five(self):
        for points, won in ((4, "agenda_points"), (3, None)):
            corp, _ = corp_turn(
                Corp(
                    identity="Harmony Medtech",
                    score_area=worth(points),
                    roots={"Server 1": [card("Offworld Office", advancement=4)]},
                )
            )
            corp.score("Offworld Office")
            _, runner = runner_turn(
                Corp(identity="Harmony Medtech", hand=["Offworld Office"]),
                Runner(score_area=worth(points)),
            )
            runner.run("HQ")
            runner.steal()
            assert (corp.won, runner.won) == (won, won)


class TestNiseiDivision:
    def test_every_psi_game_gains_a_credit_whatever_the_bids(self):
        games = operation(PsiGame(), PsiGame())
        corp, runner = corp_turn(Corp(identity="Nisei Division", hand=[games]))
        corp.play(games)
        for bid in (0, 2):
            corp.choose(bid)
            runner.choose(0)
        assert corp.credits == 5


class TestTenninInstitute:
    def after_running(self, server):
        corp, _ = after_runs_on(
            [server],
            Corp(identity="Tennin Institute", ice={"HQ": [rezzed("Palisade")]}),
            Runner(rig=["Bazaar"]),
        )
        return corp

    def test_with_no_successful_run_any_installed_card_may_get_a_counter(self):
        corp = self.after_running("HQ")
        assert corp.choices == ["Bazaar", "Palisade"]
        assert corp.can.choose()
        corp.choose("Bazaar")
        assert corp.card("Bazaar").counters("advancement") == 1

    def test_not_after_a_successful_run(self):
        assert self.after_running("R&D").prompt is None


class TestHouseOfKnives:
    def test_a_counter_does_a_net_damage_once_in_each_run(self):
        title = "House of Knives"
        corp, runner = corp_turn(Corp(roots={"Server 1": [card(title, advancement=3)]}), grip(3))
        corp.score(title)
        assert not corp.can.use(title)
        corp.end_turn()
        for _ in range(2):
            runner.run("R&D")
            corp.use(title)
            assert not corp.can.use(title)
            runner.finish_run()
        assert (len(runner.hand), corp.card(title).counters("agenda")) == (1, 1)


class TestMedicalBreakthrough:
    def can_score(self, advancement, scored=0, stolen=0, title="Medical Breakthrough"):
        copy = ["Medical Breakthrough"]
        corp, _ = corp_turn(
            Corp(
                roots={"Server 1": [card(title, advancement=advancement)]}, score_area=copy * scored
            ),
            Runner(score_area=copy * stolen),
        )
        return corp.can.score(title)

    def test_each_copy_in_either_score_area_takes_one_off(self):
        assert self.can_score(2, scored=1, stolen=1)
        assert not self.can_score(2, scored=1)

    def test_it_helps_neither_itself_nor_other_agendas(self):
        assert not self.can_score(3)
        assert not self.can_score(3, scored=1, title="Offworld Office")


class TestPhiloticEntanglement:
    def test_it_does_a_net_damage_per_agenda_that_the_runner_has(self):
        title = "Philotic Entanglement"
        corp, runner = corp_turn(
            Corp(roots={"Server 1": [card(title, advancement=3)]}),
            grip(5, score_area=["Offworld Office", "Hostile Takeover"]),
        )
        corp.score(title)
        assert len(runner.hand) == 3

    def test_an_asset_that_became_an_agenda_counts(self):
        corp, runner = runner_turn(
            Corp(
                roots={
                    "Server 1": [card("Philotic Entanglement", advancement=3)],
                    "Server 2": ["Chairman Hiro"],
                }
            ),
            grip(3, credits=6),
        )
        runner.run("Server 2")
        runner.trash()
        runner.end_turn()
        corp.score("Philotic Entanglement")
        assert len(runner.hand) == 2


class TestTheFuturePerfect:
    def test_the_corp_is_shown_what_it_bids_for_in_rnd(self):
        corp, runner = runner_turn(Corp(deck=["The Future Perfect"]))
        runner.run("R&D")
        corp.choose(0)
        assert "corp" in corp.card("The Future Perfect").known_to

    FUTURE = "The Future Perfect"

    def test_unequal_bids_keep_it_safe_for_that_access_only(self):
        for server, corp in (
            ("HQ", Corp(hand=[self.FUTURE])),
            ("R&D", Corp(deck=[self.FUTURE] * 2)),
            ("Archives", Corp(archives=[self.FUTURE])),
        ):
            corp, runner = runner_turn(corp)
            for bid, points in ((1, 0), (0, 3)):
                runner.run(server)
                corp.choose(bid)
                runner.choose(0)
                runner.finish_run()
                assert runner.points == points

    def test_installed_it_is_simply_stolen(self):
        _, runner = runner_turn(Corp(roots={"Server 1": [self.FUTURE]}))
        run_through(runner, "Server 1")
        assert runner.points == 3


class TestChairmanHiro:
    def test_he_shrinks_the_grip_until_he_is_trashed_for_two_points(self):
        corp, runner = runner_turn(
            Corp(roots={"Server 1": [rezzed("Chairman Hiro")]}), Runner(credits=6)
        )
        assert (runner.hand_size, corp.hand_size) == (3, 5)
        runner.run("Server 1")
        runner.trash()
        assert (runner.hand_size, runner.points) == (5, 2)

    def test_he_is_worth_two_out_of_rnd_too(self):
        _, runner = runner_turn(Corp(deck=["Chairman Hiro", "Tithe"]), Runner(credits=6))
        runner.run("R&D")
        runner.trash()
        assert runner.points == 2


class TestMentalHealthClinic:
    def test_it_pays_each_turn_and_the_runner_holds_one_more(self):
        corp, runner = runner_turn(Corp(roots={"Server 1": [rezzed("Mental Health Clinic")]}))
        runner.end_turn()
        assert (corp.credits, corp.hand_size, runner.hand_size) == (6, 5, 6)


class TestPsychicField:
    def test_on_access_unequal_bids_empty_the_grip(self):
        for bid, left in ((1, 0), (0, 4)):
            corp, runner = runner_turn(Corp(roots={"Server 1": ["Psychic Field"]}), grip(4))
            runner.run("Server 1")
            corp.choose(bid)
            runner.choose(0)
            assert (len(runner.hand), corp.won) == (left, None)

    def test_exposing_it_springs_it_too(self):
        peek = event(Expose(Target(1, INSTALLED)))
        corp, runner = runner_turn(
            Corp(roots={"Server 1": ["Psychic Field"]}), Runner(hand=[peek, "Corroder"])
        )
        runner.play(peek)
        corp.choose(1)
        runner.choose(0)
        assert runner.hand == []

    def test_it_does_nothing_in_hq(self):
        _, runner = runner_turn(Corp(hand=["Psychic Field"]), grip(2))
        run_through(runner, "HQ")
        assert len(runner.hand) == 2


class TestShiKyu:
    def spend_three(self, server, **corp):
        corp, runner = runner_turn(Corp(**corp), grip(4))
        runner.run(server)
        corp.choose(3)
        return corp, runner

    def test_the_runner_can_suffer_a_net_damage_per_credit(self):
        corp, runner = self.spend_three("Archives", archives=["Shi.Kyū"])
        runner.choose("Suffer")
        assert (corp.credits, len(runner.hand), runner.points) == (2, 1, 0)

    def test_or_take_it_as_minus_one_point(self):
        corp, runner = self.spend_three("HQ", hand=["Shi.Kyū"])
        runner.choose("agenda")
        assert (corp.credits, len(runner.hand), runner.points) == (2, 4, -1)

    def test_it_does_nothing_in_rnd(self):
        _, runner = runner_turn(Corp(deck=["Shi.Kyū"]))
        run_through(runner, "R&D")
        assert (runner.accessed, runner.points) == (["Shi.Kyū"], 0)


class TestTenmaLine:
    def test_a_click_swaps_two_ice(self):
        corp, _ = corp_turn(
            Corp(
                roots={"Server 1": [rezzed("Tenma Line")]},
                ice={"HQ": ["Tithe", "Ping"], "R&D": [rezzed("Palisade")]},
            )
        )
        corp.use("Tenma Line")
        corp.choose("Tithe", "Palisade")
        assert (corp.ice("HQ"), corp.ice("R&D"), corp.clicks) == (
            ["Palisade", "Ping"],
            ["Tithe"],
            2,
        )


class TestCerebralCast:
    def after_running(self, *servers):
        return after_runs_on(servers, Corp(hand=["Cerebral Cast"]), grip(2))

    def cast(self, bid):
        corp, runner = self.after_running("R&D")
        corp.play("Cerebral Cast")
        corp.choose(bid)
        runner.choose(0)
        return runner

    def test_on_unequal_bids_the_runner_picks_core_damage_or_a_tag(self):
        for pick, outcome in (("core", (4, 0)), ("tag", (5, 1))):
            runner = self.cast(1)
            runner.choose(pick)
            assert (runner.hand_size, runner.tags) == outcome

    def test_equal_bids_do_nothing(self):
        runner = self.cast(0)
        assert (runner.prompt, runner.hand_size, runner.tags) == (None, 5, 0)

    def test_it_needs_a_successful_run_last_turn(self):
        corp, _ = self.after_running()
        assert not corp.can.play("Cerebral Cast")


class TestMedicalResearchFundraiser:
    def test_the_corp_gains_eight_and_the_runner_three(self):
        corp, runner = corp_turn(Corp(hand=["Medical Research Fundraiser"]))
        corp.play("Medical Research Fundraiser")
        assert (corp.credits, runner.credits) == (10, 8)


class TestMushinNoShin:
    def plant(self, title):
        corp, runner = corp_turn(
            Corp(hand=["Mushin No Shin", "Hostile Takeover", "PAD Campaign", "Strongbox", "Tithe"])
        )
        corp.play("Mushin No Shin")
        assert corp.choices == ["Hostile Takeover", "PAD Campaign", "Strongbox"]
        corp.choose(title)
        corp.choose("new")
        assert (corp.card(title).counters("advancement"), corp.clicks) == (3, 1)
        return corp, runner

    def test_an_agenda_cannot_be_scored_until_next_turn(self):
        corp, runner = self.plant("Hostile Takeover")
        assert not corp.can.score("Hostile Takeover")
        next_turn(corp, runner)
        assert corp.can.score("Hostile Takeover")

    def test_an_asset_cannot_be_rezzed_even_in_the_runners_turn(self):
        corp, runner = self.plant("PAD Campaign")
        corp.end_turn()
        runner.run("Server 1")
        assert not corp.can.rez("PAD Campaign")
        runner.finish_run()
        runner.end_turn()
        assert corp.can.rez("PAD Campaign")


class TestPup:
    def test_each_subroutine_takes_a_credit_or_does_a_net_damage(self):
        _, runner = meet("Pup", grip(2))
        runner.accept()
        runner.decline()
        assert gets_in(runner)
        assert (runner.credits, len(runner.hand)) == (4, 1)


class TestSusanooNoMikoto:
    SUSANOO = "Susanoo-no-Mikoto"

    def test_the_runner_goes_to_archives_without_passing_it_and_cannot_jack_out(self):
        _, runner = meet(self.SUSANOO, Corp(archives=["Tithe"], ice={"Archives": ["Ping"]}))
        runner.leave_encounter()
        assert (runner.running, happened(runner, facts.IcePassed)) == ("Archives", [])
        assert not runner.can.jack_out()
        runner.finish_run()
        assert runner.accessed == ["Tithe"]

    def test_they_can_jack_out_after_another_encounter(self):
        _, runner = meet(self.SUSANOO, Corp(ice={"Archives": [rezzed("Zed 1.0")]}))
        runner.encounter("Zed 1.0")
        assert runner.can.jack_out()

    def test_a_later_subroutine_resolves_first(self):
        _, runner = meet("Marker", Corp(archives=["Tithe"], ice={"R&D": [rezzed(self.SUSANOO)]}))
        assert not gets_in(runner)

    def test_on_archives_it_is_passed(self):
        _, runner = runner_turn(Corp(archives=["Tithe"], ice={"Archives": [rezzed(self.SUSANOO)]}))
        runner.run("Archives")
        assert not runner.can.jack_out()
        assert gets_in(runner)

    def test_a_forced_encounter_has_no_pass_to_replace(self):
        corp, runner = meet("Konjin", Corp(ice={"HQ": [rezzed(self.SUSANOO)]}))
        corp.choose(1)
        runner.choose(0)
        corp.choose(self.SUSANOO)
        runner.finish_run()
        assert runner.accessed == ["Hedge Fund"]


class TestNeoTokyoGrid:
    def start(self):
        roots = {
            "Server 1": [rezzed("NeoTokyo Grid"), "Offworld Office"],
            "Server 2": ["Project Junebug"],
        }
        return corp_turn(Corp(roots=roots, ice={"Server 1": ["Pharos"]}, hand=["Seamless Launch"]))

    def test_the_first_counter_each_turn_gains_a_credit_however_it_is_placed(self):
        corp, runner = self.start()
        corp.advance("Offworld Office", 2)
        assert corp.credits == 4
        next_turn(corp, runner)
        corp.play("Seamless Launch")
        corp.choose("Offworld Office")
        assert corp.credits == 4

    def test_ice_and_other_roots_do_not_count(self):
        corp, _ = self.start()
        corp.advance("Pharos")
        corp.advance("Project Junebug")
        assert corp.credits == 3
