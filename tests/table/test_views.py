from random import Random

import msgspec
import pytest

from rezzed.bots.random_bot import RandomBot
from rezzed.decks.built_in import BUILT_IN
from rezzed.engine.state.game_state import freeze
from rezzed.engine.terms import Side
from rezzed.table import sight
from rezzed.table.faults import RulesError
from rezzed.table.log import abridged
from rezzed.table.messages import Order
from rezzed.table.setting import USUAL_VIEWERS
from rezzed.table.table import Table
from rezzed.table.view import CardName, LogLine, SeenInDeck
from rezzed.testing import Corp, Runner, card, rezzed
from tests.table.props import (
    BROKEN_LIBRARY,
    CORP,
    RUNNER,
    SPECTATOR,
    asked,
    everything_sent,
    log,
    pick,
)
from tests.tables import table_at
from tests.views import lines, merge

HQ, RND, ARCHIVES, NEW = -1, -2, -3, 0


def reach(table, server):
    pick(table, "run", server=server)
    pick(table, "continue")


def test_each_viewer_gets_only_the_cards_that_they_know():
    table = table_at(
        Corp(
            hand=["Sprint"],
            deck=["Neurospike"],
            archives=["Retribution", card("Hansei Review", faceup=True)],
            ice={"HQ": ["Pharos", rezzed("Tithe")]},
            roots={"Server 1": ["Urtica Cipher"]},
        ),
        Runner(hand=["Jailbreak"], deck=["Mayfly"], heap=["Overclock"], rig=["Cleaver"]),
    )
    public = {"hansei_review", "tithe", "overclock", "cleaver"}
    corps = {"sprint", "retribution", "pharos", "urtica_cipher"}
    every = public | corps | {"jailbreak", "neurospike", "mayfly"}
    sent = {
        viewer: {id for id in every if id in everything_sent(table, viewer)}
        for viewer in USUAL_VIEWERS
    }
    assert sent == {CORP: public | corps, RUNNER: public | {"jailbreak"}, SPECTATOR: public}


def test_the_log_names_a_card_only_to_those_who_knew_it_then():
    table = table_at(Corp(hand=["Palisade"], clicks=1))
    pick(table, "install", server=HQ)
    pick(table, "run", server=HQ)
    pick(table, "rez")
    assert log(table, CORP)[0] == "Corp installs palisade protecting HQ."
    assert log(table, RUNNER)[0] == log(table, SPECTATOR)[0] == "Corp installs ice protecting HQ."
    assert "Corp rezzes palisade protecting HQ for 3[credit]." in log(table, RUNNER)


def test_only_the_runner_sees_a_card_accessed_in_rnd_and_then_remembers_it():
    table = table_at(Corp(deck=["Pharos", "Tithe"]), turn="runner")
    reach(table, RND)
    assert [("pharos" in everything_sent(table, viewer)) for viewer in USUAL_VIEWERS] == [
        False,
        True,
        False,
    ]
    pick(table, "pass")
    assert table.view(RUNNER).corp.seen_in_deck == [SeenInDeck(1, "pharos")]
    assert [("pharos" in everything_sent(table, viewer)) for viewer in USUAL_VIEWERS] == [
        False,
        True,
        False,
    ]


def test_a_card_accessed_in_hq_cannot_be_followed_when_it_is_installed():
    table = table_at(Corp(hand=["Pharos"] * 2, deck=["Tithe"] * 3), Runner(clicks=1), turn="runner")
    reach(table, HQ)
    handle = table.view(RUNNER).access
    pick(table, "pass")
    assert table.view(RUNNER).corp.seen_in_hand == ["pharos"]
    pick(table, "install", "pharos", HQ)
    view = table.view(RUNNER)
    (ice,) = view.servers[2].ice
    assert (ice != handle, view.cards[ice].id, view.corp.seen_in_hand) == (True, None, [])


