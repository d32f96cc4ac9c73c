from rezzed.cards.vocabulary import Counter, Place, Tag, Trace
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, next_turn
from tests.cards.runs import gets_in, meet, run_through
from tests.engine.props import (
    corp_turn,
    free,
    ice,
    operation,
    resource,
    runner_turn,
)


def retrieve(corp=None, **runner):
    corp, runner = runner_turn(corp, Runner(hand=["Retrieval Run"], **runner))
    runner.play("Retrieval Run")
    return corp, runner


class TestRetrievalRun:
    def test_installs_a_program_from_the_heap_for_nothing_and_archives_stay_unseen(self):
        corp, runner = retrieve(
            Corp(archives=["Offworld Office"]), heap=["Femme Fatale", "Leech", "Desperado"]
        )
        assert runner.running == "Archives"
        runner.accept()
        assert runner.choices == ["Femme Fatale", "Leech"]
        runner.choose("Femme Fatale")
        assert (runner.rig, runner.credits, runner.running) == (["Femme Fatale"], 2, None)
        assert corp.card("Offworld Office").known_to == {"corp"}

    def test_the_runner_may_breach(self):
        _, runner = retrieve(Corp(archives=["Offworld Office"]), heap=["Leech"])
        runner.decline()
        runner.steal()
        assert (runner.points, runner.rig) == (2, [])

    def test_memory_still_limits_it(self):
        _, runner = retrieve(heap=["Leech"], rig=["Self-modifying Code", "Sneakdoor Beta"])
        runner.accept()
        runner.choose("Sneakdoor Beta")
        assert runner.rig == ["Self-modifying Code", "Leech"]

    def test_nothing_is_installed_without_a_success(self):
        for corp in (
            Corp(ice={"Archives": [rezzed("Palisade")]}),
            Corp(roots={"Archives": [rezzed("Crisium Grid")]}),
        ):
            _, runner = retrieve(corp, heap=["Leech"])
            runner.finish_run()
            assert runner.rig == []


class TestWhizzard:
    def test_has_three_credits_each_turn_for_trashing_alone(self):
        corp, runner = corp_turn(
            Corp(roots={"Server 1": ["PAD Campaign"]}),
            Runner(identity="Whizzard", hand=["Corroder"], credits=1),
        )
        corp.end_turn()
        assert (runner.card("Whizzard").counters("credit"), runner.can.install("Corroder")) == (
            3,
            False,
        )
        runner.run("Server 1")
        runner.trash()
        assert (corp.archives, runner.credits) == (["PAD Campaign"], 0)

    def test_does_not_pay_for_political_operative(self):
        for credits in (3, 4):
            corp, runner = corp_turn(
                Corp(roots={"Server 1": [rezzed("PAD Campaign")]}),
                Runner(identity="Whizzard", rig=["Political Operative"], credits=credits),
            )
            corp.end_turn()
            runner.use("Political Operative")
            assert runner.can.choose(4) == (credits == 4)


class TestSpinalModem:
    def test_gives_memory_and_two_credits_for_icebreakers(self):
        _, runner = runner_turn(
            Corp(ice={"R&D": [rezzed("Palisade")]}),
            Runner(hand=["Spinal Modem", "Leech"], rig=["Aurora"], credits=4),
        )
        runner.install("Spinal Modem")
        assert (runner.memory_limit, runner.can.install("Leech")) == (5, False)
        runner.run("R&D")
        runner.encounter("Palisade")
        runner.use("Aurora", "boost")
        assert runner.card("Aurora").strength == 4

    def test_a_trace_in_a_run_hurts_only_if_it_succeeds(self):
        for strength, hand_size in ((1, 4), (0, 5)):
            _, runner = meet(
                ice(Trace(strength, Tag(1))),
                Corp(credits=0),
                grip(2, rig=["Spinal Modem"], credits=0),
            )
            runner.finish_run()
            assert runner.hand_size == hand_size

    def test_a_trace_outside_a_run_does_not(self):
        trace = operation(Trace(1, Tag(1)))
        corp, runner = corp_turn(
            Corp(hand=[trace], credits=0), grip(2, rig=["Spinal Modem"], credits=0)
        )
        corp.play(trace)
        assert (runner.tags, runner.hand_size) == (1, 5)


