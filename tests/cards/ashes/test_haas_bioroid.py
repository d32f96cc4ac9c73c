from rezzed.cards.vocabulary import ENCOUNTERED, Break, Sub, Trash
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, score
from tests.cards.runs import END, after_runs_on, gets_in, meet, run_through
from tests.engine.props import corp_turn, free, gains, log, resource, runner_identity, runner_turn

VACHERON = "Project Vacheron"
DECK = ["Pharos", "Hedge Fund", "Offworld Office", "Archer", "PAD Campaign", "Ping"]


def two_actions_in(runner=None, **corp):
    corp, runner = corp_turn(Corp(identity="MirrorMorph", **corp), runner)
    corp.take_credit()
    corp.draw()
    return corp, runner


class TestMirrorMorph:
    def test_three_different_actions_earn_a_free_fourth_of_another_kind(self):
        corp, _ = two_actions_in(hand=["Tithe", "Palisade"])
        corp.install("Tithe", "HQ")
        assert not corp.can.take_credit()
        assert not corp.can.draw()
        assert not corp.can.install("Palisade", "R&D")
        corp.play("Hedge Fund")
        assert (corp.credits, corp.clicks, corp.prompt) == (10, 0, None)

    def test_or_a_credit_and_then_the_next_action_costs_its_click(self):
        corp, _ = two_actions_in(hand=["Tithe"], clicks=4)
        corp.install("Tithe", "HQ")
        corp.choose("instead")
        assert (corp.credits, corp.clicks) == (7, 1)
        corp.play("Hedge Fund")
        assert (corp.clicks, corp.prompt) == (0, None)

    def test_two_different_operations_are_the_same_action(self):
        corp, _ = corp_turn(
            Corp(identity="MirrorMorph", hand=["Hedge Fund", "Hansei Review"], clicks=4)
        )
        corp.play("Hedge Fund")
        corp.play("Hansei Review")
        corp.draw()
        assert corp.prompt is None
        corp.take_credit()
        assert corp.prompt is None

    def test_the_same_ability_on_two_cards_is_two_actions(self):
        regolith = rezzed("Regolith Mining License", credit=15)
        corp, _ = corp_turn(
            Corp(identity="MirrorMorph", roots={"Server 1": [regolith], "Server 2": [regolith]})
        )
        first, second = (corp.card(regolith.title, f"Server {n}") for n in (1, 2))
        corp.use(first)
        corp.draw()
        corp.take_credit()
        assert not corp.can.use(first)
        corp.use(second)
        assert corp.credits == 12

    def test_takes_only_one_click_off_a_bigger_action(self):
        corp, _ = two_actions_in(hand=["Tithe", "Interns"], archives=["Palisade"])
        corp.install("Tithe", "HQ")
        assert not corp.can.play("Interns")
        corp, _ = two_actions_in(Runner(rig=[card("Leech", virus=1)]), hand=["Tithe"], clicks=5)
        corp.install("Tithe", "HQ")
        corp.purge()
        assert (corp.clicks, corp.card("Leech").counters("virus")) == (0, 0)

    def test_after_a_terminal_operation_only_the_credit_is_left(self):
        corp, runner = two_actions_in(Runner(rig=["Fall Guy"]), hand=["MCA Informant", "Tithe"])
        corp.play("MCA Informant")
        assert not corp.can.install("Tithe", "HQ")
        corp.accept()
        assert (corp.credits, runner.is_active) == (3, True)

    def test_ignores_the_runners_actions(self):
        corp, runner = runner_turn(Corp(identity="MirrorMorph"))
        runner.take_credit()
        runner.draw()
        runner.play("Sure Gamble")
        assert (corp.prompt, corp.credits) == (None, 5)


def steal_vacheron(server="HQ", runner=None, **corp):
    corp, runner = runner_turn(Corp(**corp), runner)
    runner.run(server)
    runner.steal()
    return corp, runner


