from rezzed.testing import Corp, Runner, rezzed
from tests.cards.positions import grip, next_turn, power, score
from tests.cards.runs import gets_in, meet, run_through
from tests.engine.props import (
    corp_turn,
    log,
    runner_turn,
)


class TestNextBronze:
    def test_counts_itself_and_ends_the_run(self):
        corp, runner = meet("NEXT Bronze")
        assert corp.card("NEXT Bronze").strength == 1
        assert not gets_in(runner)

    def test_only_rezzed_next_ice_strengthens_it_and_it_strengthens_no_other(self):
        walls = {"HQ": [rezzed("NEXT Bronze"), rezzed("Palisade")], "R&D": ["NEXT Silver"]}
        corp, runner = runner_turn(Corp(ice=walls))
        assert corp.card("NEXT Bronze").strength == 1
        runner.run("R&D")
        corp.rez("NEXT Silver")
        assert (corp.card("NEXT Bronze").strength, corp.card("NEXT Silver").strength) == (2, 1)


def diagnose(*deck, runner=None, **corp):
    corp, runner = corp_turn(Corp(hand=["Accelerated Diagnostics"], deck=deck, **corp), runner)
    corp.play("Accelerated Diagnostics")
    return corp, runner


class TestAcceleratedDiagnostics:
    def test_one_operation_pays_for_the_next_and_the_rest_is_trashed_facedown(self):
        corp, _ = diagnose("Government Subsidy", "Tithe", "Hedge Fund", "Sprint", credits=7)
        assert corp.choices == ["Hedge Fund"]
        corp.choose("Hedge Fund")
        corp.choose("Government Subsidy")
        corp.choose()
        assert (corp.credits, corp.clicks, corp.deck) == (15, 2, ["Sprint"])
        assert (corp.card("Tithe").zone, corp.card("Tithe").known_to) == ("discard", {"corp"})

    def test_unplayed_operations_are_trashed(self):
        corp, _ = diagnose("Hedge Fund", credits=6)
        corp.choose()
        assert (corp.credits, corp.archives) == (5, ["Hedge Fund", "Accelerated Diagnostics"])
        assert not corp.card("Hedge Fund").faceup

    def test_additional_costs_are_ignored_but_not_play_restrictions(self):
        corp, _ = diagnose(
            "Interns",
            "24/7 News Cycle",
            "Retribution",
            score_area=["Hostile Takeover"],
            archives=["Tithe"],
            runner=Runner(rig=["Leech"]),
        )
        assert corp.choices == ["24/7 News Cycle", "Interns"]
        corp.choose("24/7 News Cycle")
        corp.choose("Interns")
        corp.choose("Tithe")
        corp.choose("HQ")
        corp.choose()
        assert (corp.clicks, corp.credits, corp.points, corp.ice("HQ")) == (2, 11, 1, ["Tithe"])

    def test_cards_drawn_meanwhile_are_out_of_reach_and_no_others_replace_them(self):
        corp, _ = diagnose("Predictive Planogram", *["Hedge Fund"] * 5, credits=9)
        corp.choose("Predictive Planogram")
        corp.choose("draw")
        assert corp.prompt is None
        assert (corp.hand, corp.deck) == (["Hedge Fund"] * 3, ["Hedge Fund"] * 2)

    def test_a_shuffle_ends_it(self):
        corp, _ = diagnose("Fast Track", "Hedge Fund", "Hedge Fund", credits=9)
        corp.choose("Fast Track")
        corp.choose()  # The search finds nothing.
        assert corp.prompt is None
        assert corp.deck == ["Hedge Fund"] * 2

    def test_a_terminal_operation_ends_it_with_nothing_trashed(self):
        """CR 5.4.3c"""
        corp, runner = diagnose("MCA Informant", "Tithe", runner=Runner(rig=["Fall Guy"]))
        corp.choose("MCA Informant")
        assert runner.is_active
        assert (corp.deck, corp.archives) == (["Tithe"], ["Accelerated Diagnostics"])

    def test_cards_that_precognition_rearranges_are_out_of_reach(self):
        corp, _ = diagnose("Precognition", "Hedge Fund", "Tithe", "Enigma", credits=9)
        corp.choose("Precognition")
        corp.choose("Enigma", "Tithe", "Hedge Fund")
        assert (corp.prompt, corp.deck) == (None, ["Enigma", "Tithe", "Hedge Fund"])