class TestImp:
    def test_spends_a_counter_to_trash_any_accessed_card_once_a_turn(self):
        corp, runner = runner_turn(Corp(hand=["Offworld Office"]), Runner(hand=["Imp"]))
        runner.install("Imp")
        runner.run("HQ")
        runner.use("Imp")
        assert (corp.archives, runner.card("Imp").counters("virus")) == (["Offworld Office"], 1)
        runner.run("R&D")
        assert not runner.can.use("Imp")


class TestMorningStar:
    def test_breaks_a_whole_barrier_for_a_credit(self):
        _, runner = meet("Pharos", Runner(rig=["Morning Star"]))
        runner.use("Morning Star")
        assert (runner.unbroken, runner.credits) == ([], 4)


class TestVamp:
    def played(self):
        corp, runner = runner_turn(Corp(hand=["Hedge Fund"]), Runner(hand=["Vamp"]))
        runner.play("Vamp")
        return corp, runner

    def test_the_corp_loses_what_the_runner_spends_and_a_tag_follows(self):
        corp, runner = self.played()
        runner.accept()
        runner.choose(3)
        assert (corp.credits, runner.credits, runner.tags, runner.accessed) == (2, 2, 1, [])

    def test_spending_nothing_gives_no_tag(self):
        corp, runner = self.played()
        runner.accept()
        runner.choose(0)
        assert (corp.credits, runner.tags, runner.accessed) == (5, 0, [])

    def test_the_runner_may_breach_instead(self):
        _, runner = self.played()
        runner.decline()
        assert runner.accessed == ["Hedge Fund"]


class TestLiberatedAccount:
    def test_pays_four_a_click_until_sixteen_are_gone(self):
        _, runner = runner_turn(Runner(hand=["Liberated Account"], credits=6, clicks=6))
        runner.install("Liberated Account")
        for _ in range(4):
            runner.use("Liberated Account")
        assert (runner.credits, runner.clicks, runner.rig) == (16, 1, [])


class TestNerveAgent:
    def with_counters(self, virus):
        return runner_turn(
            Corp(hand=["Hedge Fund"] * 5), Runner(rig=[card("Nerve Agent", virus=virus)])
        )[1]

    def test_the_first_counter_gives_no_extra_access(self):
        runner = self.with_counters(0)
        run_through(runner, "HQ")
        assert (runner.card("Nerve Agent").counters("virus"), len(runner.accessed)) == (1, 1)

    def test_the_runner_picks_a_number_below_its_counters(self):
        runner = self.with_counters(2)
        runner.run("HQ")
        assert (runner.can.choose(0), runner.can.choose(3)) == (True, False)
        runner.choose(2)
        runner.finish_run()
        assert len(runner.accessed) == 3

    def test_does_nothing_on_rnd(self):
        runner = self.with_counters(2)
        run_through(runner, "R&D")
        assert (runner.card("Nerve Agent").counters("virus"), len(runner.accessed)) == (2, 1)


class TestJoshuaB:
    def test_a_click_now_means_a_tag_as_the_turn_ends(self):
        corp, runner = corp_turn(Runner(rig=["Joshua B."]))
        corp.end_turn()
        runner.accept()
        assert (runner.clicks, runner.tags) == (5, 0)
        runner.end_turn()
        assert runner.tags == 1

    def test_no_click_no_tag(self):
        corp, runner = corp_turn(Runner(rig=["Joshua B."]))
        corp.end_turn()
        runner.decline()
        assert runner.clicks == 4
        runner.end_turn()
        assert runner.tags == 0


class TestDisrupter:
    def traced(self):
        trace = operation(Trace(5, Tag(1)))
        corp, runner = corp_turn(Corp(hand=[trace]), Runner(rig=["Disrupter"], credits=0))
        corp.play(trace)
        return corp, runner

    def test_is_trashed_to_make_the_base_strength_zero(self):
        corp, runner = self.traced()
        runner.use("Disrupter")
        corp.choose(0)
        assert (runner.tags, runner.heap) == (0, ["Disrupter"])

    def test_comes_before_the_corp_spends(self):
        corp, runner = self.traced()
        runner.use("Disrupter")
        corp.choose(1)
        assert runner.tags == 1

    def test_is_not_offered_when_the_base_strength_is_zero_already(self):
        weak = operation(Trace(0, Tag(1)))
        corp, runner = corp_turn(Corp(hand=[weak]), Runner(rig=["Disrupter"]))
        corp.play(weak)
        assert (runner.prompt, "trace" in corp.prompt) == (None, True)


