from rezzed.cards.vocabulary import EndTheRun, Sub
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, next_turn
from tests.cards.runs import gets_in, meet, run_through
from tests.engine.props import (
    corp_turn,
    ice,
    log,
    meat,
    net,
    operation,
    runner_turn,
)


class TestDinosaurus:
    def test_its_icebreaker_alone_gets_two_strength_and_needs_no_free_memory(self):
        rig = ["Dinosaurus", "Cleaver", "Self-modifying Code", "Leech"]
        _, runner = runner_turn(Runner(rig=rig, hand=["Corroder"]))
        runner.install("Corroder", on="Dinosaurus")
        assert (runner.unused_memory, runner.heap) == (0, [])
        assert (runner.card("Corroder").strength, runner.card("Cleaver").strength) == (4, 3)

    def test_holds_no_ai_and_no_other_program(self):
        _, runner = runner_turn(Runner(rig=["Dinosaurus"], hand=["Mayfly", "Leech"]))
        assert not runner.can.install("Mayfly", on="Dinosaurus")
        assert not runner.can.install("Leech", on="Dinosaurus")

    def test_a_second_icebreaker_replaces_the_first(self):
        _, runner = runner_turn(
            Runner(rig=["Dinosaurus", card("Corroder", on="Dinosaurus")], hand=["Cleaver"])
        )
        runner.install("Cleaver", on="Dinosaurus")
        assert (runner.heap, runner.card("Cleaver").strength) == (["Corroder"], 5)

    def test_the_personal_touch_still_fits_on_its_icebreaker(self):
        _, runner = runner_turn(
            Runner(
                rig=["Dinosaurus", card("Corroder", on="Dinosaurus")], hand=["The Personal Touch"]
            )
        )
        runner.install("The Personal Touch", on="Corroder")
        assert runner.card("Corroder").strength == 5

    def test_a_new_console_takes_it_and_its_icebreaker_away(self):
        _, runner = runner_turn(
            Runner(rig=["Dinosaurus", card("Corroder", on="Dinosaurus")], hand=["Desperado"])
        )
        runner.install("Desperado")
        assert runner.heap == ["Dinosaurus", "Corroder"]


RND = ["Tithe", "Palisade", "Sprint", "Archer", "Offworld Office", "Pharos"]


def index(**corp):
    corp, runner = runner_turn(Corp(**{"deck": RND, **corp}), Runner(hand=["Indexing"]))
    runner.play("Indexing")
    return corp, runner


class TestIndexing:
    def test_orders_the_top_five_in_secret_and_accesses_none(self):
        corp, runner = index()
        runner.accept()
        runner.choose(*RND[4::-1])
        assert (corp.deck, runner.accessed, runner.running) == ([*RND[4::-1], "Pharos"], [], None)
        assert [corp.card(each).known_to for each in corp.deck] == [{"runner"}] * 5 + [set()]
        assert not any(title in line for title in RND for line in log(corp))
        runner.run("R&D")
        runner.steal()
        assert runner.points == 2

    def test_the_runner_may_breach(self):
        corp, runner = index()
        runner.decline()
        runner.finish_run()
        assert (runner.accessed, corp.card("Palisade").known_to) == (["Tithe"], set())

    def test_a_short_rnd_is_ordered_and_its_root_is_left_alone(self):
        corp, runner = index(deck=["Tithe", "Archangel"], roots={"R&D": ["Ganked!"]})
        runner.accept()
        runner.choose("Archangel", "Tithe")
        assert (corp.deck, corp.prompt, runner.accessed) == (["Archangel", "Tithe"], None, [])

    def test_crisium_grid_leaves_an_ordinary_breach(self):
        _, runner = index(roots={"R&D": [rezzed("Crisium Grid")]})
        assert gets_in(runner)


WORKSHOP = "Personal Workshop"


def workshop(*titles, corp=None, rig=(), **runner):
    """Those cards are put on it."""
    corp, runner = runner_turn(corp, Runner(rig=[WORKSHOP, *rig], hand=titles, **runner))
    for title in titles:
        runner.use(WORKSHOP, "begin")
        runner.choose(title)
    return corp, runner