@pytest.mark.parametrize("copy", [0, 1])
def test_playing_either_copy_of_a_seen_card_looks_the_same(copy):
    table = table_at(
        Corp(hand=["Hedge Fund"] * 2, deck=["Tithe"] * 3), Runner(clicks=1), turn="runner"
    )
    reach(table, HQ)
    pick(table, "pass")
    plays = [each.id for each in asked(table)[1].choices if each.id.startswith("play")]
    pick(table, plays[copy])
    assert table.view(RUNNER).corp.seen_in_hand == []


def test_an_installed_card_that_was_accessed_stays_readable_and_marked_facedown():
    table = table_at(Corp(roots={"Server 1": ["Nico Campaign"]}), turn="runner")
    reach(table, 1)
    pick(table, "pass")
    pick(table, "pass")
    view = table.view(RUNNER)
    seen = view.cards[view.servers[3].root[0]]
    assert (view.run, seen.id, seen.facedown) == (None, "nico_campaign", True)


def test_your_own_card_keeps_its_handle_from_hand_to_table():
    table = table_at(Corp(hand=["Palisade", "Tithe"]))
    handle = table.view(CORP).corp.hand[0]
    pick(table, "install", "palisade", NEW)
    assert table.view(CORP).servers[3].ice == [handle]


def test_a_search_shows_its_matches_to_the_searcher_alone_and_not_in_deck_order():
    table = table_at(
        runner=Runner(hand=["Mutual Favor"], deck=["Unity", "Jailbreak", "Carmen"]), turn="runner"
    )
    pick(table, "play")
    view = table.view(RUNNER)
    assert [view.cards[each.card].id for each in view.prompt.choices] == ["carmen", "unity"]
    assert "carmen" not in everything_sent(table, CORP) + everything_sent(table, SPECTATOR)


def test_a_greyed_choice_says_why():
    table = table_at(Corp(hand=["Government Subsidy", "Retribution"]))
    assert [each.refusal for each in asked(table)[1].choices if each.id.startswith("play")] == [
        "Costs 10[credit]; you can spend 5[credit].",
        "Playable only if the Runner is tagged.",
    ]


def test_an_order_is_sent_to_no_one_else_and_an_unchanged_one_to_no_one():
    table = table_at()
    assert list(table.submit(Side.RUNNER, Order(wait=True))) == [RUNNER]
    assert table.submit(Side.RUNNER, Order(wait=True)) == {}


def test_a_run_shows_where_the_runner_is():
    table = table_at(Corp(ice={"HQ": ["Pharos", "Tithe"]}), turn="runner")
    outer, inner = table.view(RUNNER).servers[2].ice[::-1]
    seen = []
    for kind in ("run @-1", "pass", "continue", "pass"):
        pick(table, kind)
        run = table.view(RUNNER).run
        seen.append((run.phase, run.ice, run.ice_left))
    assert seen == [
        ("approach", outer, 2),
        ("movement", outer, 1),
        ("approach", inner, 1),
        ("movement", inner, 0),
    ]


def test_a_card_that_raises_leaves_the_table_as_it_was():
    table = table_at(Corp(hand=["Faulty Memo"]), library=BROKEN_LIBRARY)
    before = freeze(table.referee.game.state), table.sync(RUNNER)
    with pytest.raises(RulesError):
        pick(table, "play")
    assert (freeze(table.referee.game.state), table.sync(RUNNER)) == before
    pick(table, "credit")
    assert log(table, RUNNER) == ["Corp gains 1[credit]."]


