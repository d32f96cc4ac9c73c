from rezzed.table.stops import something_matters
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, next_turn
from tests.cards.runs import END, gets_in, meet, run_through
from tests.engine.props import corp_turn, log, referee_of, runner_turn

PEDDLER = "Street Peddler"
ASTRO = "AstroScript Pilot Program"


def has_a_beat(player):
    return something_matters(referee_of(player).game, player.side)


class TestClot:
    def test_delays_a_new_agenda_until_the_next_turn(self):
        corp, runner = corp_turn(Corp(hand=["Hostile Takeover"]), Runner(rig=["Clot"]))
        corp.install("Hostile Takeover", "new")
        corp.advance("Hostile Takeover", 2)
        assert not corp.can.score("Hostile Takeover")
        next_turn(corp, runner)
        assert corp.can.score("Hostile Takeover")

    def test_a_purge_trashes_it(self):
        corp, runner = corp_turn(Runner(rig=["Clot"]))
        corp.purge()
        assert runner.heap == ["Clot"]

    def test_must_arrive_before_the_last_advancement(self):
        corp, runner = corp_turn(
            Corp(hand=["Hostile Takeover"]), Runner(rig=["Clone Chip"], heap=["Clot"])
        )
        corp.install("Hostile Takeover", "new")
        corp.advance("Hostile Takeover")
        assert runner.can.use("Clone Chip")
        runner.use("Clone Chip")
        corp.advance("Hostile Takeover")
        assert not corp.can.score("Hostile Takeover")

    def test_has_to_come_two_counters_early_against_trick_of_light(self):
        for is_early in (True, False):
            corp, runner = corp_turn(
                Corp(hand=[ASTRO, "Trick of Light"], ice={"HQ": [card("Ice Wall", advancement=2)]}),
                Runner(rig=["Clone Chip"], heap=["Clot"]),
            )
            corp.install(ASTRO, "new")
            corp.advance(ASTRO)
            if is_early:
                runner.use("Clone Chip")
            corp.play("Trick of Light")
            while corp.prompt:
                corp.choose(next(each for each in (ASTRO, "Ice Wall", "2") if each in corp.choices))
            assert corp.card(ASTRO).counters("advancement") == 3
            assert corp.can.score(ASTRO) is not is_early


class TestPaigePiper:
    def test_moves_some_copies_of_the_first_install_to_the_heap(self):
        _, runner = runner_turn(
            Runner(
                rig=["Paige Piper"],
                hand=["Cache", "Leech"],
                deck=["Cache", "Leech", "Cache", "Cache"],
            )
        )
        runner.install("Cache")
        runner.accept()
        assert runner.choices == ["Cache"] * 3
        runner.choose("Cache", "Cache")
        runner.install("Leech")
        assert (runner.heap, runner.prompt) == (["Cache"] * 2, None)

    def test_counts_her_own_install_and_may_be_declined(self):
        _, runner = runner_turn(Runner(hand=["Paige Piper"], deck=["Paige Piper"]))
        runner.install("Paige Piper")
        runner.decline()
        assert runner.deck == ["Paige Piper"]

    def test_counts_an_install_before_hers(self):
        _, runner = runner_turn(Runner(hand=["Cache", "Paige Piper"]))
        runner.install("Cache")
        runner.install("Paige Piper")
        assert runner.prompt is None

    def test_a_facedown_install_has_no_copies_and_is_still_the_first(self):
        _, runner = runner_turn(
            Runner(rig=["Paige Piper", "Hunting Grounds"], hand=["Cache"], deck=["Cache"] * 5)
        )
        runner.use("Hunting Grounds", "spawn")
        assert runner.prompt is None
        runner.install("Cache")
        assert (runner.prompt, runner.deck) == (None, ["Cache"] * 2)


