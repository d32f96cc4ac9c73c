from rezzed.cards.vocabulary import THIS, EndTheRun, Forfeit, Modifier, Stat, Sub, when_scored
from rezzed.testing import Corp, Runner, card, rezzed, scenario
from tests.cards.positions import grip, hit_by, next_turn, power, runner_turn_begins, viruses
from tests.cards.runs import gets_in, meet, run_through
from tests.engine.props import (
    agenda,
    asset,
    breaker,
    core,
    corp_turn,
    ice,
    meat,
    net,
    runner_turn,
)


def left_after_breaking(event, *kinds):
    """Which pieces of ice, outermost first, outlast a run that breaks every one."""
    walls, smasher = [ice(EndTheRun(), subtypes=(kind,)) for kind in kinds], breaker()
    corp, runner = runner_turn(
        Corp(ice={"HQ": [*map(rezzed, walls)]}), Runner(hand=[event], rig=[smasher])
    )
    runner.play(event)
    runner.choose("HQ")
    for _ in walls:
        runner.use(smasher, "smash")
    runner.finish_run()
    return [wall in corp.ice("HQ") for wall in walls]


class TestEdwardKim:
    def test_trashes_the_first_operation_of_the_turn_for_free(self):
        corp, runner = runner_turn(Corp(hand=["Tithe"]), Runner(identity="Edward Kim"))
        run_through(runner, "HQ", "R&D", "R&D")
        assert (corp.archives, runner.credits) == (["Hedge Fund"], 5)

    def test_one_in_archives_uses_it_up(self):
        corp, runner = runner_turn(Corp(archives=["Sprint"]), Runner(identity="Edward Kim"))
        run_through(runner, "Archives", "R&D")
        assert corp.archives == ["Sprint"]

    def test_one_in_archives_is_not_trashed_again(self):
        corp = Corp(archives=["Hedge Fund"], roots={"Server 1": [rezzed("Hostile Infrastructure")]})
        _, runner = runner_turn(corp, Runner(identity="Edward Kim", hand=["Diesel"]))
        run_through(runner, "Archives")
        assert (runner.accessed, runner.hand) == (["Hedge Fund"], ["Diesel"])


class TestMaxX:
    def test_trashes_two_and_draws_the_third(self):
        corp, runner = corp_turn(Runner(identity="MaxX", deck=["Bug", "Leech", "Torch", "Rook"]))
        corp.end_turn()
        assert (runner.heap, runner.hand) == (["Bug", "Leech"], ["Torch"])


class TestValenciaEstevez:
    def test_the_corp_starts_with_bad_publicity_and_has_not_taken_it(self):
        corp, _ = scenario(
            Corp(identity="Editorial Division", deck=["Retribution"] * 10),
            Runner(identity="Valencia Estevez"),
            turn="setup",
        )
        assert (corp.bad_publicity, len(corp.hand)) == (1, 5)
        assert corp.can.choose("Keep")


class TestAmpedUp:
    def test_gains_three_clicks_for_core_damage_that_nothing_prevents(self):
        _, runner = runner_turn(Runner(hand=["Amped Up", "Leech"], rig=["Sacrificial Clone"]))
        runner.play("Amped Up")
        assert (runner.clicks, runner.hand, runner.hand_size, runner.prompt) == (6, [], 4, None)


class TestIveHadWorse:
    def test_draws_three_and_no_more_when_played(self):
        _, runner = runner_turn(Runner(hand=["I've Had Worse"]))
        runner.play("I've Had Worse")
        assert len(runner.hand) == 3

    def test_each_copy_lost_to_net_or_meat_damage_draws_three(self):
        for damage in (net(2), meat(2)):
            runner = hit_by(damage, Runner(hand=["I've Had Worse"] * 2, heap=["I've Had Worse"]))
            assert len(runner.hand) == 6

    def test_core_damage_draws_nothing(self):
        assert hit_by(core(1), Runner(hand=["I've Had Worse"])).hand == []

    def test_is_too_late_for_a_flatline(self):
        assert hit_by(meat(2), Runner(hand=["I've Had Worse"])).hand == []


