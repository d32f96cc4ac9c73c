"""Drawing, searching, arranging and other moves (CR 8.2 to 8.4, 8.7)."""

import pytest

from rezzed.cards.vocabulary import (
    ANY_CARD,
    CORP,
    EVENT,
    HARDWARE,
    ICE,
    IN_GRIP,
    IN_HEAP,
    IN_STACK,
    PROGRAM,
    RUNNER,
    Act,
    AddToDeck,
    AddToHand,
    Arrange,
    Counter,
    Draw,
    Forbid,
    Gain,
    Install,
    Place,
    Ref,
    RemoveFromGame,
    Search,
    ShuffleIn,
    Target,
    Together,
    Trash,
    Zone,
    facts,
    for_each,
    one_of,
    top_of_deck,
)
from rezzed.testing import Corp, Runner
from tests.engine.props import event, gains, happened, on, resource, runner_turn

STACK = (
    "Mayfly",
    "Overclock",
    "Jailbreak",
    "Sure Gamble",
    "T400 Memory Diamond",
    "Verbal Plasticity",
)


def do(*effects, corp=None, deck=STACK, **runner):
    trick = event(*effects)
    _, runner = runner_turn(
        corp, Runner(hand=[trick, *runner.pop("hand", ())], deck=deck, **runner)
    )
    runner.play(trick)
    return runner


def fetch(what, count=1):
    async def search(self):
        """Search, and keep what is found."""
        await self.do(AddToHand(await self.do(Search(what, count))))

    return search


def test_1_2_4_the_runner_draws_what_there_is_and_plays_on():
    runner = do(Draw(3), Draw(1), deck=["Mayfly"])
    assert (runner.hand, len(happened(runner, facts.Drew)), runner.can.take_credit()) == (
        ["Mayfly"],
        1,
        True,
    )


def test_8_4_2_drawn_cards_wait_aside_for_abilities_about_the_draw():
    async def sift(self, event):
        """Put one of them on the bottom."""
        await self.do(Gain(for_each(IN_GRIP, plus=1)))
        await self.do(AddToDeck(Target(1, one_of(*event.cards)), top=False))

    runner = do(Draw(2), rig=[resource(on(facts.Drew)(sift))])
    assert runner.choices == ["Mayfly", "Overclock"]
    runner.choose("Mayfly")
    assert (gains(runner), runner.hand, runner.deck[-1]) == ([1], ["Overclock"], "Mayfly")


def test_9_9_2_a_player_who_cannot_draw_gets_the_rest_of_the_instruction():
    runner = do(Together(Draw(1), Gain(2)), rig=[resource(Forbid(Act.DRAW))])
    assert (runner.hand, gains(runner)) == ([], [2])


def test_8_7_2_a_search_finds_only_matches_and_then_shuffles():
    runner = do(fetch(EVENT))
    assert runner.choices == ["Jailbreak", "Overclock", "Sure Gamble"]
    runner.choose("Jailbreak")
    rest = [title for title in STACK if title != "Jailbreak"]
    assert (runner.hand, sorted(runner.deck)) == (["Jailbreak"], sorted(rest))
    assert runner.deck != rest


def test_8_7_2e_a_search_for_a_kind_of_card_may_fail_and_still_shuffles():
    runner = do(fetch(EVENT), Gain(1))
    runner.choose()
    assert (runner.hand, runner.deck != list(STACK), gains(runner)) == ([], True, [1])


def test_8_7_2d_a_search_for_any_cards_must_find_as_many_as_it_can():
    runner = do(fetch(ANY_CARD, 3), deck=STACK[:2])
    assert not runner.can.choose("Mayfly")
    runner.choose(*STACK[:2])
    assert runner.deck == []


def test_8_7_5_a_trigger_on_the_search_resolves_while_the_card_is_set_aside():
    watcher = resource(on(facts.Searched)(Gain(for_each(IN_GRIP, 10)), Gain(for_each(IN_STACK))))
    runner = do(fetch(PROGRAM), rig=[watcher])
    runner.choose("Mayfly")
    assert (gains(runner), runner.hand) == ([5], ["Mayfly"])


def test_4_8_3_a_card_installed_after_a_search_came_from_the_deck():
    async def search(self):
        """Search for a program and install it."""
        await self.do(Install(await self.do(Search(PROGRAM))))

    runner = do(search)
    runner.choose("Mayfly")
    assert (runner.rig, happened(runner, facts.Installed)[0].origin) == (["Mayfly"], Zone.DECK)


def test_8_3_3_arranging_puts_just_those_cards_in_the_chosen_order():
    runner = do(Arrange(top_of_deck(RUNNER, 3)))
    assert not runner.can.choose("Jailbreak", "Mayfly")
    runner.choose("Jailbreak", "Mayfly", "Overclock")
    assert runner.deck == ["Jailbreak", "Mayfly", "Overclock", *STACK[3:]]


def test_8_3_1a_one_card_needs_no_arranging():
    assert do(Arrange(top_of_deck(RUNNER, 3)), deck=["Mayfly"]).prompt is None


def test_8_2_1a_cards_go_to_their_owners_hand_or_either_end_of_their_deck():
    runner = do(
        AddToHand(ICE),
        AddToDeck(PROGRAM),
        AddToDeck(HARDWARE, top=False),
        corp=Corp(ice={"HQ": ["Tithe"]}),
        deck=["Overclock"],
        rig=["Mayfly", "T400 Memory Diamond"],
    )
    assert (runner.card("Tithe").zone, runner.hand) == ("hand", [])
    assert runner.deck == ["Mayfly", "Overclock", "T400 Memory Diamond"]
    assert (len(happened(runner, facts.Uninstalled)), len(happened(runner, facts.Trashed))) == (
        3,
        1,
    )


@pytest.mark.parametrize("picks", [(), ("Mayfly",)])
def test_the_deck_is_shuffled_however_few_cards_are_shuffled_in(picks):
    runner = do(ShuffleIn(Target(2, IN_HEAP, up_to=True)), heap=["Mayfly"])
    runner.choose(*picks)
    assert sorted(runner.deck) == sorted(STACK + picks)
    assert runner.deck[:6] != list(STACK)


def test_4_9_6_a_card_removed_from_the_game_is_open_to_both():
    runner = do(RemoveFromGame(top_of_deck(CORP, 1)), corp=Corp(deck=["Tithe"]))
    assert (runner.card("Tithe").zone, runner.card("Tithe").known_to) == (
        "removed",
        {"corp", "runner"},
    )


def test_1_12_2a_an_ability_follows_the_cards_that_it_moved():
    async def rebuild(self):
        """Trash a program, install it again and put a counter on it."""
        old: list[Ref] = self.cards(PROGRAM)
        new = await self.do(Install(await self.do(Trash(old))))
        await self.do(Place(1, Counter.POWER, new), Place(2, Counter.POWER, old[0]))

    assert do(rebuild, rig=["Mayfly"]).card("Mayfly").counters("power") == 1