class TestProjectAres:
    def score(self, advancement, *rig):
        return score("Project Ares", advancement, Runner(rig=rig))

    def test_the_runner_picks_a_card_per_extra_advancement_for_one_bad_publicity(self):
        corp, runner = self.score(6, "Corroder", "Bazaar", "Cleaver")
        runner.choose("Bazaar", "Cleaver")
        assert (runner.rig, corp.bad_publicity) == (["Corroder"], 1)

    def test_with_nothing_trashed_there_is_no_bad_publicity(self):
        corp, runner = self.score(4, "Corroder")
        assert (runner.rig, corp.bad_publicity) == (["Corroder"], 0)
        corp, _ = self.score(6)
        assert corp.bad_publicity == 0


class TestWotan:
    def test_the_runner_gets_in_by_paying_all_four_costs(self):
        _, runner = meet("Wotan", grip(2, rig=["Corroder", "Bazaar"]))
        for _ in range(4):
            runner.accept()
        assert gets_in(runner)
        assert (runner.clicks, runner.credits, runner.rig, runner.hand_size) == (
            1,
            2,
            ["Bazaar"],
            4,
        )

    def test_refusing_any_of_them_ends_the_run(self):
        for paid_for in range(4):
            _, runner = meet("Wotan", grip(2, rig=["Corroder"]))
            for _ in range(paid_for):
                runner.accept()
            runner.decline()
            assert runner.running is None


class TestHellionAlphaTest:
    TEST = "Hellion Alpha Test"

    def after_installing(self, title):
        corp, runner = runner_turn(
            Corp(hand=[self.TEST]), Runner(credits=9, hand=[title], rig=["Fan Site"])
        )
        runner.install(title)
        runner.end_turn()
        return corp, runner

    def test_a_won_trace_puts_any_resource_on_the_stack(self):
        corp, runner = self.after_installing("Bazaar")
        corp.play(self.TEST)
        corp.choose(0)
        runner.choose(1)
        corp.choose("Fan Site")
        assert (runner.deck[0], runner.rig, corp.bad_publicity) == ("Fan Site", ["Bazaar"], 0)

    def test_a_lost_trace_brings_bad_publicity(self):
        corp, runner = self.after_installing("Bazaar")
        corp.play(self.TEST)
        corp.choose(0)
        runner.choose(2)
        assert (len(runner.rig), corp.bad_publicity) == (2, 1)

    def test_it_needs_a_resource_installed_last_turn(self):
        corp, _ = self.after_installing("Corroder")
        assert not corp.can.play(self.TEST)


class TestIsabelMcGuire:
    def test_she_returns_any_installed_corp_card(self):
        corp, _ = corp_turn(
            Corp(roots={"Server 1": [rezzed("Isabel McGuire")]}, ice={"HQ": ["Tithe"]}),
            Runner(rig=["Corroder"]),
        )
        corp.use("Isabel McGuire")
        assert corp.choices == ["Isabel McGuire", "Tithe"]
        corp.choose("Tithe")
        assert (corp.hand, corp.clicks) == (["Tithe"], 2)


class TestHudson10:
    def accesses(self, breaks):
        _, runner = meet("Hudson 1.0", Corp(roots={"R&D": ["Strongbox"]}))
        for _ in range(breaks):
            runner.use("Hudson 1.0")
        runner.finish_run()
        return runner

    def test_either_subroutine_allows_just_one_access(self):
        assert [len(self.accesses(breaks).accessed) for breaks in range(3)] == [1, 1, 2]

    def test_it_has_two_subroutines_and_lasts_only_for_the_run(self):
        _, runner = meet("Hudson 1.0", Corp(hand=["Tithe"], roots={"HQ": ["Strongbox"]}))
        assert len(runner.unbroken) == 2
        runner.finish_run()
        run_through(runner, "HQ")
        assert len(runner.accessed) == 3