class TestItinerantProtesters:
    def test_shrinks_hq_until_a_score(self):
        corp, runner = runner_turn(
            Corp(bad_publicity=2, roots={"Server 1": [card("Offworld Office", advancement=4)]}),
            Runner(hand=["Itinerant Protesters"]),
        )
        runner.play("Itinerant Protesters")
        assert (corp.hand_size, runner.hand_size) == (3, 5)
        runner.end_turn()
        corp.score("Offworld Office")
        assert corp.hand_size == 5

    def test_the_corp_survives_a_negative_hand_size(self):
        corp, runner = runner_turn(Corp(bad_publicity=6), Runner(hand=["Itinerant Protesters"]))
        runner.play("Itinerant Protesters")
        next_turn(corp, runner)
        assert (corp.hand_size, corp.hand, runner.won, runner.is_active) == (-1, [], None, True)


class TestShowingOff:
    def test_accesses_the_bottom_card_in_that_run_alone(self):
        _, runner = runner_turn(
            Corp(deck=["Tithe", "Pharos", "Palisade"]), Runner(hand=["Showing Off"])
        )
        runner.play("Showing Off")
        runner.finish_run()
        run_through(runner, "R&D")
        assert runner.accessed == ["Palisade", "Tithe"]


class TestWantonDestruction:
    def at_hq(self):
        corp, runner = runner_turn(
            Corp(hand=["Tithe", "Pharos", "Palisade"]), Runner(hand=["Wanton Destruction"])
        )
        runner.play("Wanton Destruction")
        return corp, runner

    def test_each_click_trashes_a_random_card_facedown(self):
        corp, runner = self.at_hq()
        runner.accept()
        assert not runner.can.choose(4)
        runner.choose(2)
        assert (len(corp.archives), runner.clicks, runner.accessed) == (2, 1, [])
        assert not corp.card(corp.archives[0]).faceup

    def test_no_clicks_trash_nothing(self):
        corp, runner = self.at_hq()
        runner.accept()
        runner.choose(0)
        assert (corp.archives, runner.accessed) == ([], [])

    def test_may_breach_as_usual(self):
        _, runner = self.at_hq()
        runner.decline()
        assert len(runner.accessed) == 1


class TestDayJob:
    def test_gains_ten_for_four_clicks(self):
        _, runner = runner_turn(Runner(hand=["Day Job"]))
        runner.play("Day Job")
        assert (runner.credits, runner.clicks) == (13, 0)


class TestForked:
    def test_trashes_only_the_first_sentry(self):
        left = left_after_breaking("Forked", Sub.BARRIER, Sub.SENTRY, Sub.SENTRY)
        assert left == [True, False, True]

    def test_a_partly_broken_sentry_stays(self):
        corp, runner = runner_turn(
            Corp(ice={"HQ": [rezzed("Tithe")]}), Runner(hand=["Forked"], rig=["Garrote"])
        )
        runner.play("Forked")
        runner.choose("HQ")
        runner.use("Garrote", "break")
        runner.choose("net damage")
        runner.finish_run()
        assert corp.ice("HQ") == ["Tithe"]


class TestKnifed:
    def test_trashes_only_the_first_barrier(self):
        left = left_after_breaking("Knifed", Sub.SENTRY, Sub.BARRIER, Sub.BARRIER)
        assert left == [True, False, True]

    def test_with_ankusa_the_runner_picks_where_the_barrier_goes(self):
        for first, hq, archives in (("Knifed", [], ["Vanilla"]), ("Ankusa", ["Vanilla"], [])):
            corp, runner = runner_turn(
                Corp(ice={"R&D": [rezzed("Vanilla")]}), Runner(hand=["Knifed"], rig=["Ankusa"])
            )
            runner.play("Knifed")
            runner.choose("R&D")
            runner.use("Ankusa", "break")
            runner.choose(first)
            assert (corp.hand, corp.archives) == (hq, archives)