class TestPersonalWorkshop:
    def test_hosts_a_program_or_hardware_faceup_and_inactive_with_its_cost_in_counters(self):
        _, runner = runner_turn(
            Runner(rig=[WORKSHOP], hand=["Desperado", "Corroder", "Bazaar", "Sure Gamble"])
        )
        runner.use(WORKSHOP, "begin")
        assert runner.choices == ["Corroder", "Desperado"]
        runner.choose("Desperado")
        hosted = runner.card("Desperado")
        assert (hosted.host, hosted.counters("power"), hosted.installed) == (WORKSHOP, 3, False)
        assert (runner.clicks, runner.credits, runner.memory_limit) == (3, 5, 4)
        assert hosted.known_to == {"corp", "runner"}

    def test_credits_finish_a_breaker_in_an_encounter(self):
        _, runner = workshop("Corroder", corp=Corp(ice={"R&D": [rezzed("Palisade")]}))
        runner.run("R&D")
        runner.encounter("Palisade")
        runner.use(WORKSHOP, "hurry")
        assert not runner.can.use("Corroder", "break")
        runner.use(WORKSHOP, "hurry")
        runner.use("Corroder", "break")
        assert (runner.credits, runner.card("Corroder").host) == (2, None)
        assert gets_in(runner)

    def test_one_card_loses_a_counter_as_the_runners_turn_begins(self):
        corp, runner = workshop("Corroder", "Leech")
        runner.end_turn()
        assert runner.prompt is None
        corp.end_turn()
        runner.choose("Leech")
        assert (runner.rig, runner.credits) == ([WORKSHOP, "Leech"], 5)
        assert runner.card("Corroder").counters("power") == 2

    def test_a_free_card_is_installed_at_once(self):
        _, runner = workshop("Self-modifying Code")
        assert runner.rig == [WORKSHOP, "Self-modifying Code"]

    def test_it_is_a_real_install_with_triggers_hosts_and_memory(self):
        _, runner = workshop("Fermenter", rig=["Djinn", "Sneakdoor Beta", "Cloak"])
        runner.use(WORKSHOP, "hurry")
        assert len(runner.choices) == 2
        runner.choose("Djinn")
        fermenter = runner.card("Fermenter")
        assert (fermenter.host, fermenter.counters("virus")) == ("Djinn", 1)

    def test_a_program_must_make_room(self):
        _, runner = workshop("Leech", rig=["Sneakdoor Beta", "Self-modifying Code"])
        runner.use(WORKSHOP, "hurry")
        runner.choose("Sneakdoor Beta")
        assert (runner.heap, runner.card("Leech").installed) == (["Sneakdoor Beta"], True)

    def test_a_card_with_nowhere_to_go_is_trashed(self):
        _, runner = workshop("Parasite", rig=["Sacrificial Construct"])
        runner.use(WORKSHOP, "hurry")
        runner.use(WORKSHOP, "hurry")
        assert (runner.prompt, runner.heap) == (None, ["Parasite"])

    def test_a_console_replaces_the_old_one(self):
        """CR 3.8.5b"""
        _, runner = workshop("Astrolabe", rig=["Desperado"])
        runner.use(WORKSHOP, "hurry")
        assert (runner.rig, runner.heap) == ([WORKSHOP, "Astrolabe"], ["Desperado"])

    def test_a_card_installed_as_the_turn_begins_has_missed_that_moment(self):
        corp, runner = workshop("Fermenter")
        runner.end_turn()
        corp.end_turn()
        assert runner.card("Fermenter").counters("virus") == 1

    def test_parasite_may_go_first_as_the_turn_begins_to_free_memory_for_it(self):
        rig = [card("Parasite", on="Tithe"), "Self-modifying Code", "Cloak"]
        corp, runner = workshop("Leech", corp=Corp(ice={"HQ": [rezzed("Tithe")]}), rig=rig)
        runner.end_turn()
        corp.end_turn()
        runner.choose("Parasite")
        assert corp.archives == ["Tithe"]
        assert (runner.heap, runner.card("Leech").installed) == (["Parasite"], True)

    def test_no_order_is_asked_for_while_nothing_is_nearly_finished(self):
        corp, runner = workshop("Corroder", rig=["Fermenter"])
        runner.end_turn()
        corp.end_turn()
        assert (runner.prompt, runner.card("Corroder").counters("power")) == (None, 1)

    def test_hosted_cards_are_out_of_the_corps_reach_but_go_with_it(self):
        corp, runner = workshop(
            "Corroder", corp=Corp(hand=["Retribution"]), rig=["Leech", "Cloak"], tags=1
        )
        runner.end_turn()
        corp.play("Retribution")
        assert corp.choices == ["Cloak", "Leech"]
        corp.choose("Leech")
        corp.trash_resource(WORKSHOP)
        assert runner.heap == ["Leech", WORKSHOP, "Corroder"]

    def test_cards_cannot_be_installed_on_it(self):
        _, runner = runner_turn(Runner(rig=[WORKSHOP], hand=["Leech"]))
        assert not runner.can.install("Leech", on=WORKSHOP)