class TestRexCampaign:
    def third_turn(self, **corp):
        corp, runner = corp_turn(Corp(roots={"Server 1": ["Rex Campaign"]}, **corp))
        corp.rez("Rex Campaign")
        for left in (3, 2, 1):
            assert power(corp, "Rex Campaign") == left
            next_turn(corp, runner)
        return corp

    def test_on_the_third_turn_it_is_trashed_for_five_credits(self):
        corp = self.third_turn()
        assert (corp.credits, corp.archives) == (9, ["Rex Campaign"])

    def test_it_can_remove_a_bad_publicity_instead(self):
        corp = self.third_turn(bad_publicity=2)
        assert corp.can.choose("gain")
        corp.choose("remove")
        assert (corp.credits, corp.bad_publicity) == (4, 1)


class TestFenris:
    def test_it_costs_a_bad_publicity_does_core_damage_and_ends_the_run(self):
        corp, runner = runner_turn(Corp(ice={"R&D": ["Fenris"]}), grip(2))
        runner.run("R&D")
        corp.rez("Fenris")
        assert not gets_in(runner)
        assert (corp.bad_publicity, runner.hand_size) == (1, 4)


class TestPanicButton:
    def test_it_goes_only_in_hq(self):
        corp, _ = corp_turn(Corp(hand=["Panic Button"]))
        assert [corp.can.install("Panic Button", at) for at in ("HQ", "R&D", "new")] == [
            True,
            False,
            False,
        ]

    def test_it_draws_for_a_credit_only_while_hq_is_run(self):
        corp, runner = runner_turn(Corp(roots={"HQ": [rezzed("Panic Button")]}))
        runner.run("R&D")
        assert not corp.can.use("Panic Button")
        runner.finish_run()
        runner.run("HQ")
        corp.wait_for_beat()
        corp.use("Panic Button")
        corp.use("Panic Button")
        assert (len(corp.hand), corp.credits) == (2, 3)


class TestBlueLevelClearance:
    def test_two_clicks_gain_five_and_draw_two(self):
        corp, _ = corp_turn(Corp(hand=["Blue Level Clearance"]))
        corp.play("Blue Level Clearance")
        assert (corp.credits, len(corp.hand), corp.clicks) == (8, 2, 1)


class TestStrongbox:
    def start(self, **runner):
        return runner_turn(
            Corp(
                hand=["Offworld Office"],
                deck=["Offworld Office"] * 3,
                roots={"HQ": [rezzed("Strongbox")]},
            ),
            Runner(**runner),
        )

    def test_a_steal_here_takes_a_click_even_after_it_is_trashed(self):
        _, runner = self.start()
        runner.run("HQ")
        runner.choose("Strongbox")
        runner.trash()
        runner.steal()
        assert (runner.points, runner.clicks) == (2, 2)

    def test_with_no_click_there_is_no_steal(self):
        _, runner = self.start(clicks=1)
        runner.run("HQ")
        runner.choose("random")
        assert not runner.can.steal()

    def test_other_servers_are_free(self):
        _, runner = self.start()
        runner.run("R&D")
        runner.steal()
        assert runner.clicks == 3


class TestGyriLabyrinth:
    def test_hand_size_is_two_less_until_the_corps_turn(self):
        corp, runner = meet("Gyri Labyrinth", grip(4))
        runner.finish_run()
        assert (runner.hand_size, corp.hand_size) == (3, 5)
        runner.end_turn()
        runner.choose("Sure Gamble")
        assert (len(runner.hand), runner.hand_size, corp.is_active) == (3, 5, True)


class TestReclamationOrder:
    def play(self):
        corp, runner = corp_turn(
            Corp(
                hand=["Reclamation Order"],
                archives=["Tithe", "Tithe", "Tithe", "Ping", "Reclamation Order"],
            )
        )
        corp.play("Reclamation Order")
        return corp, runner

    def test_any_number_of_copies_of_one_card_are_shown_and_taken(self):
        corp, runner = self.play()
        corp.choose("Tithe")
        assert corp.choices == ["Tithe"] * 3
        corp.choose("Tithe", "Tithe")
        assert (corp.hand, corp.clicks) == (["Tithe"] * 2, 1)
        assert any("reveals Tithe, Tithe" in line for line in log(runner))

    def test_it_cannot_name_itself(self):
        corp, _ = self.play()
        assert not corp.can.choose("Reclamation Order")