class TestSpooned:
    def test_trashes_only_the_first_code_gate(self):
        left = left_after_breaking("Spooned", Sub.SENTRY, Sub.CODE_GATE, Sub.CODE_GATE)
        assert left == [True, False, True]


class TestEater:
    def test_archives_turns_faceup_but_nothing_is_accessed_in_that_run(self):
        corp, runner = runner_turn(
            Corp(ice={"Archives": [rezzed("Diviner")]}, archives=["Offworld Office"]),
            Runner(rig=["Eater"]),
        )
        runner.run("Archives")
        runner.encounter("Diviner")
        runner.use("Eater", "boost")
        runner.use("Eater", "break_any")
        runner.finish_run()
        assert (corp.card("Offworld Office").faceup, runner.accessed, runner.credits) == (
            True,
            [],
            3,
        )
        run_through(runner, "R&D")
        assert runner.accessed == ["Hedge Fund"]

    def test_boosting_alone_bars_nothing(self):
        _, runner = meet("Tithe", grip(1, rig=["Eater"]))
        runner.use("Eater", "boost")
        assert gets_in(runner)


class TestGravedigger:
    def test_feeds_on_installed_corp_cards_only_and_mills_rnd(self):
        corp, runner = runner_turn(
            Corp(roots={"Server 1": ["PAD Campaign"]}), Runner(rig=["Gravedigger", "Fall Guy"])
        )
        runner.use("Fall Guy", "cash_out")
        runner.run("Server 1")
        runner.trash()
        runner.use("Gravedigger")
        assert corp.archives == ["PAD Campaign", "Hedge Fund"]
        assert (viruses(runner, "Gravedigger"), runner.clicks) == (0, 2)

    def test_feeds_on_what_the_corp_trashes_too(self):
        corp, runner = corp_turn(
            Corp(ice={"HQ": ["Tithe"]}, hand=["Palisade"]), Runner(rig=["Gravedigger"])
        )
        corp.install("Palisade", "HQ", trash=["Tithe"])
        assert viruses(runner, "Gravedigger") == 1


class TestHivemind:
    def test_another_virus_spends_its_counter(self):
        corp, runner = runner_turn(Runner(hand=["Hivemind"], rig=["Gravedigger"]))
        runner.install("Hivemind")
        runner.use("Gravedigger")
        assert corp.archives == ["Hedge Fund"]
        assert not runner.can.use("Gravedigger")

    def test_another_virus_counts_them_without_spending_them(self):
        _, runner = runner_turn(
            Runner(rig=[card("Hivemind", virus=2), card("Gorman Drip v1", virus=1)])
        )
        runner.use("Gorman Drip v1")
        assert (runner.credits, viruses(runner, "Hivemind")) == (8, 2)

    def derezzes(self, first):
        corp, runner = runner_turn(
            Corp(ice={"HQ": [rezzed("Palisade")]}),
            Runner(hand=["Tranquilizer"], rig=["Cookbook", card("Hivemind", virus=1)]),
        )
        runner.install("Tranquilizer", on="Palisade")
        runner.choose(first)
        runner.accept()
        return not corp.card("Palisade").rezzed

    def test_with_cookbook_the_order_decides_whether_tranquilizer_derezzes_at_once(self):
        assert self.derezzes("Cookbook") and not self.derezzes("Tranquilizer")