class TestProjectVacheron:
    def test_is_worth_nothing_to_the_runner_until_their_fourth_turn_begins(self):
        corp, runner = steal_vacheron(
            roots={"Server 1": [VACHERON]},
            server="Server 1",
            runner=Runner(score_area=["Offworld Office"] * 2),
        )
        for left in (4, 3, 2, 1):
            runner.end_turn()
            assert (runner.card(VACHERON).counters("agenda"), runner.points) == (left, 4)
            corp.end_turn()
        assert (runner.points, runner.won) == (7, "agenda_points")

    def test_gets_its_counters_from_hq_and_rnd_too(self):
        for _, runner in (steal_vacheron(hand=[VACHERON]), steal_vacheron("R&D", deck=[VACHERON])):
            assert (runner.card(VACHERON).counters("agenda"), runner.points) == (4, 0)

    def test_is_worth_three_at_once_from_archives(self):
        _, runner = steal_vacheron("Archives", archives=[VACHERON])
        assert (runner.card(VACHERON).counters("agenda"), runner.points) == (0, 3)

    def test_is_plain_when_scored(self):
        corp, _ = corp_turn(Corp(roots={"Server 1": [card(VACHERON, advancement=5)]}))
        corp.score(VACHERON)
        assert (corp.card(VACHERON).counters("agenda"), corp.points) == (0, 3)

    def test_gets_its_counters_when_swapped_to_the_runner(self):
        corp, runner = corp_turn(
            Corp(score_area=[VACHERON], hand=["Exchange of Information"]),
            Runner(score_area=["Offworld Office"], tags=1),
        )
        corp.play("Exchange of Information")
        assert (corp.points, runner.points, corp.card(VACHERON).counters("agenda")) == (2, 0, 4)

    def test_swapped_back_it_counts_in_full_and_keeps_its_counters(self):
        corp, _ = corp_turn(
            Corp(score_area=["Offworld Office"], hand=["Exchange of Information"]),
            Runner(score_area=[card(VACHERON, agenda=3)], tags=1),
        )
        corp.play("Exchange of Information")
        corp.end_turn()
        assert (corp.points, corp.card(VACHERON).counters("agenda")) == (3, 3)

    def test_film_critic_does_not_get_round_it_even_for_a_copy_found_in_archives(self):
        _, runner = runner_turn(Corp(archives=[VACHERON]), Runner(rig=["Film Critic"]))
        runner.run("Archives")
        runner.accept()
        runner.finish_run()
        runner.use("Film Critic")
        assert (runner.score_area, runner.points) == ([VACHERON], 0)


def trashed_by_the_runner(placed, **corp):
    corp = Corp(**{"roots": {"Server 1": [placed]}, **corp})
    corp, runner = runner_turn(corp)
    runner.run("Server 1")
    runner.trash()
    return corp, runner


class TestArchitectDeploymentTest:
    AGENDA = "Architect Deployment Test"

    def scored(self, deck=DECK, **corp):
        return score(self.AGENDA, 4, Corp(deck=deck, credits=0, **corp))[0]

    def test_installs_and_rezzes_one_of_the_top_five_for_free_and_leaves_the_rest_in_order(self):
        corp = self.scored(ice={"HQ": ["Tithe"]})
        assert corp.choices == ["Archer", "Offworld Office", "PAD Campaign", "Pharos"]
        corp.choose("Pharos")
        corp.choose("HQ")
        corp.choose()
        assert (corp.ice("HQ"), corp.card("Pharos").rezzed) == (["Pharos", "Tithe"], True)
        assert (corp.deck, corp.prompt) == (DECK[1:], None)

    def test_additional_costs_are_ignored_too(self):
        corp = self.scored()
        corp.choose("Archer")
        corp.choose("HQ")
        assert (corp.card("Archer").rezzed, corp.points) == (True, 2)

    def test_an_agenda_goes_in_unrezzed_and_is_revealed(self):
        corp = self.scored()
        corp.choose("Offworld Office")
        corp.choose("new")
        office = corp.card("Offworld Office")
        assert (office.installed, office.faceup) == (True, False)
        assert office.known_to == {"corp", "runner"}

    def test_may_install_nothing_and_only_the_corp_has_seen_the_cards(self):
        corp = self.scored()
        corp.choose()
        assert corp.deck == DECK
        assert [corp.card(each).known_to for each in DECK] == [{"corp"}] * 5 + [set()]

    def test_tranquility_home_grid_is_rezzed_too_late_to_see_its_own_install(self):
        corp = self.scored(["Tranquility Home Grid"])
        corp.choose("Tranquility Home Grid")
        corp.choose("new")
        assert corp.card("Tranquility Home Grid").rezzed
        assert (corp.prompt, corp.credits) == (None, 0)


