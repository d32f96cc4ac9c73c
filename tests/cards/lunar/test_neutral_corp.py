from rezzed.cards.vocabulary import Sub
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, next_turn
from tests.cards.runs import END, gets_in, meet, run_on, run_through, trace
from tests.engine.props import corp_turn, log, runner_turn

TRASH, DAMAGE = "Trash 1 installed program.", "Do 2 net damage."


class TestGalahad:
    def test_may_show_up_to_two_grail_ice_from_hq(self):
        corp, _ = meet(
            "Galahad",
            Corp(
                hand=["Galahad", "Lancelot", "Merlin", "Tithe", "Sprint"],
                archives=["Merlin"],
                ice={"HQ": ["Lancelot"]},
            ),
        )
        assert corp.choices == ["Galahad", "Lancelot", "Merlin"]
        assert not corp.can.choose("Galahad", "Lancelot", "Merlin")

    def test_with_nothing_shown_it_only_ends_the_run(self):
        corp, runner = meet("Galahad", Corp(hand=["Merlin"]))
        corp.choose()
        assert (runner.unbroken, corp.card("Merlin").known_to) == ([END], {"corp"})
        assert not gets_in(runner)

    def test_the_shown_ice_stays_in_hq_and_its_subroutines_resolve_where_they_are_put(self):
        corp, runner = meet(
            "Galahad",
            Corp(hand=["Lancelot", "Merlin"]),
            Runner(hand=["Cloak"] * 2, rig=["Corroder"]),
        )
        corp.choose("Lancelot", "Merlin")
        corp.choose("After 1")
        corp.choose("First")
        assert (runner.unbroken, corp.hand) == ([DAMAGE, END, TRASH], ["Lancelot", "Merlin"])
        assert any("Lancelot, Merlin" in line for line in log(runner))
        runner.finish_run()
        assert (runner.hand, runner.rig) == ([], ["Corroder"])

    def test_a_fracter_breaks_what_it_borrows_from_a_sentry(self):
        corp, runner = meet("Galahad", Corp(hand=["Lancelot"]), Runner(rig=["Corroder"]))
        corp.choose("Lancelot")
        corp.choose("First")
        runner.use("Corroder", "break")
        runner.choose("Trash")
        assert runner.unbroken == [END]

    def test_another_galahad_gives_a_second_subroutine(self):
        corp, runner = meet("Galahad", Corp(hand=["Galahad"]))
        corp.choose("Galahad")
        assert runner.unbroken == [END] * 2

    def test_the_corp_is_asked_even_with_no_grail_ice_in_hq(self):
        corp, _ = meet("Galahad", Corp(hand=["Tithe"]))
        assert (corp.prompt is not None, corp.choices) == (True, [])


class TestLancelot:
    def test_the_corp_trashes_one_installed_program_and_the_run_goes_on(self):
        corp, runner = meet(
            "Lancelot", Runner(rig=["Corroder", "D4v1d", "Gbahali"], hand=["Cloak"])
        )
        runner.leave_encounter()
        assert corp.choices == ["Corroder", "D4v1d"]
        corp.choose("D4v1d")
        assert gets_in(runner)
        assert runner.heap == ["D4v1d"]

    def test_keeps_what_it_borrows_until_the_run_ends(self):
        corp, runner = meet("Lancelot", Corp(hand=["Merlin"]), Runner(hand=["Cloak"] * 2))
        corp.choose("Merlin")
        corp.choose("After 1")
        runner.leave_encounter()
        assert corp.card("Lancelot").subroutines == [TRASH, DAMAGE]
        runner.finish_run()
        assert corp.card("Lancelot").subroutines == [TRASH]

    def test_borrows_nothing_when_other_ice_is_encountered(self):
        corp, _ = meet("Palisade", Corp(hand=["Merlin"], ice={"R&D": [rezzed("Lancelot")]}))
        assert corp.prompt is None


class TestMerlin:
    def test_does_two_net_damage_and_the_run_goes_on(self):
        _, runner = meet("Merlin", Runner(hand=["Cloak"] * 3))
        assert runner.unbroken == [DAMAGE]
        assert gets_in(runner)
        assert runner.hand == ["Cloak"]

    def test_two_more_merlins_flatline_a_grip_of_five(self):
        corp, runner = meet("Merlin", Corp(hand=["Merlin"] * 2), Runner(hand=["Cloak"] * 5))
        corp.choose("Merlin", "Merlin")
        runner.finish_run()
        assert corp.won == "flatline"

    def test_the_same_card_in_hq_lends_to_each_grail_ice_in_turn(self):
        corp, runner = meet(
            "Merlin",
            Corp(hand=["Lancelot"], ice={"R&D": [rezzed("Galahad")]}),
            Runner(hand=["Cloak"] * 2),
        )
        corp.choose("Lancelot")
        corp.choose("First")
        assert (runner.unbroken, corp.card("Galahad").subroutines) == ([TRASH, DAMAGE], [END])
        runner.encounter("Galahad")
        corp.choose("Lancelot")
        corp.choose("First")
        assert runner.unbroken == [TRASH, END]