class TestProgenitor:
    def test_hosts_one_virus_and_saves_its_memory(self):
        _, runner = runner_turn(Runner(rig=["Progenitor"], hand=["Hivemind", "Corroder"]))
        assert not runner.can.install("Corroder", on="Progenitor")
        runner.install("Hivemind", on="Progenitor")
        assert runner.unused_memory == 4

    def test_a_second_takes_the_place_of_the_first(self):
        _, runner = runner_turn(
            Runner(rig=["Progenitor", card("Leech", on="Progenitor")], hand=["Hivemind"])
        )
        runner.install("Hivemind", on="Progenitor")
        assert runner.heap == ["Leech"]

    def test_keeps_one_counter_of_its_guest_through_a_purge(self):
        corp, runner = corp_turn(
            Runner(
                rig=[
                    "Progenitor",
                    card("Leech", on="Progenitor", virus=3),
                    card("Gravedigger", virus=2),
                ]
            )
        )
        corp.purge()
        assert (viruses(runner, "Leech"), viruses(runner, "Gravedigger")) == (1, 0)


class TestArchivesInterface:
    def test_removes_one_card_in_each_breach_unaccessed(self):
        corp, runner = runner_turn(
            Corp(archives=["Offworld Office"] * 2 + ["Tithe"]), Runner(rig=["Archives Interface"])
        )
        run_through(runner, "R&D")
        runner.run("Archives")
        runner.go_on()
        runner.choose("Offworld Office")
        runner.accept()
        runner.finish_run()
        assert (corp.removed, runner.points) == (["Offworld Office"], 2)
        runner.run("Archives")
        runner.accept()
        assert corp.archives == []


class TestChopBot3000:
    def begun(self):
        _, runner = runner_turn_begins(
            Corp(ice={"HQ": ["Tithe"]}), Runner(rig=["Chop Bot 3000", "Leech", "Torch"], tags=1)
        )
        assert runner.can.decline()
        runner.accept()
        assert runner.choices == ["Leech", "Torch"]
        runner.choose("Leech")
        return runner

    def test_trashes_another_card_to_draw(self):
        runner = self.begun()
        runner.choose("Draw")
        assert (runner.heap, len(runner.hand), runner.tags) == (["Leech"], 1, 1)

    def test_trashes_another_card_to_remove_a_tag(self):
        runner = self.begun()
        runner.choose("tag")
        assert (runner.hand, runner.tags) == ([], 0)

    def test_a_card_can_pay_out_before_it_is_trashed(self):
        corp, runner = corp_turn(Runner(rig=["Chop Bot 3000", "Data Folding"]))
        corp.end_turn()
        runner.choose("Data Folding")
        assert runner.credits == 6
        runner.accept()
        runner.choose("draw")
        assert (runner.heap, len(runner.hand)) == (["Data Folding"], 1)


class TestMemStrips:
    def test_has_three_memory_for_viruses_alone(self):
        _, runner = runner_turn(
            Runner(rig=["MemStrips", *["Corroder"] * 4, "Leech", "Leech"], hand=["Leech"])
        )
        runner.install("Leech")
        assert (len(runner.rig), runner.heap, runner.prompt) == (8, [], None)

    def test_another_program_needs_ordinary_memory(self):
        _, runner = runner_turn(Runner(rig=["MemStrips", *["Corroder"] * 4], hand=["Corroder"]))
        runner.install("Corroder")
        runner.choose("Corroder")
        assert runner.heap == ["Corroder"]


class TestVigil:
    def draws(self, cards, hand_size=5):
        change = asset(size=Modifier(Stat.HAND_SIZE, hand_size - 5))
        _, runner = runner_turn_begins(
            Corp(hand=["Tithe"] * cards, roots={"Server 1": [rezzed(change)]}),
            Runner(rig=["Vigil"]),
        )
        assert runner.memory_limit == 5
        return len(runner.hand)

    def test_draws_only_if_hq_is_at_its_maximum(self):
        assert (self.draws(5), self.draws(4), self.draws(5, 6), self.draws(3, 3)) == (1, 0, 0, 1)


