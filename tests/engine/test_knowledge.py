"""Who knows which card (CR 1.21, 4.4.6b, 10.2)."""

import pytest

from rezzed.cards.vocabulary import (
    CORP,
    ICE,
    IN_ARCHIVES,
    IN_HQ,
    IN_RND,
    RUNNER,
    THIS,
    UNREZZED,
    AccessMore,
    AddToDeck,
    AddToHand,
    Arrange,
    Chooses,
    Derez,
    Draw,
    Gain,
    Look,
    Pick,
    PlayAbility,
    Reveal,
    Search,
    ShuffleIn,
    Target,
    Trash,
    Zone,
    facts,
    paid,
    this,
    top_of_deck,
)
from rezzed.engine import knowledge
from rezzed.engine.referee import Referee
from rezzed.testing import Corp, Runner, card, rezzed
from tests.engine.props import (
    agenda,
    asset,
    breaker,
    corp_turn,
    event,
    free,
    happened,
    log,
    net,
    on,
    operation,
    referee_of,
    resource,
    runner_turn,
)

BOTH = {"corp", "runner"}


def known(player, viewer, zone):
    """The titles of the Corp's cards in a zone that the viewer knows, sorted."""
    game = referee_of(player).game
    cards = game.zone(CORP, zone)
    return sorted(game.printed(each).title for each in cards if knowledge.knows(viewer, each))


def after(effect, **corp):
    """The Corp's turn, after the Runner has used this effect."""
    spy = resource(free(effect))
    corp, runner = corp_turn(Corp(**corp), Runner(rig=[spy]))
    runner.use(spy)
    return corp, runner


def test_8_5_2_the_runner_learns_an_installed_card_only_when_it_is_rezzed_and_then_keeps_it():
    shop = asset(free(Derez(THIS)))
    corp, runner = corp_turn(Corp(hand=[shop]))
    corp.install(shop, "new")
    corp.rez(shop)
    corp.use(shop)
    assert log(runner)[:2] == [
        "Corp installs a card in Server 1.",
        f"Corp rezzes {shop} in Server 1.",
    ]
    assert (log(corp)[0], corp.card(shop).known_to) == (f"Corp installs {shop} in Server 1.", BOTH)


def test_7_1_2_the_corp_sees_an_accessed_card_unless_it_is_in_rnd():
    corp, runner = runner_turn(Corp(deck=["Tithe"], hand=["Palisade"]))
    for server in ("R&D", "HQ"):
        runner.run(server)
        runner.finish_run()
    assert (corp.card("Tithe").known_to, corp.card("Palisade").known_to) == ({"runner"}, BOTH)
    assert "Tithe" in "".join(log(runner))
    assert "Tithe" not in "".join(log(corp))


def test_1_21_2_looking_shows_one_player_and_a_known_top_card_is_followed_into_hq():
    corp, _ = after(Look(top_of_deck(CORP, 1)), deck=["Tithe", "Palisade"], hand=["Whitespace"])
    assert corp.card("Tithe").known_to == {"runner"}
    corp.draw()
    assert known(corp, RUNNER, Zone.HAND) == ["Tithe"]


def test_1_21_3_revealing_shows_both_and_turns_nothing_over():
    corp, _ = after(Reveal(UNREZZED), ice={"HQ": ["Tithe"]})
    assert (corp.card("Tithe").known_to, corp.card("Tithe").faceup) == (BOTH, False)
    assert len(happened(corp, facts.Revealed)) == 1


def test_4_3_3_a_card_that_leaves_hq_unseen_could_be_any_of_them():
    corp, runner = after(Look(IN_HQ), hand=["Tithe", "Palisade"])
    assert known(corp, RUNNER, Zone.HAND) == ["Palisade", "Tithe"]
    corp.install("Tithe", "HQ")
    assert (corp.card("Tithe").known_to, known(corp, RUNNER, Zone.HAND)) == ({"corp"}, [])
    assert "Tithe" not in log(runner)[-1]


def test_the_only_card_in_hq_is_followed_when_it_is_installed():
    corp, _ = after(Look(IN_HQ), hand=["Tithe"])
    corp.install("Tithe", "HQ")
    assert corp.card("Tithe").known_to == BOTH


def test_a_card_played_from_hq_leaves_the_rest_known():
    corp, _ = after(Look(IN_HQ), hand=["Hedge Fund", "Hedge Fund", "Tithe"])
    corp.play("Hedge Fund")
    assert known(corp, RUNNER, Zone.HAND) == ["Hedge Fund", "Tithe"]


@pytest.mark.parametrize("copy", ["hand", "deck"])
def test_playing_either_copy_of_a_known_card_tells_the_runner_the_same(copy):
    corp, _ = after(Look(IN_HQ), hand=["Hedge Fund"], deck=["Hedge Fund"])
    chosen = corp.card("Hedge Fund", copy)
    corp.draw()
    corp.play(chosen)
    assert known(corp, RUNNER, Zone.HAND) == []


@pytest.mark.parametrize(("extra", "runs", "copies"), [(0, 4, 1), (1, 1, 2)])
def test_7_3_1a_two_copies_in_hq_are_told_apart_only_within_one_breach(extra, runs, copies):
    _, runner = runner_turn(
        Corp(hand=["Tithe"] * 2), Runner(rig=[resource(on(facts.BreachBegins)(AccessMore(extra)))])
    )
    for _ in range(runs):
        runner.run("HQ")
        runner.finish_run()
    assert known(runner, RUNNER, Zone.HAND) == ["Tithe"] * copies