class TestMotherGoddess:
    def test_once_rezzed_it_has_the_subtypes_of_other_rezzed_ice(self):
        corp, runner = runner_turn(
            Corp(ice={"R&D": ["Mother Goddess"], "HQ": [rezzed("Ice Wall"), "Enigma"]})
        )
        assert set(corp.card("Mother Goddess").subtypes) == {Sub.MYTHIC}
        runner.run("R&D")
        corp.rez("Mother Goddess")
        assert set(corp.card("Mother Goddess").subtypes) == {Sub.MYTHIC, Sub.BARRIER}
        assert not gets_in(runner)


class TestBadTimes:
    def test_takes_two_memory_for_the_turn(self):
        corp, runner = corp_turn(Corp(hand=["Bad Times"]), Runner(tags=1))
        corp.play("Bad Times")
        assert runner.memory_limit == 2
        corp.end_turn()
        assert runner.memory_limit == 4

    def test_needs_a_tag(self):
        corp, _ = corp_turn(Corp(hand=["Bad Times"]))
        assert not corp.can.play("Bad Times")

    def test_the_runner_may_lose_the_memory_that_deep_red_gives(self):
        corp, runner = corp_turn(
            Corp(hand=["Bad Times"]), Runner(tags=1, rig=["Deep Red", *["Corroder"] * 4])
        )
        corp.play("Bad Times")
        assert (runner.prompt, runner.heap) == (None, [])


class TestEdenFragment:
    def test_only_the_turns_first_ice_is_free(self):
        corp, _ = corp_turn(
            Corp(
                score_area=["Eden Fragment"],
                ice={"HQ": ["Tithe"]},
                hand=["PAD Campaign", "Enigma", "Palisade"],
            )
        )
        corp.install("PAD Campaign", "new")
        corp.install("Enigma", "HQ")
        assert corp.credits == 5
        corp.install("Palisade", "HQ")
        assert corp.credits == 3


class TestLagTime:
    def test_strengthens_ice_but_not_icebreakers(self):
        corp, _ = corp_turn(
            Corp(hand=["Lag Time"], ice={"HQ": [rezzed("Ice Wall")]}), Runner(rig=["Corroder"])
        )
        corp.play("Lag Time")
        corp.end_turn()
        assert (corp.card("Ice Wall").strength, corp.card("Corroder").strength) == (2, 2)


class TestWillOTheWisp:
    def start(self, server):
        corp, runner = meet(
            "Ice Wall",
            Corp(roots={server: [rezzed("Will-o'-the-Wisp")]}),
            Runner(rig=["Corroder", "Cleaver"]),
        )
        runner.use("Corroder", "break")
        runner.go_on()
        return corp, runner

    def test_buries_a_breaker_that_broke_in_the_run(self):
        corp, runner = self.start("R&D")
        assert corp.can.decline()
        corp.accept()
        assert (runner.rig, runner.deck[-1]) == (["Cleaver"], "Corroder")
        assert corp.archives == ["Will-o'-the-Wisp"]

    def test_not_for_another_server_or_an_earlier_run(self):
        corp, runner = self.start("HQ")
        runner.finish_run()
        run_through(runner, "HQ")
        assert (len(runner.rig), corp.archives) == (2, [])


class TestChronosProject:
    def test_removes_the_heap_from_the_game(self):
        corp, runner = corp_turn(
            Corp(roots={"Server 1": [card("Chronos Project", advancement=3)]}),
            Runner(heap=["Corroder", "Imp"]),
        )
        corp.score("Chronos Project")
        assert (runner.heap, sorted(runner.removed)) == ([], ["Corroder", "Imp"])


class TestShatteredRemains:
    def test_a_credit_trashes_hardware_for_each_advancement(self):
        gear = ["Akamatsu Mem Chip", "Deep Red", "HQ Interface"]
        corp, runner = corp_turn(
            Corp(roots={"Server 1": ["Shattered Remains"]}), Runner(rig=[*gear, "Corroder"])
        )
        corp.advance("Shattered Remains", 2)
        corp.end_turn()
        runner.run("Server 1")
        corp.accept()
        assert corp.choices == gear
        corp.choose(*gear[:2])
        assert (sorted(runner.heap), corp.credits) == (gear[:2], 2)