class TestAdjustedChronotype:
    def test_gives_back_the_first_lost_click(self):
        _, runner = meet("Enigma", Runner(rig=["Adjusted Chronotype"]))
        runner.finish_run()
        assert runner.clicks == 3
        run_through(runner, "R&D")
        assert runner.clicks == 1

    def test_a_click_lost_to_a_bioroid_does_not_count(self):
        _, runner = meet(
            "Eli 1.0", Corp(ice={"HQ": [rezzed("Enigma")]}), Runner(rig=["Adjusted Chronotype"])
        )
        runner.use("Eli 1.0")
        runner.finish_run()
        assert runner.clicks == 2
        run_through(runner, "HQ")
        assert runner.clicks == 1


class TestHacktivistMeeting:
    def in_session(self, hand):
        corp, runner = runner_turn(
            Corp(hand=hand, ice={"R&D": ["Ice Wall"]}, roots={"Server 1": ["PAD Campaign"]}),
            Runner(hand=["Hacktivist Meeting"]),
        )
        runner.play("Hacktivist Meeting")
        runner.run("R&D")
        return corp

    def test_rezzing_an_asset_costs_a_card(self):
        corp = self.in_session(["Enigma"])
        corp.rez("PAD Campaign")
        assert (corp.archives, corp.credits) == (["Enigma"], 3)

    def test_with_an_empty_hq_only_ice_can_be_rezzed(self):
        corp = self.in_session([])
        assert not corp.can.rez("PAD Campaign")
        assert corp.can.rez("Ice Wall")


class TestOffCampusApartment:
    def test_draws_for_each_connection_installed_on_it(self):
        flat = "Off-Campus Apartment"
        _, runner = runner_turn(
            Runner(rig=[flat], hand=["Decoy", "Fall Guy", "Kati Jones", "Fester"], credits=9)
        )
        assert not runner.can.install("Fester", on=flat)
        runner.install("Decoy", on=flat)
        runner.install("Fall Guy", on=flat)
        runner.install("Kati Jones")
        assert runner.hand.count("Sure Gamble") == 2


class TestImmolationScript:
    def played(self, archives, *wall):
        corp, runner = runner_turn(
            Corp(archives=archives, ice={"HQ": wall}), Runner(hand=["Immolation Script"])
        )
        runner.play("Immolation Script")
        return corp, runner

    def test_trashes_one_rezzed_copy_in_place_of_an_access(self):
        corp, runner = self.played(
            ["Enigma", "Ice Wall"], rezzed("Enigma"), "Enigma", rezzed("Ice Wall")
        )
        runner.choose("Enigma")
        runner.accept()
        runner.finish_run()
        assert (corp.ice("HQ"), corp.card("Enigma").rezzed) == (["Enigma", "Ice Wall"], False)
        assert sorted(runner.accessed) == ["Enigma", "Ice Wall"]

    def test_may_be_declined(self):
        corp, runner = self.played(["Enigma"], rezzed("Enigma"))
        runner.decline()
        assert (corp.ice("HQ"), runner.accessed) == (["Enigma"], ["Enigma"])

    def test_offers_nothing_for_an_unrezzed_copy(self):
        corp, runner = self.played(["Enigma"], "Enigma")
        runner.finish_run()
        assert corp.ice("HQ") == ["Enigma"]


class TestSkulljack:
    def test_costs_a_core_damage_and_lowers_trash_costs(self):
        _, runner = runner_turn(Corp(deck=["PAD Campaign"]), Runner(hand=["Skulljack", "Diesel"]))
        runner.install("Skulljack")
        runner.run("R&D")
        runner.trash()
        assert (runner.credits, runner.hand_size, runner.heap) == (0, 4, ["Diesel"])