def test_7_3_1a_a_card_accessed_in_this_breach_is_followed_out_of_hq():
    shy = asset(on(facts.Accessed, this)(AddToDeck(THIS)))
    corp, runner = runner_turn(Corp(hand=[shy, shy]))
    runner.run("HQ")
    runner.finish_run()
    assert known(corp, RUNNER, Zone.DECK) == [shy]


def test_4_4_6b_a_card_goes_to_archives_faceup_only_if_the_runner_can_see_it_then():
    for effects, faceup in (
        ([PlayAbility(Trash(IN_HQ))], False),
        ([PlayAbility(Reveal(IN_HQ), Trash(IN_HQ))], True),
        ([PlayAbility(Reveal(IN_HQ)), PlayAbility(Trash(IN_HQ))], False),  # CR 1.21.6
    ):
        memo = operation(*effects)
        corp, _ = corp_turn(Corp(hand=[memo, "Tithe"]))
        corp.play(memo)
        assert (corp.card("Tithe").zone, corp.card("Tithe").faceup) == ("discard", faceup)


def test_4_4_6c_the_corp_alone_sees_a_card_trashed_from_rnd():
    corp, runner = after(Trash(top_of_deck(CORP, 1)), deck=["Tithe"])
    assert (corp.card("Tithe").known_to, "Tithe" in "".join(log(runner))) == ({"corp"}, False)


def test_5_5_2a_a_discard_from_hq_is_facedown_even_if_the_runner_had_seen_it():
    corp, _ = after(Look(IN_HQ), hand=["Tithe", *["Palisade"] * 5])
    corp.end_turn()
    corp.choose("Tithe")
    assert (corp.card("Tithe").faceup, corp.card("Tithe").known_to) == (False, {"corp"})


def test_a_shuffle_makes_both_players_forget_the_deck():
    stir = operation(ShuffleIn(IN_ARCHIVES))
    corp, _ = after(Reveal(IN_RND), hand=[stir], archives=[card("Tithe", faceup=True)])
    corp.play(stir)
    assert known(corp, RUNNER, Zone.DECK) == known(corp, CORP, Zone.DECK) == []


def test_8_3_3a_only_the_player_who_arranges_knows_the_new_order():
    peek = event(Reveal(top_of_deck(CORP, 3)), Arrange(top_of_deck(CORP, 2)))
    corp, runner = runner_turn(Corp(deck=["Tithe", "Palisade", "Whitespace"]), Runner(hand=[peek]))
    runner.play(peek)
    runner.choose("Tithe", "Palisade")
    assert known(corp, CORP, Zone.DECK) == ["Whitespace"]
    assert known(corp, RUNNER, Zone.DECK) == ["Palisade", "Tithe", "Whitespace"]


def test_4_2_3a_the_opponent_cannot_follow_a_known_card_through_a_search():
    async def search(self):
        """Search for ice, and keep it."""
        await self.do(AddToHand(await self.do(Search(ICE))))

    memo = operation(search)
    corp, runner = after(Look(top_of_deck(CORP, 1)), hand=[memo], deck=["Tithe", "Palisade"])
    corp.play(memo)
    corp.choose("Tithe")
    assert (corp.card("Tithe").known_to, "Tithe" in "".join(log(runner)[2:])) == ({"corp"}, False)


def test_1_21_6_a_card_revealed_as_a_cost_is_hidden_again_afterwards():
    show = agenda(paid(Reveal(Target(1, IN_HQ & ICE)), Gain(1)))
    corp, _ = corp_turn(Corp(score_area=[show], hand=["Tithe", "Palisade"]))
    corp.use(show)
    corp.choose("Tithe")
    referee = referee_of(corp)
    copy = Referee.restore(referee.snapshot, referee.answers, referee.game.library)
    assert copy.game.revealed == referee.game.revealed
    corp.install("Tithe", "HQ")
    assert corp.card("Tithe").known_to == {"corp"}


def test_10_4_3a_a_corp_that_picks_from_the_grip_has_seen_it():
    memo, mapper = operation(net(1)), agenda(Chooses(Pick.DAMAGE, says="You pick."))
    corp, _ = corp_turn(
        Corp(hand=[memo], score_area=[mapper]), Runner(hand=["Mayfly", "Overclock"])
    )
    corp.play(memo)
    corp.choose("Mayfly")
    assert corp.card("Overclock").known_to == {"corp", "runner"}


def test_8_4_2b_a_known_card_is_followed_into_hq_though_an_ability_watches_draws():
    push = event(Look(top_of_deck(CORP, 1)), Draw(2, CORP), on(facts.Drew)(Gain(1)))
    corp, runner = runner_turn(Corp(deck=["Tithe", "Palisade"]), Runner(hand=[push]))
    runner.play(push)
    assert corp.card("Tithe").known_to == {"corp", "runner"}


def test_a_swap_does_not_say_which_of_the_known_cards_left_hq():
    tool, spy = breaker(strength=5), resource(free(Reveal(IN_HQ)))
    corp, runner = runner_turn(
        Corp(hand=["Ping", "Tithe"], ice={"R&D": [rezzed("Tatu-Bola")]}), Runner(rig=[tool, spy])
    )
    runner.use(spy)
    runner.run("R&D")
    runner.use(tool, "smash")
    corp.choose("Ping")
    (swap,) = (line for line in log(runner) if "swaps" in line)
    assert swap.endswith("with a card from HQ.")
