from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.runs import gets_in, meet

SLOTS = "Slot Machine"
EVENTS = ["Overclock", "Jailbreak", "VRcation"]


def spin(*deck, **runner):
    return meet(SLOTS, Corp(roots={"Server 1": ["Nico Campaign"]}), Runner(deck=deck, **runner))


class TestSlotMachine:
    def test_buries_the_top_card_unseen_and_shows_the_next_three(self):
        corp, runner = spin("Sure Gamble", "Overclock", "Mayfly", "Fall Guy", "Cleaver")
        assert runner.deck == ["Overclock", "Mayfly", "Fall Guy", "Cleaver", "Sure Gamble"]
        assert [len(runner.card(each).known_to) for each in runner.deck] == [2, 2, 2, 0, 0]
        assert gets_in(runner)
        assert (runner.credits, corp.credits) == (2, 5)

    def test_a_pair_pays_three(self):
        corp, runner = spin("Sure Gamble", "Overclock", "Mayfly", "Jailbreak")
        assert gets_in(runner)
        assert (corp.credits, corp.card("Nico Campaign").counters("advancement")) == (8, 0)

    def test_three_alike_also_put_three_advancements_on_any_installed_card(self):
        corp, runner = spin("Mayfly", *EVENTS, rig=["Cleaver"])
        runner.go_on()
        assert corp.choices == ["Cleaver", "Nico Campaign", SLOTS]
        corp.choose("Nico Campaign")
        assert (corp.credits, corp.card("Nico Campaign").counters("advancement")) == (8, 3)

    def test_a_short_stack_shows_what_it_has_with_the_buried_card(self):
        for deck, credits in ((EVENTS[:2], 8), ((), 5)):
            corp, runner = spin(*deck)
            assert gets_in(runner)
            assert corp.credits == credits

    def test_what_was_shown_counts_only_for_that_encounter(self):
        corp, runner = spin(*EVENTS[:2], rig=[card("AirbladeX (JSRF Ed.)", power=3)])
        runner.choose("pass")
        runner.finish_run()
        runner.run("R&D")
        runner.use("AirbladeX (JSRF Ed.)")
        runner.finish_run()
        assert (corp.credits, runner.credits) == (8, 0)

    def test_loki_reveals_nothing_so_only_drains(self):
        corp, runner = meet("Loki", Corp(ice={"HQ": [rezzed(SLOTS)]}))
        runner.decline()
        assert (runner.credits, corp.credits) == (2, 5)