class TestTurntable:
    def steal(self, stolen, *scored, runner_has=(), **more):
        corp, runner = runner_turn(
            Corp(roots={"Server 1": [stolen]}, score_area=scored, **more),
            Runner(rig=["Turntable"], score_area=runner_has),
        )
        runner.run("Server 1")
        runner.steal()
        return corp, runner

    def swap(self, stolen, scored, **more):
        corp, runner = self.steal(stolen, scored, **more)
        runner.accept()
        return corp, runner

    def test_trades_the_agenda_just_stolen_for_any_that_the_corp_has(self):
        scored = ["Breaking News", "Offworld Office"]
        corp, runner = self.steal("Hostile Takeover", *scored, runner_has=[ASTRO])
        runner.accept()
        assert runner.choices == scored
        runner.choose("Offworld Office")
        assert runner.score_area == [ASTRO, "Offworld Office"]
        assert (corp.points, runner.points, runner.memory_limit) == (2, 4, 5)

    def test_may_be_declined_and_is_not_offered_with_nothing_scored(self):
        _, runner = self.steal("Hostile Takeover", "Offworld Office")
        runner.decline()
        assert runner.score_area == ["Hostile Takeover"]
        assert self.steal("Hostile Takeover")[1].prompt is None

    def test_mandatory_upgrades_stops_and_starts_with_the_corps_score_area(self):
        for pair, clicks in (
            ((ASTRO, "Mandatory Upgrades"), 3),
            (("Mandatory Upgrades", ASTRO), 4),
        ):
            corp, runner = self.swap(*pair)
            runner.end_turn()
            assert corp.clicks == clicks
            corp.end_turn()
            assert runner.clicks == 4

    def test_rebranding_team_stops_and_starts(self):
        for pair, applies in (
            ((ASTRO, "Rebranding Team"), False),
            (("Rebranding Team", ASTRO), True),
        ):
            corp, runner = self.steal(*pair, hand=["Spin Doctor"])
            assert ("advertisement" in corp.card("Spin Doctor").subtypes) is not applies
            runner.accept()
            assert ("advertisement" in corp.card("Spin Doctor").subtypes) is applies

    def test_superior_cyberwalls_stops_and_starts_but_pays_nothing(self):
        walls = "Superior Cyberwalls"
        for pair, before, after in (((ASTRO, walls), 5, 4), ((walls, ASTRO), 4, 5)):
            corp, runner = self.steal(*pair, ice={"HQ": [rezzed("Eli 1.0")]})
            assert corp.card("Eli 1.0").strength == before
            runner.accept()
            assert (corp.card("Eli 1.0").strength, corp.credits) == (after, 5)

    def test_an_agenda_handed_to_the_corp_is_not_scored(self):
        for title in ("Hostile Takeover", ASTRO, "Breaking News"):
            corp, runner = self.swap(title, "Offworld Office")
            assert (corp.score_area, corp.card(title).counters("agenda")) == ([title], 0)
            assert (corp.credits, corp.bad_publicity, runner.tags) == (5, 0, 0)

    def test_an_agenda_taken_from_the_corp_is_neither_scored_nor_stolen(self):
        for title in ("Hostile Takeover", "Breaking News", "Tomorrowʼs Headline"):
            corp, runner = self.swap("Offworld Office", title)
            assert (runner.score_area, runner.prompt) == ([title], None)
            assert (runner.credits, corp.credits, runner.tags) == (5, 5, 0)

    def test_counters_go_along_but_nobody_can_use_them(self):
        corp, runner = self.swap("Breaking News", card(ASTRO, agenda=1), ice={"HQ": ["Pharos"]})
        assert runner.card(ASTRO).counters("agenda") == 1
        assert not runner.can.use(ASTRO)
        runner.end_turn()
        assert not corp.can.use(ASTRO)

    def test_a_winning_steal_comes_first_and_a_swap_can_win_for_either_side(self):
        takeover = "Government Takeover"
        assert self.steal("Breaking News", ASTRO, runner_has=[takeover])[1].won
        assert self.swap("Breaking News", takeover, runner_has=["Hostile Takeover"])[1].won
        corp, runner = self.steal(takeover, "Breaking News", "Hostile Takeover")
        runner.accept()
        runner.choose("Breaking News")
        assert corp.won

    def test_breaking_news_taken_on_the_turn_it_was_scored_leaves_its_tags(self):
        corp, runner = corp_turn(
            Corp(hand=[ASTRO], roots={"Server 1": [card("Breaking News", advancement=2)]}),
            Runner(rig=["Turntable", "Gang Sign"]),
        )
        corp.score("Breaking News")
        runner.steal()
        runner.accept()
        corp.end_turn()
        assert (runner.score_area, runner.tags) == (["Breaking News"], 2)

    def test_project_vacheron_arrives_with_its_counters(self):
        _, runner = self.swap("Breaking News", "Project Vacheron")
        assert (runner.card("Project Vacheron").counters("agenda"), runner.points) == (4, 0)

    def test_the_stolen_agendas_own_trigger_survives_the_swap(self):
        _, runner = self.swap("Tomorrowʼs Headline", ASTRO)
        assert runner.tags == 1