class TestCalvinB4L3Y:
    CALVIN = "Calvin B4L3Y"

    def test_a_click_draws_two_once_per_turn(self):
        corp, runner = corp_turn(Corp(roots={"Server 1": [rezzed(self.CALVIN)]}))
        corp.use(self.CALVIN)
        assert (len(corp.hand), corp.clicks) == (2, 2)
        assert not corp.can.use(self.CALVIN)
        corp.end_turn()
        runner.end_turn()
        assert corp.can.use(self.CALVIN)

    def test_may_draw_two_when_the_runner_trashes_it(self):
        for answer, drawn in (("yes", 2), ("no", 0)):
            corp, _ = trashed_by_the_runner(rezzed(self.CALVIN))
            corp.choose(answer)
            assert len(corp.hand) == drawn

    def test_not_if_it_was_unrezzed(self):
        corp, runner = trashed_by_the_runner(self.CALVIN)
        assert (corp.prompt, corp.hand, runner.running) == (None, [], None)

    def test_not_if_it_was_in_hq(self):
        corp, runner = runner_turn(Corp(hand=[self.CALVIN]))
        runner.run("HQ")
        runner.trash()
        assert (corp.prompt, corp.hand) == (None, [])

    def test_not_if_the_corp_trashes_it(self):
        corp, _ = corp_turn(Corp(hand=["PAD Campaign"], roots={"Server 1": [rezzed(self.CALVIN)]}))
        corp.install("PAD Campaign", "Server 1")
        assert (corp.archives, corp.prompt, corp.hand) == ([self.CALVIN], None, [])


class TestNanoetchingMatrix:
    MATRIX = "Nanoetching Matrix"

    def test_a_click_gains_two_once_per_turn(self):
        corp, _ = corp_turn(Corp(roots={"Server 1": [rezzed(self.MATRIX)]}))
        corp.use(self.MATRIX)
        assert (corp.credits, corp.clicks) == (7, 2)
        assert not corp.can.use(self.MATRIX)

    def test_may_gain_two_when_the_runner_trashes_it(self):
        for answer, credits in (("yes", 7), ("no", 5)):
            corp, _ = trashed_by_the_runner(rezzed(self.MATRIX))
            corp.choose(answer)
            assert corp.credits == credits

    def test_not_if_it_was_unrezzed(self):
        corp, _ = trashed_by_the_runner(self.MATRIX)
        assert (corp.prompt, corp.credits) == (None, 5)

    def test_not_if_it_was_in_hq(self):
        corp, runner = runner_turn(Corp(hand=[self.MATRIX]))
        runner.run("HQ")
        runner.trash()
        assert (corp.prompt, corp.credits, corp.archives) == (None, 5, [self.MATRIX])


class TestHagen:
    def test_loses_a_strength_for_each_installed_icebreaker(self):
        corp, _ = meet("Hagen", Runner(rig=["Cleaver", "Mayfly", "Leech"], hand=["Carmen"]))
        assert corp.card("Hagen").strength == 4

    def test_trashes_a_program_that_is_no_decoder_fracter_or_killer_and_ends_the_run(self):
        rig = [
            "Cleaver",
            "Unity",
            "Carmen",
            "Mayfly",
            "Leech",
            "Daily Casts",
            "T400 Memory Diamond",
        ]
        corp, runner = meet("Hagen", Runner(rig=[*rig, "DZMZ Optimizer"]))
        runner.leave_encounter()
        assert corp.choices == ["Leech", "Mayfly"]
        assert not corp.can.choose()
        corp.choose("Mayfly")
        assert runner.heap == ["Mayfly"]
        assert not gets_in(runner)

    def test_with_no_such_program_it_only_ends_the_run(self):
        _, runner = meet("Hagen", Runner(rig=["Cleaver"]))
        assert not gets_in(runner)
        assert runner.heap == []