class TestHadesFragment:
    def test_may_put_a_card_from_archives_under_rnd_each_turn(self):
        corp, runner = runner_turn(
            Corp(score_area=["Hades Fragment"], archives=["Tithe", "Enigma"])
        )
        runner.end_turn()
        assert corp.can.choose()
        corp.choose("Tithe")
        assert (corp.deck[-1], corp.archives) == ("Tithe", ["Enigma"])


class TestDocklandsCrackdown:
    def test_taxes_the_runners_first_install_of_the_turn_only(self):
        corp, runner = corp_turn(
            Corp(roots={"Server 1": [rezzed("Docklands Crackdown", power=1)]}, hand=["Tithe"]),
            Runner(hand=["Corroder"] * 2, credits=9),
        )
        corp.use("Docklands Crackdown")
        corp.install("Tithe", "HQ")
        assert (corp.credits, corp.clicks) == (5, 0)
        corp.end_turn()
        for left in (5, 3):
            runner.install("Corroder")
            assert runner.credits == left


class TestSnatchAndGrab:
    def start(self, paid):
        corp, runner = corp_turn(
            Corp(hand=["Snatch and Grab"]), Runner(rig=["Kati Jones", "Ice Carver"])
        )
        corp.play("Snatch and Grab")
        trace(corp, runner, 0, paid)
        return runner

    def test_trashes_a_connection_unless_the_runner_takes_a_tag(self):
        for answer, outcome in (("no", (0, ["Kati Jones"])), ("yes", (1, []))):
            runner = self.start(2)
            runner.choose(answer)
            assert (runner.tags, runner.heap) == outcome

    def test_a_failed_trace_does_nothing(self):
        runner = self.start(3)
        assert (runner.prompt, runner.heap) == (None, [])

    def test_an_unrezzed_card_is_no_reason_to_ask_the_corp_which(self):
        corp, runner = corp_turn(
            Corp(hand=["Snatch and Grab"], ice={"HQ": ["Tithe"]}), Runner(rig=["Kati Jones"])
        )
        corp.play("Snatch and Grab")
        trace(corp, runner)
        runner.decline()
        assert runner.heap == ["Kati Jones"]


class TestShellCorporation:
    def test_stores_three_credits_or_pays_out_all_once_a_turn(self):
        corp, runner = corp_turn(Corp(roots={"HQ": [rezzed("Shell Corporation", credit=3)]}))
        corp.use("Shell Corporation", "stash")
        assert not corp.can.use("Shell Corporation")
        next_turn(corp, runner)
        corp.use("Shell Corporation", "withdraw")
        assert (corp.credits, corp.clicks) == (11, 2)


class TestUtopiaFragment:
    def test_stealing_costs_two_credits_for_each_advancement(self):
        for counters, left in ((0, 5), (2, 1)):
            _, runner = runner_turn(
                Corp(
                    score_area=["Utopia Fragment"],
                    roots={"Server 1": [card("Offworld Office", advancement=counters)]},
                )
            )
            runner.run("Server 1")
            assert runner.can.leave() == bool(counters)
            runner.steal()
            assert (runner.credits, runner.points) == (left, 2)


class TestExcalibur:
    def test_this_run_goes_on_and_is_the_last_of_the_turn(self):
        corp, runner = meet("Excalibur")
        assert gets_in(runner)
        assert not runner.can.run("HQ")
        next_turn(corp, runner)
        assert runner.can.run("HQ")


class TestSelfDestruct:
    def start(self, server):
        return run_on(
            server,
            Corp(
                roots={"Server 1": [rezzed("Self-destruct"), "Offworld Office"]},
                ice={"Server 1": ["Tithe"], "HQ": ["Enigma"]},
            ),
            grip(4),
        )

    def test_trashes_the_server_and_traces_for_the_other_cards(self):
        for paid, left in ((1, 1), (2, 4)):
            corp, runner = self.start("Server 1")
            corp.use("Self-destruct")
            trace(corp, runner, 0, paid)
            assert (len(corp.archives), len(runner.hand), corp.ice("HQ")) == (3, left, ["Enigma"])

    def test_only_in_a_run_on_its_server(self):
        corp, _ = self.start("HQ")
        assert not corp.can.use("Self-destruct")

    def test_goes_only_in_a_remote(self):
        corp, _ = corp_turn(Corp(hand=["Self-destruct"]))
        assert not corp.can.install("Self-destruct", "HQ")
        assert corp.can.install("Self-destruct", "new")

    def test_alone_in_its_server_it_still_traces_and_the_run_ends(self):
        corp, runner = runner_turn(Corp(roots={"Server 1": [rezzed("Self-destruct")]}), grip(4))
        runner.run("Server 1")
        corp.use("Self-destruct")
        trace(corp, runner, 1)
        runner.finish_run()
        assert (len(runner.hand), runner.accessed) == (1, [])