class TestChromeParlor:
    def test_prevents_the_damage_of_cybernetics(self):
        _, runner = runner_turn(Runner(rig=["Chrome Parlor"], hand=["Skulljack", "Titanium Ribs"]))
        runner.install("Skulljack")
        runner.install("Titanium Ribs")
        assert (runner.heap, runner.hand_size, len(runner.rig)) == ([], 5, 3)

    def test_prevents_no_other_damage(self):
        _, runner = runner_turn(Runner(rig=["Chrome Parlor"], hand=["Amped Up", "Diesel"]))
        runner.play("Amped Up")
        assert runner.hand_size == 4
        _, runner = meet("Neural Katana", grip(3, rig=["Chrome Parlor"]))
        runner.leave_encounter()
        assert runner.hand == []


class TestFaust:
    def test_pays_in_cards(self):
        _, runner = meet("Eli 1.0", Runner(rig=["Faust"], hand=["Diesel", "Cache"]))
        assert not runner.can.use("Faust", "break")
        runner.use("Faust", "boost")
        runner.choose("Cache")
        runner.use("Faust", "break")
        assert (runner.unbroken, runner.heap, runner.credits) == ([END], ["Cache", "Diesel"], 5)
        assert not runner.can.use("Faust", "break")


class TestStreetPeddler:
    def stock(self, *deck, corp=None, **more):
        corp, runner = runner_turn(corp or Corp(), Runner(hand=[PEDDLER], deck=deck, **more))
        runner.install(PEDDLER)
        return corp, runner

    def test_holds_three_uninstalled_cards_that_only_the_runner_sees(self):
        corp, runner = self.stock("Corroder", "Sure Gamble", "Desperado", "Cloak")
        held = runner.card("Corroder")
        assert (held.host, held.installed, held.known_to) == (PEDDLER, False, {"runner"})
        assert (runner.deck, runner.rig, runner.unused_memory) == (["Cloak"], [PEDDLER], 4)
        assert "Corroder" not in " ".join(log(corp))

    def test_installs_one_that_is_affordable_for_a_credit_less_and_the_rest_are_lost(self):
        _, runner = self.stock("Corroder", "Femme Fatale", "Desperado", credits=2)
        runner.use(PEDDLER)
        assert runner.choices == ["Corroder", "Desperado"]
        runner.choose("Desperado")
        assert (runner.rig, runner.credits, runner.clicks) == (["Desperado"], 0, 3)
        assert sorted(runner.heap) == ["Corroder", "Femme Fatale", PEDDLER]
        assert (runner.memory_limit, runner.card("Desperado").host) == (5, None)

    def test_works_in_an_encounter_and_from_a_short_stack(self):
        _, runner = self.stock(
            "Corroder", "Sure Gamble", corp=Corp(ice={"HQ": [rezzed("Palisade")]})
        )
        runner.run("HQ")
        runner.encounter("Palisade")
        runner.use(PEDDLER)
        runner.choose("Corroder")
        runner.use("Corroder", "break")
        assert (runner.unbroken, runner.credits) == ([], 3)

    def test_with_only_events_it_installs_nothing(self):
        _, runner = self.stock("Sure Gamble", "Overclock")
        runner.use(PEDDLER)
        runner.choose()
        assert (runner.rig, len(runner.heap), runner.credits) == ([], 3, 5)

    def test_one_peddler_can_install_another(self):
        _, runner = self.stock(PEDDLER, "Overclock", "Overclock", "Corroder")
        runner.use(PEDDLER)
        runner.choose(PEDDLER)
        assert (runner.card("Corroder").host, len(runner.heap), runner.credits) == (PEDDLER, 3, 5)

    def test_the_stock_goes_faceup_to_the_heap_if_the_corp_trashes_it(self):
        corp, runner = self.stock("Rolodex", "Overclock", "Overclock", "Cloak", tags=1)
        runner.end_turn()
        corp.trash_resource(PEDDLER)
        assert (len(runner.heap), runner.deck) == (4, ["Cloak"])
        assert runner.card("Rolodex").known_to == {"corp", "runner"}

    def test_its_stock_is_not_from_the_grip_for_bazaar(self):
        _, runner = runner_turn(
            Runner(hand=[PEDDLER, "Clone Chip"], deck=["Clone Chip"], rig=["Bazaar"])
        )
        runner.install(PEDDLER)
        runner.use(PEDDLER)
        runner.choose("Clone Chip")
        assert (runner.prompt, runner.hand) == (None, ["Clone Chip"])

    def before_a_score(self, *deck):
        corp, runner = runner_turn(
            Corp(hand=["Hostile Takeover"]), Runner(hand=[PEDDLER], deck=list(deck))
        )
        runner.install(PEDDLER)
        runner.end_turn()
        assert not has_a_beat(runner)
        corp.install("Hostile Takeover", "new")
        assert has_a_beat(runner) == bool(deck)  # Shipment from SanSan could finish it.
        corp.advance("Hostile Takeover")
        return corp, runner

    def test_gets_a_beat_in_time_for_clot(self):
        corp, runner = self.before_a_score("Clot")
        assert has_a_beat(runner)
        runner.use(PEDDLER)
        runner.choose("Clot")
        corp.advance("Hostile Takeover")
        assert not corp.can.score("Hostile Takeover")

    def test_the_beat_needs_a_stock_and_does_not_tell_what_it_is(self):
        assert has_a_beat(self.before_a_score("Sure Gamble")[1])
        assert not has_a_beat(self.before_a_score()[1])