class TestFullyOperational:
    def play(self, **corp):
        corp, _ = corp_turn(Corp(hand=["Fully Operational"], **corp))
        corp.play("Fully Operational")
        return corp

    def test_resolves_once_without_a_remote_that_has_both_ice_and_a_card_in_its_root(self):
        corp = self.play(
            ice={"HQ": ["Tithe"], "Server 1": ["Tithe"]},
            roots={"HQ": ["Crisium Grid"], "Server 2": ["PAD Campaign"]},
        )
        corp.choose("draw")
        assert (corp.credits, len(corp.hand), corp.prompt) == (4, 2, None)

    def test_repeats_for_each_such_remote_with_a_fresh_choice(self):
        corp = self.play(
            ice={"Server 1": ["Tithe", "Ping"], "Server 2": ["Tithe"]},
            roots={"Server 1": ["PAD Campaign", "Crisium Grid"], "Server 2": ["Crisium Grid"]},
        )
        corp.choose("gain")
        corp.choose("draw")
        assert len(corp.hand) == 2
        corp.choose("gain")
        assert (gains(corp), corp.credits, corp.prompt) == ([2, 2], 8, None)

    def test_one_such_remote_makes_two_resolutions(self):
        corp = self.play(ice={"Server 1": ["Tithe"]}, roots={"Server 1": ["PAD Campaign"]})
        corp.choose("gain")
        corp.choose("gain")
        assert (gains(corp), corp.prompt) == ([2, 2], None)


class TestRedLevelClearance:
    def play(self, *hand):
        corp, _ = corp_turn(Corp(hand=["Red Level Clearance", *hand], deck=DECK))
        corp.play("Red Level Clearance")
        return corp

    def test_two_different_modes(self):
        corp = self.play()
        corp.choose("gain 2")
        assert not corp.can.choose("gain 2")
        corp.choose("[click]")
        assert (corp.credits, corp.clicks, corp.prompt) == (6, 3, None)

    def test_can_install_what_it_drew_but_no_agenda(self):
        corp = self.play("Offworld Office", "PAD Campaign")
        corp.choose("draw")
        corp.choose("install")
        assert corp.choices == ["PAD Campaign", "Pharos"]
        corp.choose("Pharos")
        corp.choose("HQ")
        assert (corp.ice("HQ"), len(corp.hand), corp.prompt) == (["Pharos"], 3, None)
        assert corp.card("Pharos").known_to == {"corp"}


class TestColdSiteServer:
    SITE = "Cold Site Server"

    def chilled(self, runner=None, counters=2):
        corp, runner = corp_turn(Corp(roots={"R&D": [rezzed(self.SITE)]}), runner)
        for _ in range(counters):
            corp.use(self.SITE)
        assert corp.clicks == 3 - counters
        corp.end_turn()
        return corp, runner

    def test_each_counter_adds_a_click_and_a_credit_to_a_run_here(self):
        _, runner = self.chilled()
        runner.run("R&D")
        assert (runner.running, runner.clicks, runner.credits) == ("R&D", 1, 3)

    def test_other_servers_and_no_counters_cost_nothing(self):
        for counters, server in ((2, "HQ"), (0, "R&D")):
            _, runner = self.chilled(counters=counters)
            runner.run(server)
            assert (runner.running, runner.clicks, runner.credits) == (server, 3, 5)

    def test_both_parts_must_be_paid(self):
        _, runner = self.chilled(Runner(credits=1))
        assert not runner.can.run("R&D")
        runner.take_credit()
        assert runner.can.run("R&D")
        runner.take_credit()
        assert not runner.can.run("R&D")

    def test_a_run_event_pays_too(self):
        _, runner = self.chilled(Runner(hand=["Jailbreak"]))
        runner.play("Jailbreak")
        runner.choose("R&D")
        runner.accept()
        assert (runner.running, runner.clicks, runner.credits) == ("R&D", 1, 3)

    def test_the_counters_go_when_the_corps_turn_begins(self):
        corp, runner = self.chilled()
        assert corp.card(self.SITE).counters("power") == 2
        runner.end_turn()
        assert corp.card(self.SITE).counters("power") == 0