class TestReplicator:
    def test_its_own_install_fetches_a_copy_in_view_of_the_corp(self):
        corp, runner = runner_turn(Runner(hand=["Replicator"], deck=["Clone Chip", "Replicator"]))
        runner.install("Replicator")
        runner.accept()
        assert runner.choices == ["Replicator"]
        runner.choose("Replicator")
        assert runner.hand == ["Replicator"]
        assert any("reveals Replicator" in line for line in log(corp))

    def test_declining_does_not_shuffle_but_failing_to_find_does(self):
        deck = ["Clone Chip", "Leech", "Cloak", "Mayfly", "Overclock", "Bazaar"]
        _, runner = runner_turn(Runner(rig=["Replicator"], hand=["Clone Chip"] * 2, deck=deck))
        runner.install("Clone Chip")
        runner.decline()
        assert runner.deck == deck
        runner.install("Clone Chip")
        runner.accept()
        runner.choose()
        assert runner.deck != deck and sorted(runner.deck) == sorted(deck)

    def test_not_for_a_program(self):
        _, runner = runner_turn(Runner(rig=["Replicator"], hand=["Leech"], deck=["Leech"]))
        runner.install("Leech")
        assert runner.prompt is None

    def test_not_for_hardware_installed_facedown(self):
        corp, runner = corp_turn(Runner(identity="Apex", rig=["Replicator"], hand=["Clone Chip"]))
        corp.end_turn()
        runner.choose("Clone Chip")
        assert (runner.prompt, runner.hand) == (None, [])

    def test_bazaar_installs_each_copy_that_it_fetches(self):
        _, runner = runner_turn(
            Runner(rig=["Bazaar", "Replicator"], hand=["Spy Camera"], deck=["Spy Camera"] * 2)
        )
        runner.install("Spy Camera")
        for _ in range(2):
            runner.accept()
            runner.choose("Spy Camera")  # Found.
            runner.choose("Spy Camera")  # Installed.
        assert (runner.rig.count("Spy Camera"), runner.clicks) == (3, 3)


class TestZu13KeyMaster:
    def test_boosts_and_breaks_a_code_gate(self):
        _, runner = meet(
            ice(EndTheRun(), subtypes=(Sub.CODE_GATE,), strength=2),
            Runner(rig=["ZU.13 Key Master"]),
        )
        runner.use("ZU.13 Key Master", "boost")
        runner.use("ZU.13 Key Master", "break")
        assert (runner.unbroken, runner.credits) == ([], 3)

    def test_takes_no_memory_with_two_link_even_as_it_is_installed(self):
        rig = ["Magnum Opus"] * 2 + ["Access to Globalsec"] * 2
        _, runner = runner_turn(Runner(rig=rig, hand=["ZU.13 Key Master"]))
        runner.install("ZU.13 Key Master")
        assert (runner.heap, runner.prompt, len(runner.rig)) == ([], None, 5)


class TestTheHelpfulAi:
    def test_gives_a_link_or_two_strength_for_the_turn(self):
        _, runner = runner_turn(Runner(rig=["The Helpful AI", "Mimic", "Leech"]))
        assert runner.link == 1
        runner.use("The Helpful AI")
        run_through(runner, "Archives")
        assert (runner.card("Mimic").strength, runner.link) == (5, 0)
        runner.end_turn()
        assert runner.card("Mimic").strength == 3


class TestNotoriety:
    def test_is_worth_a_point_after_all_three_centrals(self):
        _, runner = runner_turn(Runner(hand=["Notoriety"]))
        run_through(runner, "HQ", "R&D")
        assert not runner.can.play("Notoriety")
        run_through(runner, "Archives")
        runner.play("Notoriety")
        assert (runner.points, runner.score_area) == (1, ["Notoriety"])


class TestSnowball:
    def test_each_break_adds_strength_for_the_run_but_a_boost_does_not(self):
        _, runner = meet("Palisade", Runner(rig=["Snowball"]))
        runner.use("Snowball", "boost")
        runner.use("Snowball", "break")
        assert (runner.card("Snowball").strength, runner.credits) == (3, 3)
        runner.leave_encounter()
        assert runner.card("Snowball").strength == 2
        assert (gets_in(runner), runner.card("Snowball").strength) == (True, 1)

    def test_other_breaks_add_nothing(self):
        _, runner = meet("Palisade", Runner(rig=["Snowball", "Corroder"]))
        runner.use("Corroder", "break")
        assert runner.card("Snowball").strength == 1


class TestChaosTheory:
    def test_has_five_memory_units(self):
        _, runner = runner_turn(Runner(identity="Chaos Theory"))
        assert runner.memory_limit == 5