class TestTrope:
    def test_recycles_a_card_for_each_counter(self):
        corp, runner = corp_turn(
            Runner(rig=[card("Trope", power=1)], heap=["Diesel", "Cache", "Mimic"], deck=[])
        )
        corp.end_turn()
        runner.use("Trope")
        assert not runner.can.choose("Diesel")
        runner.choose("Diesel", "Mimic")
        assert (sorted(runner.deck), runner.removed, runner.clicks) == (
            ["Diesel", "Mimic"],
            ["Trope"],
            3,
        )


class TestSpoilers:
    def test_the_card_is_trashed_after_the_corps_own_abilities(self):
        corp, _ = corp_turn(
            Corp(
                roots={"Server 1": [card("Longevity Serum", advancement=3)]},
                deck=["Enigma"],
                archives=["Tithe"],
            ),
            Runner(rig=["Spoilers"]),
        )
        corp.score("Longevity Serum")
        assert corp.choices == ["Tithe"]
        corp.choose()
        assert (sorted(corp.archives), corp.card("Enigma").faceup) == (["Enigma", "Tithe"], False)

    def test_a_steal_does_not_count(self):
        corp, runner = runner_turn(Corp(hand=["Hostile Takeover"]), Runner(rig=["Spoilers"]))
        runner.run("HQ")
        runner.steal()
        assert corp.archives == []