class TestMegaprixQualifier:
    AGENDA = "Megaprix Qualifier"

    def scored(self, runner=None, **corp):
        roots = {"Server 1": [card(self.AGENDA, advancement=3)], "Server 2": [self.AGENDA]}
        corp, runner = corp_turn(Corp(roots=roots, **corp), runner)
        corp.score(corp.card(self.AGENDA, "Server 1"))
        return corp, runner

    def test_the_first_copy_is_worth_one(self):
        corp, _ = self.scored(score_area=["Hostile Takeover"], archives=[self.AGENDA])
        assert corp.points == 2

    def test_a_later_one_is_worth_two_and_the_earlier_still_one(self):
        corp, _ = self.scored(score_area=[self.AGENDA])
        assert corp.points == 3

    def test_stolen_copies_count_but_give_only_one_counter(self):
        corp, runner = self.scored(Runner(score_area=[self.AGENDA] * 2))
        assert (corp.points, runner.points) == (2, 2)

    def test_stealing_a_second_copy_gives_no_counter(self):
        _, runner = runner_turn(Corp(hand=[self.AGENDA]), Runner(score_area=[self.AGENDA]))
        run_through(runner, "HQ")
        assert runner.points == 2

    def test_a_counter_is_worth_nothing_to_the_runner(self):
        _, runner = runner_turn(Runner(score_area=[card(self.AGENDA, agenda=1)]))
        assert runner.points == 1


class TestBassCH1R180G4:
    def test_a_click_and_trashing_it_give_two_clicks(self):
        corp, _ = corp_turn(Corp(roots={"Server 1": [rezzed("Bass CH1R180G4")]}))
        corp.use("Bass CH1R180G4")
        assert (corp.clicks, corp.archives) == (4, ["Bass CH1R180G4"])


class TestVaporframeFabricator:
    VAPORFRAME = "Vaporframe Fabricator"

    def start(self):
        return corp_turn(
            Corp(
                hand=["Pharos", "Crisium Grid"],
                ice={"HQ": ["Tithe"]},
                roots={"Server 1": [rezzed(self.VAPORFRAME)]},
            )
        )[0]

    def trashed(self):
        return trashed_by_the_runner(
            rezzed(self.VAPORFRAME), hand=["Pharos", "Crisium Grid"], ice={"Server 1": ["Tithe"]}
        )[0]

    def test_a_click_installs_from_hq_for_free_once_per_turn(self):
        corp = self.start()
        corp.use(self.VAPORFRAME)
        corp.choose("Pharos")
        corp.choose("HQ")
        corp.choose()
        assert (corp.ice("HQ"), corp.credits, corp.clicks) == (["Pharos", "Tithe"], 5, 2)
        assert not corp.can.use(self.VAPORFRAME)

    def test_the_click_can_install_in_its_own_root(self):
        corp = self.start()
        corp.use(self.VAPORFRAME)
        corp.choose("Crisium Grid")
        assert corp.can.choose("Server 1")

    def test_when_the_runner_trashes_it_a_card_may_go_in_any_other_root(self):
        corp = self.trashed()
        assert corp.can.choose()
        corp.choose("Crisium Grid")
        assert not corp.can.choose("Server 1")
        assert corp.can.choose("new")
        corp.choose("HQ")
        assert corp.root("HQ") == ["Crisium Grid"]

    def test_or_ice_may_protect_this_server_for_free(self):
        corp = self.trashed()
        corp.choose("Pharos")
        corp.choose("Server 1")
        corp.choose()
        assert (corp.ice("Server 1"), corp.credits) == (["Pharos", "Tithe"], 5)

    def test_not_if_it_was_unrezzed(self):
        corp, runner = trashed_by_the_runner(self.VAPORFRAME, hand=["Pharos"])
        assert (corp.prompt, runner.running) == (None, None)

    def test_the_install_waits_unasked_for_what_else_the_trashing_set_off(self):
        roots = {
            "Server 1": [rezzed(self.VAPORFRAME)],
            "Server 2": [rezzed("Hostile Architecture")],
        }
        corp, runner = runner_turn(Corp(hand=["PAD Campaign"], roots=roots), grip(5))
        runner.run("Server 1")
        runner.trash()
        assert (len(runner.hand), corp.choices) == (3, ["PAD Campaign"])


