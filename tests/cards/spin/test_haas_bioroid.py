from rezzed.cards.vocabulary import (
    ICE,
    Search,
)
from rezzed.testing import Corp, Runner, rezzed
from tests.cards.runs import gets_in, meet
from tests.engine.props import (
    corp_turn,
    operation,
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
        shuffle = operation(Search(ICE))
        corp, _ = diagnose(shuffle, "Hedge Fund", "Hedge Fund", credits=9)
        corp.choose(shuffle)
        corp.choose()  # The search finds nothing.
        assert corp.prompt is None
        assert corp.deck == ["Hedge Fund"] * 2

    def test_a_terminal_operation_ends_it_with_nothing_trashed(self):
        """CR 5.4.3c"""
        corp, runner = diagnose("MCA Informant", "Tithe", runner=Runner(rig=["Fall Guy"]))
        corp.choose("MCA Informant")
        assert runner.is_active
        assert (corp.deck, corp.archives) == (["Tithe"], ["Accelerated Diagnostics"])