class TestPowerToThePeople:
    def test_an_agenda_in_rnd_is_shown_for_it(self):
        corp, runner = runner_turn(
            Corp(deck=["NAPD Contract"]), Runner(hand=["Power to the People"])
        )
        runner.play("Power to the People")
        runner.run("R&D")
        runner.leave()
        assert (runner.credits, corp.card("NAPD Contract").known_to) == (12, {"corp", "runner"})

    def test_pays_at_the_first_agenda_accessed_before_it_is_stolen(self):
        _, runner = runner_turn(
            Corp(hand=["Hostile Takeover"] * 2), Runner(hand=["Power to the People"])
        )
        runner.play("Power to the People")
        run_through(runner, "R&D")
        assert runner.credits == 5
        for _ in range(2):
            runner.run("HQ")
            runner.go_on()
            assert runner.credits == 12
            runner.steal()

    def test_lapses_with_the_turn(self):
        corp, runner = runner_turn(
            Corp(archives=["Hostile Takeover"]), Runner(hand=["Power to the People"])
        )
        runner.play("Power to the People")
        next_turn(corp, runner)
        runner.run("Archives")
        runner.steal()
        assert runner.credits == 5

    def test_must_be_the_first_click(self):
        _, runner = runner_turn(Runner(hand=["Power to the People"]))
        runner.take_credit()
        assert not runner.can.play("Power to the People")

    def test_pays_for_an_agenda_that_film_critic_takes(self):
        _, runner = runner_turn(
            Corp(deck=[ASTRO]), Runner(hand=["Power to the People"], rig=["Film Critic"])
        )
        runner.play("Power to the People")
        runner.run("R&D")
        runner.accept()
        assert (runner.card(ASTRO).host, runner.credits) == ("Film Critic", 12)


class TestSurfer:
    def test_rides_a_barrier_inward_past_other_ice(self):
        corp, runner = meet(
            "Ice Wall",
            Corp(ice={"R&D": [rezzed("Enigma"), rezzed("Quandary")]}),
            Runner(rig=["Surfer", "Corroder"]),
        )
        runner.use("Surfer")
        runner.use("Surfer")
        assert runner.choices == ["Enigma", "Quandary"]
        runner.choose("Quandary")
        assert (corp.ice("R&D"), runner.encountering) == (
            ["Enigma", "Quandary", "Ice Wall"],
            "Ice Wall",
        )
        runner.use("Corroder", "break")
        assert gets_in(runner)
        assert runner.credits == 0

    def test_needs_a_barrier_with_a_neighbor(self):
        _, runner = meet("Enigma", Corp(ice={"R&D": ["Tithe"]}), Runner(rig=["Surfer"]))
        assert not runner.can.use("Surfer")
        _, runner = meet("Ice Wall", Corp(ice={"HQ": ["Tithe"]}), Runner(rig=["Surfer"]))
        assert not runner.can.use("Surfer")


class TestDDoS:
    def test_keeps_each_runs_outermost_ice_unrezzed_this_turn(self):
        corp, runner = runner_turn(
            Corp(ice={"R&D": ["Enigma", "Ice Wall"], "HQ": ["Quandary"]}), Runner(rig=["DDoS"])
        )
        runner.use("DDoS")
        runner.run("R&D")
        assert not corp.can.rez("Enigma")
        assert corp.can.rez("Ice Wall")
        runner.finish_run()
        runner.run("HQ")
        assert not corp.can.rez("Quandary")
        runner.finish_run()
        next_turn(corp, runner)
        runner.run("HQ")
        assert corp.can.rez("Quandary")

    def test_does_not_apply_outside_a_run(self):
        corp, runner = runner_turn(
            Corp(ice={"R&D": ["Enigma"]}), Runner(rig=["DDoS"], hand=["Forged Activation Orders"])
        )
        runner.use("DDoS")
        runner.play("Forged Activation Orders")
        assert corp.choices == ["Enigma"]