class TestDrafter:
    def fired(self, **corp):
        corp, runner = meet(
            "Drafter", Corp(archives=["Pharos", "Hedge Fund"], hand=["PAD Campaign"], **corp)
        )
        runner.leave_encounter()
        return corp, runner

    def test_takes_a_card_back_then_installs_from_archives_for_free(self):
        corp, runner = self.fired(ice={"HQ": ["Tithe"]})
        corp.choose("Hedge Fund")
        assert corp.choices == ["PAD Campaign", "Pharos"]
        corp.choose("Pharos")
        corp.choose("HQ")
        corp.choose()
        assert (corp.ice("HQ"), corp.credits) == (["Pharos", "Tithe"], 5)
        assert sorted(corp.hand) == ["Hedge Fund", "PAD Campaign"]
        assert not any("Hedge Fund" in line or "Pharos" in line for line in log(runner))

    def test_or_installs_from_hq(self):
        corp, _ = self.fired()
        corp.choose()
        corp.choose("PAD Campaign")
        corp.choose("new")
        assert corp.root("Server 1") == ["PAD Campaign"]

    def test_both_may_be_declined(self):
        corp, runner = self.fired()
        corp.choose()
        corp.choose()
        assert (corp.hand, len(corp.archives)) == (["PAD Campaign"], 2)
        assert gets_in(runner)

    def test_the_runner_never_approaches_ice_that_it_installs_on_the_attacked_server(self):
        corp, runner = self.fired(ice={"R&D": [rezzed("Palisade")]}, credits=10)
        corp.choose()
        corp.choose("Pharos")
        corp.choose("R&D")
        corp.choose("Drafter", "Palisade")
        assert corp.ice("R&D") == ["Pharos"]
        assert not corp.can.rez("Pharos")
        assert gets_in(runner)


class TestTyr:
    def test_does_two_core_damage_trashes_a_card_gains_three_and_ends_the_run(self):
        corp, runner = meet("Týr", grip(3, rig=["Cleaver", "T400 Memory Diamond"]))
        runner.leave_encounter()
        assert corp.choices == ["Cleaver", "T400 Memory Diamond"]
        corp.choose("T400 Memory Diamond")
        assert (len(runner.hand), runner.hand_size, runner.rig) == (1, 3, ["Cleaver"])
        assert corp.credits == 8
        assert not gets_in(runner)

    def test_the_credits_come_with_nothing_to_trash(self):
        corp, runner = meet("Týr", grip(3))
        runner.finish_run()
        assert corp.credits == 8

    def test_each_click_that_the_runner_loses_breaks_one_and_goes_to_the_corps_next_turn(self):
        corp, runner = meet("Týr")
        assert not corp.can.use("Týr")
        runner.use("Týr")
        runner.choose("core")
        runner.use("Týr")
        runner.choose("trash")
        assert (runner.unbroken, runner.clicks) == ([END], 1)
        runner.finish_run()
        runner.end_turn()
        assert corp.clicks == 5
        corp.end_turn()
        runner.end_turn()
        assert corp.clicks == 3

    def test_the_corp_keeps_the_click_if_it_is_trashed(self):
        wrecker = resource(free(Trash(ENCOUNTERED)))
        corp, runner = meet("Týr", Runner(rig=[wrecker]))
        runner.use("Týr")
        runner.choose("core")
        runner.use(wrecker)
        runner.finish_run()
        runner.end_turn()
        assert (corp.archives, corp.clicks) == (["Týr"], 4)

    def test_it_breaks_no_other_ice(self):
        _, runner = meet("Palisade", Corp(ice={"HQ": [rezzed("Týr")]}))
        assert not runner.can.use("Týr")