@pytest.mark.parametrize("seed", range(4))
def test_patches_add_up_to_the_view_and_are_numbered_without_gaps(seed):
    table = Table.deal(BUILT_IN["boosted_corp"], BUILT_IN["boosted_runner"], bytes([seed]) * 32)
    bot = RandomBot(Random(seed))

    def wire(message):
        return msgspec.json.decode(msgspec.json.encode(message))

    held = {viewer: wire(table.sync(viewer)) for viewer in USUAL_VIEWERS}
    while table.referee.decision is not None:
        viewer, _ = asked(table)
        for to, update in table.submit(sight.SEAT[viewer], bot.answer(table.view(viewer))).items():
            update, mine = wire(update), held[to]
            assert update["patch"] or update["log"]
            assert update["number"] == mine["number"] + 1
            mine.update(number=update["number"], view=merge(mine["view"], update["patch"]))
            mine["log"] += lines(update)
        assert all(held[each]["view"] == wire(table.view(each)) for each in USUAL_VIEWERS)
    assert held == {viewer: wire(table.sync(viewer)) for viewer in USUAL_VIEWERS}


def test_an_install_says_which_console_it_would_trash():
    table = table_at(runner=Runner(rig=["Carnivore"], hand=["Pennyshaver"]), turn="runner")
    assert "Install, trashing Carnivore" in [each.label for each in asked(table)[1].choices]


def test_the_corp_does_not_hear_a_trash_cost_from_rnd_until_it_is_paid():
    runner = Runner(rig=[card("Ghost Runner", credit=3)])
    table = table_at(Corp(deck=["Urtica Cipher"]), runner, turn="runner")
    pick(table, "run", server=-2)
    pick(table, "continue")
    assert CORP not in pick(table, "trash")


@pytest.mark.parametrize(("zone", "server"), [("hand", HQ), ("deck", RND)])
def test_ice_encountered_outside_play_has_its_strength_only_then(zone, server):
    def strengths():
        views = [table.view(viewer) for viewer in USUAL_VIEWERS]
        return [view.cards[view.access].strength for view in views]

    table = table_at(Corp(**{zone: ["Archangel"]}), turn="runner")
    reach(table, server)
    assert strengths() == [None] * 3
    pick(table, "yes")
    assert strengths() == [6] * 3


def test_facedown_cards_in_play_are_sent_with_no_strength():
    rig = [card("Cleaver", faceup=False)]
    table = table_at(Corp(ice={"HQ": ["Pharos"]}), Runner(rig=rig), turn="runner")
    pick(table, "run", server=HQ)
    for viewer in USUAL_VIEWERS:
        assert {each.strength for each in table.view(viewer).cards.values()} == {None}


def test_an_installed_cards_standing_text_is_on_it_and_not_among_the_effects():
    table = table_at(runner=Runner(hand=["DJ Fenris"]), turn="runner")
    pick(table, "install")
    pick(table, "outside")
    view = table.view(CORP)
    assert "gone for good" in view.cards[view.rig[0]].changes.summary
    assert view.effects == []


def test_an_effect_that_ends_with_the_run_is_listed_though_its_card_is_in_play():
    table = table_at(Corp(ice={"HQ": [rezzed("Inazuma"), "Tithe"]}), turn="runner")
    pick(table, "run", server=HQ)
    pick(table, "pass")
    assert [each.source for each in table.view(CORP).effects] == ["inazuma"] * 2


def test_the_corp_cannot_tell_an_agenda_left_in_rnd_for_its_cost_from_any_other_card():
    def sent(top):
        table = table_at(Corp(deck=[top]), Runner(), turn="runner")
        pick(table, "run", server=-2)
        pick(table, "continue")
        return pick(table, "pass")[CORP]

    assert sent("Méliès City Luxury Line") == sent("Hedge Fund")


def test_a_runner_can_be_tagged_with_no_tag():
    for rig, is_tagged in ((["Paparazzi"], True), ([], False)):
        runner = table_at(Corp(), Runner(rig=rig)).view(CORP).runner
        assert (runner.tags, runner.is_tagged) == (0, is_tagged)


def test_an_update_shortens_a_line_and_loses_nothing():
    line = LogLine(["Corp says {tithe} of ", CardName("karuna", True)], Side.CORP, rule="1.2")
    short = abridged(line)
    assert short == [" says {}tithe} of {karuna?}", "corp", "1.2"]
    assert lines({"log": [short]}) == [msgspec.to_builtins(line)]