class TestHumanFirst:
    def test_pays_the_points_of_a_steal_and_of_a_score(self):
        corp, runner = runner_turn(
            Corp(
                hand=["Offworld Office"],
                roots={"Server 1": [card("Hostile Takeover", advancement=2)]},
            ),
            Runner(rig=["Human First"]),
        )
        run_through(runner, "HQ")
        assert runner.credits == 7
        runner.end_turn()
        corp.score("Hostile Takeover")
        assert runner.credits == 8

    def test_pays_for_an_agenda_that_the_corp_has_already_forfeited(self):
        fleeting = agenda(points=2, go=when_scored(Forfeit(THIS)))
        corp, runner = corp_turn(
            Corp(roots={"Server 1": [card(fleeting, advancement=1)]}), Runner(rig=["Human First"])
        )
        corp.score(fleeting)
        assert (corp.points, runner.credits) == (0, 7)


class TestInvestigativeJournalism:
    def test_is_installed_only_if_there_is_bad_publicity(self):
        for amount in (0, 1):
            _, runner = runner_turn(
                Corp(bad_publicity=amount), Runner(hand=["Investigative Journalism"])
            )
            assert runner.can.install("Investigative Journalism") == bool(amount)

    def test_gives_bad_publicity_for_four_clicks(self):
        corp, runner = runner_turn(Runner(rig=["Investigative Journalism"]))
        runner.use("Investigative Journalism")
        assert (corp.bad_publicity, runner.clicks, runner.rig) == (1, 0, [])


class TestSacrificialClone:
    def test_prevents_everything_at_the_price_of_all_but_programs_and_virtual_resources(self):
        rig = ["Sacrificial Clone", "Vigil", "Human First", "Grifter", "Leech"]
        runner = hit_by(core(9), Runner(rig=rig, hand=["Torch", "Data Folding"], tags=3))
        runner.use("Sacrificial Clone")
        assert (runner.rig, runner.hand) == (["Grifter", "Leech"], [])
        assert (runner.credits, runner.tags, runner.hand_size) == (0, 0, 5)


class TestStimDealer:
    def test_gives_a_click_twice_and_then_core_damage_that_nothing_prevents(self):
        corp, runner = runner_turn(grip(2, rig=["Stim Dealer", "Sacrificial Clone"]))
        turns = []
        for _ in range(3):
            next_turn(corp, runner)
            turns.append((runner.clicks, power(runner, "Stim Dealer"), runner.hand_size))
        assert turns == [(5, 1, 5), (5, 2, 5), (4, 0, 4)]

    def test_the_runner_can_draw_before_the_damage(self):
        rig = [card("Stim Dealer", power=2), card("Earthrise Hotel", power=3)]
        corp, runner = corp_turn(Runner(rig=rig))
        corp.end_turn()
        runner.choose("Earthrise Hotel")
        assert (corp.won, len(runner.hand), runner.hand_size) == (None, 1, 4)

    def test_no_order_is_asked_for_the_click(self):
        corp, runner = corp_turn(Runner(rig=["Stim Dealer", card("Earthrise Hotel", power=3)]))
        corp.end_turn()
        assert (runner.prompt, runner.clicks) == (None, 5)


class TestVirusBreedingGround:
    def test_breeds_a_counter_and_moves_it_to_a_card_that_has_one(self):
        rig = [
            "Virus Breeding Ground",
            card("Leech", virus=1),
            card("Hemorrhage", virus=1),
            "Gravedigger",
        ]
        corp, runner = corp_turn(Runner(rig=rig))
        corp.end_turn()
        runner.use("Virus Breeding Ground")
        assert runner.choices == ["Hemorrhage", "Leech"]
        runner.choose("Leech")
        assert (
            viruses(runner, "Leech"),
            viruses(runner, "Virus Breeding Ground"),
            runner.clicks,
        ) == (2, 0, 3)

    def test_hiveminds_counters_make_another_virus_eligible(self):
        rig = [
            card("Virus Breeding Ground", virus=1),
            card("Hivemind", virus=1),
            "Gravedigger",
            "Torch",
        ]
        _, runner = runner_turn(Runner(rig=rig))
        runner.use("Virus Breeding Ground")
        assert runner.choices == ["Gravedigger", "Hivemind"]