class TestNEXTActivationCommand:
    COMMAND = "NEXT Activation Command"

    def played(self, ice="Eli 1.0", runner=None):
        corp, runner = corp_turn(Corp(hand=[self.COMMAND] * 2, ice={"R&D": [rezzed(ice)]}), runner)
        corp.play(self.COMMAND)
        return corp, runner

    def met(self, ice, *rig):
        corp, runner = self.played(ice, Runner(rig=rig))
        corp.end_turn()
        runner.run("R&D")
        runner.encounter(ice)
        return runner

    def test_ice_has_two_more_strength_until_the_corps_next_turn(self):
        corp, runner = self.played(runner=Runner(rig=["Cleaver"]))
        corp.end_turn()
        assert (corp.card("Eli 1.0").strength, runner.card("Cleaver").strength) == (6, 3)
        runner.end_turn()
        assert (corp.card("Eli 1.0").strength, corp.archives) == (4, [self.COMMAND])

    def test_needs_there_to_be_no_active_lockdown(self):
        corp, runner = self.played()
        assert not corp.can.play(self.COMMAND)
        corp.end_turn()
        runner.end_turn()
        assert corp.can.play(self.COMMAND)

    def test_only_an_icebreaker_can_break(self):
        runner = self.met("Palisade", "Cleaver", card("Botulus", on="Palisade", virus=1))
        assert not runner.can.use("Botulus")
        runner.use("Cleaver", "boost")
        runner.use("Cleaver", "break")
        assert gets_in(runner)

    def test_bioroids_cannot_be_clicked_through(self):
        assert not self.met("Eli 1.0").can.use("Eli 1.0")

    def test_an_identity_cannot_break(self):
        quetzal = runner_identity(free(Break(1, Sub.BARRIER)))
        corp, runner = self.played("Palisade", Runner(identity=quetzal))
        corp.end_turn()
        runner.run("R&D")
        assert not runner.can.use(quetzal)
        runner.finish_run()
        runner.end_turn()
        corp.end_turn()
        runner.run("R&D")
        runner.use(quetzal)
        assert gets_in(runner)


class TestScapenet:
    RIG = ("DZMZ Optimizer", "T400 Memory Diamond", "Cookbook", "Telework Contract", "Cleaver")

    def after(self, *servers):
        return after_runs_on(
            servers, Corp(hand=["Scapenet"]), Runner(rig=self.RIG, credits=8, hand=["Clone Chip"])
        )

    def traced(self, paid):
        corp, runner = self.after("R&D")
        corp.play("Scapenet")
        corp.choose(0)
        runner.choose(paid)
        return corp, runner

    def test_needs_a_successful_run_last_turn(self):
        corp, _ = self.after()
        assert not corp.can.play("Scapenet")

    def test_a_successful_trace_removes_an_installed_chip_or_virtual_card(self):
        corp, runner = self.traced(6)
        assert corp.choices == ["Cookbook", "T400 Memory Diamond"]
        corp.choose("Cookbook")
        assert (runner.removed, runner.heap) == (["Cookbook"], [])

    def test_seven_link_strength_beats_it(self):
        corp, runner = self.traced(7)
        assert (corp.prompt, runner.removed) == (None, [])


class TestTranquilityHomeGrid:
    GRID = "Tranquility Home Grid"

    def start(self, grid=None):
        return corp_turn(
            Corp(
                hand=["PAD Campaign", "Manegarm Skunkworks", "Tithe", self.GRID],
                roots={"Server 1": [grid or rezzed(self.GRID)]},
            )
        )

    def test_the_first_install_in_its_root_each_turn_gains_two_or_draws_one(self):
        corp, _ = self.start()
        corp.install("PAD Campaign", "Server 1")
        corp.choose("gain")
        corp.install("Manegarm Skunkworks", "Server 1")
        assert (corp.credits, corp.prompt) == (7, None)

    def test_ice_and_other_roots_neither_count_nor_use_it_up(self):
        corp, _ = self.start()
        corp.install("Tithe", "Server 1")
        corp.install("PAD Campaign", "new")
        assert corp.prompt is None
        corp.install("Manegarm Skunkworks", "Server 1")
        corp.choose("draw")
        assert (corp.credits, len(corp.hand)) == (5, 2)

    def test_its_own_install_was_the_first_of_that_turn(self):
        corp, runner = corp_turn(Corp(hand=[self.GRID, "PAD Campaign", "Manegarm Skunkworks"]))
        corp.install(self.GRID, "new")
        corp.rez(self.GRID)
        corp.install("PAD Campaign", "Server 1")
        assert corp.prompt is None
        corp.end_turn()
        runner.end_turn()
        corp.install("Manegarm Skunkworks", "Server 1")
        assert corp.can.choose("gain")

    def test_goes_only_in_a_remote_and_one_to_a_server(self):
        corp, _ = self.start(self.GRID)
        assert not corp.can.install(self.GRID, "HQ")
        corp.install(self.GRID, "Server 1")
        assert (corp.root("Server 1"), corp.archives) == ([self.GRID], [self.GRID])