class TestTestRun:
    def played(self, *hand, heap=()):
        _, runner = runner_turn(
            Runner(hand=["Test Run", *hand], deck=["Magnum Opus", "Clone Chip"], heap=heap)
        )
        runner.play("Test Run")
        return runner

    def test_installs_from_the_stack_for_free_until_the_turn_ends(self):
        runner = self.played()
        assert not runner.can.choose("Clone Chip")
        runner.choose("Magnum Opus")
        assert (runner.rig, runner.credits) == (["Magnum Opus"], 2)
        runner.end_turn()
        assert (runner.rig, runner.deck) == ([], ["Magnum Opus", "Clone Chip"])

    def test_or_from_the_heap(self):
        runner = self.played(heap=["Corroder"])
        runner.choose("Heap")
        runner.choose("Corroder")
        assert runner.rig == ["Corroder"]
        runner.end_turn()
        assert runner.deck == ["Corroder", "Magnum Opus", "Clone Chip"]

    def test_a_program_reinstalled_with_rejig_stays(self):
        runner = self.played("Rejig")
        runner.choose("Magnum Opus")
        runner.play("Rejig")
        runner.choose("Magnum Opus")
        runner.end_turn()
        assert runner.rig == ["Magnum Opus"]

    def test_the_heap_is_not_offered_if_nothing_there_can_be_installed(self):
        _, runner = runner_turn(Runner(hand=["Test Run"], deck=["Corroder"], heap=["Parasite"]))
        runner.play("Test Run")
        assert runner.choices == ["Corroder"]

    def test_a_program_turned_facedown_still_goes_back(self):
        """CR 8.1.4d"""
        _, runner = runner_turn(
            Runner(hand=["Test Run", "Apocalypse"], deck=["Corroder"], clicks=5, credits=6)
        )
        runner.play("Test Run")
        runner.choose("Corroder")
        run_through(runner, "HQ", "R&D", "Archives")
        runner.play("Apocalypse")
        runner.end_turn()
        assert (runner.rig, runner.deck[0]) == ([], "Corroder")


class TestDeusX:
    def test_is_trashed_to_break_a_whole_piece_of_ap_ice(self):
        _, runner = meet("Karunā", Runner(rig=["Deus X"]))
        runner.use("Deus X", "break_ap")
        assert (runner.unbroken, runner.heap) == ([], ["Deus X"])

    def test_cannot_break_other_ice(self):
        _, runner = meet("Palisade", Runner(rig=["Deus X"]))
        assert not runner.can.use("Deus X", "break_ap")

    def test_is_trashed_to_prevent_any_amount_of_net_damage_but_not_meat(self):
        hits = [operation(meat(1)), operation(net(6))]
        corp, runner = corp_turn(Corp(hand=hits), grip(3, rig=["Deus X"]))
        for hit in hits:
            corp.play(hit)
        runner.use("Deus X", "shield")
        runner.choose(6)
        assert (len(runner.hand), runner.rig) == (2, [])


class TestAllNighter:
    def test_turns_one_click_into_two(self):
        _, runner = runner_turn(Runner(rig=["All-nighter"]))
        runner.use("All-nighter")
        assert (runner.clicks, runner.heap) == (5, ["All-nighter"])


class TestQualityTime:
    def test_draws_five(self):
        _, runner = runner_turn(Runner(hand=["Quality Time"]))
        runner.play("Quality Time")
        assert len(runner.hand) == 5


class TestCreeper:
    def test_boosts_and_breaks_a_sentry(self):
        _, runner = meet(
            ice(EndTheRun(), subtypes=(Sub.SENTRY,), strength=3), Runner(rig=["Creeper"])
        )
        runner.use("Creeper", "boost")
        runner.use("Creeper", "break")
        assert (runner.unbroken, runner.credits) == ([], 2)

    def test_takes_no_memory_with_two_link(self):
        for link, unused in ((1, 3), (2, 4)):
            _, runner = runner_turn(Runner(rig=["Creeper", *["Access to Globalsec"] * link]))
            assert runner.unused_memory == unused


class TestRndInterface:
    def test_each_copy_adds_an_access_in_rnd_alone(self):
        _, runner = runner_turn(Corp(hand=["Tithe"] * 5), Runner(rig=["R&D Interface"] * 2))
        run_through(runner, "HQ", "R&D")
        assert runner.accessed == ["Tithe"] + ["Hedge Fund"] * 3


class TestDeepThought:
    def test_may_see_the_top_of_rnd_once_runs_there_have_given_it_three_counters(self):
        corp, runner = runner_turn(
            Corp(deck=["Hedge Fund", "Hedge Fund", "Tithe"]), Runner(rig=["Deep Thought"])
        )
        run_through(runner, "R&D", "R&D", "HQ")
        next_turn(corp, runner)
        assert runner.prompt is None
        run_through(runner, "R&D")
        next_turn(corp, runner)
        runner.accept()
        assert any("Tithe" in line for line in log(runner))
        assert not any("Tithe" in line for line in log(corp))