class TestForceOfNature:
    def test_breaks_two_code_gate_subroutines(self):
        _, runner = meet("Whitespace", Runner(rig=["Force of Nature"]))
        runner.use("Force of Nature", "boost")
        runner.use("Force of Nature", "break")
        assert (runner.card("Force of Nature").strength, runner.unbroken, runner.credits) == (
            2,
            [],
            2,
        )


class TestScrubber:
    def test_pays_trash_costs_alone_and_refills(self):
        corp, runner = runner_turn(
            Corp(roots={"Server 1": ["Spin Doctor"]}), Runner(hand=["Scrubber", "Leech"], credits=2)
        )
        runner.install("Scrubber")
        assert not runner.can.install("Leech")
        runner.run("Server 1")
        runner.trash()
        runner.finish_run()
        assert (corp.archives, runner.card("Scrubber").counters("credit")) == (["Spin Doctor"], 0)
        next_turn(corp, runner)
        assert runner.card("Scrubber").counters("credit") == 2

    def test_pays_the_trash_cost_for_salsette_slums(self):
        corp, runner = runner_turn(
            Corp(roots={"Server 1": ["Spin Doctor"]}),
            Runner(rig=[card("Scrubber", credit=2), "Salsette Slums"], credits=0),
        )
        runner.run("Server 1")
        runner.use("Salsette Slums")
        assert (corp.removed, runner.card("Scrubber").counters("credit")) == (["Spin Doctor"], 0)


class TestSurge:
    def test_adds_two_to_a_program_that_got_a_counter_this_turn(self):
        _, runner = runner_turn(
            Runner(hand=["Surge", "Imp"], rig=["Leech", card("Medium", virus=1)])
        )
        assert not runner.can.play("Surge")
        run_through(runner, "Archives")
        runner.install("Imp")
        runner.play("Surge")
        assert runner.choices == ["Imp", "Leech"]
        runner.choose("Leech")
        assert runner.card("Leech").counters("virus") == 3

    def test_other_counters_and_other_cards_do_not_count(self):
        lab = resource(free(Place(1, Counter.VIRUS)))
        _, runner = runner_turn(Runner(hand=["Surge", "D4v1d"], rig=[lab]))
        runner.use(lab)
        runner.install("D4v1d")
        assert not runner.can.play("Surge")

    def test_counters_moved_from_incubator_count_as_placed(self):
        """CR 1.9.2b"""
        _, runner = runner_turn(Runner(rig=[card("Incubator", virus=1), "Medium"], hand=["Surge"]))
        runner.use("Incubator")
        runner.play("Surge")
        assert runner.card("Medium").counters("virus") == 3


class TestXanadu:
    def test_ice_alone_costs_one_more_to_rez(self):
        corp, runner = runner_turn(
            Corp(ice={"HQ": ["Palisade"]}, roots={"Server 1": ["PAD Campaign"]}, credits=6),
            Runner(rig=["Xanadu"]),
        )
        runner.run("HQ")
        corp.rez("Palisade")
        corp.rez("PAD Campaign")
        assert corp.credits == 0


class TestDarwin:
    def test_may_buy_a_counter_each_turn_and_is_as_strong_as_its_counters(self):
        corp, runner = corp_turn(
            Corp(ice={"R&D": [rezzed("Palisade")]}), Runner(rig=[card("Darwin", virus=1)])
        )
        assert runner.card("Darwin").strength == 1
        corp.end_turn()
        assert runner.can.decline()
        runner.accept()
        runner.run("R&D")
        runner.use("Darwin")
        assert (runner.card("Darwin").strength, runner.credits, gets_in(runner)) == (2, 2, True)


class TestDataLeakReversal:
    def test_needs_a_successful_run_on_a_central_to_be_installed(self):
        _, runner = runner_turn(
            Corp(roots={"Server 1": ["PAD Campaign"]}), Runner(hand=["Data Leak Reversal"])
        )
        run_through(runner, "Server 1")
        assert not runner.can.install("Data Leak Reversal")
        run_through(runner, "Archives")
        runner.install("Data Leak Reversal")
        assert not runner.can.use("Data Leak Reversal")

    def test_trashes_the_top_of_rnd_facedown_while_tagged(self):
        corp, runner = runner_turn(
            Corp(deck=["Tithe", "Palisade"]), Runner(rig=["Data Leak Reversal"], tags=1)
        )
        runner.use("Data Leak Reversal")
        assert (corp.archives, corp.card("Tithe").faceup, runner.clicks) == (["Tithe"], False, 3)
