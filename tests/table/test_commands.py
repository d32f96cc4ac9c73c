import pytest

from rezzed.cards import LIBRARY
from rezzed.engine.decision import Refused
from rezzed.engine.library import Library
from rezzed.engine.not_automated import not_automated
from rezzed.engine.printed import Printed
from rezzed.engine.state.game_state import freeze
from rezzed.engine.terms import CardType, Faction, Side
from rezzed.table.messages import Answer, Reply
from rezzed.testing import Corp, Runner, card, rezzed
from tests.table.props import (
    CORP,
    HQ,
    RND,
    RUNNER,
    SPECTATOR,
    asked,
    command,
    everything_sent,
    handle,
    log,
    pick,
)
from tests.tables import table_at


def usual(**terms):
    corp = Corp(
        hand=["Hedge Fund", "Ping", "Offworld Office"],
        deck=["Tithe", "Sprint", "Palisade"],
        ice={"HQ": [rezzed("Whitespace")], "R&D": ["Karunā"]},
        roots={"Server 1": ["Send a Message"], "Server 2": ["Nico Campaign"]},
        score_area=["Superconducting Hub"],
    )
    runner = Runner(
        hand=["Sure Gamble", "Unity", "Jailbreak"],
        rig=["Cleaver", "Leech", "Pennyshaver", card("Telework Contract", credit=3)],
        score_area=["Above the Law"],
    )
    return table_at(corp, runner, **terms)


def ids(table, viewer, handles):
    return [table.view(viewer).cards[each].id for each in handles]


def zone(table, side, name):
    return ids(table, side, getattr(getattr(table.view(side), side), name))


def server(table, id):
    return next(each for each in table.view(CORP).servers if each.id == id)


def shown(table, viewer, id):
    return table.view(viewer).cards[handle(table, viewer, id)]


def agree(table):
    proposal = table.view(CORP).proposal
    table.submit(proposal.by.opponent, Reply(proposal.number, True))


@pytest.mark.parametrize(
    ("viewer", "name", "field"),
    [
        (CORP, "credit", "credits"),
        (CORP, "click", "clicks"),
        (CORP, "bp", "bad_publicity"),
        (CORP, "handsize", "hand_size"),
        (RUNNER, "CREDIT", "credits"),
        (RUNNER, "tag", "tags"),
        (RUNNER, "link", "link"),
        (RUNNER, "memory", "memory_limit"),
    ],
)
def test_setting_a_value(viewer, name, field):
    table = usual()
    for amount in (9, 4):
        command(table, viewer, f"/{name}  {amount}")
        assert getattr(getattr(table.view(SPECTATOR), viewer), field) == amount
    assert table.sync(SPECTATOR).log[-1].tone == "correction"
    assert log(table, SPECTATOR)[-1].endswith("from 9 to 4.")


def test_cards_go_on_modifying_a_value_that_was_set():
    table = usual()
    command(table, RUNNER, "/memory 9")
    command(table, RUNNER, "/trash", "pennyshaver")
    assert table.view(RUNNER).runner.memory_limit == 8


def test_moving_cards():
    table = usual()
    command(table, CORP, "/move-deck", "hedge_fund")
    command(table, CORP, "/move-bottom", "ping")
    command(table, CORP, "/move-hand", "whitespace")
    command(table, CORP, "/trash", "nico_campaign")
    command(table, CORP, "/rfg", "superconducting_hub")
    corp = table.view(CORP).corp
    assert [(each.position, each.id) for each in corp.seen_in_deck] == [
        (1, "hedge_fund"),
        (5, "ping"),
    ]
    assert zone(table, CORP, "hand") == ["offworld_office", "whitespace"]
    assert (zone(table, CORP, "discard"), corp.points) == (["nico_campaign"], 0)
    assert zone(table, CORP, "removed") == ["superconducting_hub"]
    told = everything_sent(table, RUNNER).lower()
    assert [word for word in ("hedge", "ping", "nico") if word in told] == []


def test_the_hand_and_the_deck():
    table = usual()
    command(table, CORP, "/peek 2")
    assert [each.id for each in table.view(CORP).corp.seen_in_deck] == ["tithe", "sprint"]
    command(table, CORP, "/draw")
    command(table, CORP, "/discard #2")
    assert zone(table, CORP, "hand") == ["hedge_fund", "offworld_office", "tithe"]
    command(table, CORP, "/shuffle")
    assert table.view(CORP).corp.seen_in_deck == []
    command(table, CORP, "/search")
    pick(table, "card", "palisade")
    command(table, CORP, "/summon bran 1.0")
    assert table.view(RUNNER).corp.seen_in_hand == ["bran_1_0"]
    command(table, CORP, "/show-hand")
    assert table.view(RUNNER).corp.seen_in_hand == sorted(zone(table, CORP, "hand"))
    assert "palisade" in zone(table, CORP, "hand")
    command(table, CORP, "/discard-random")
    assert (table.view(CORP).corp.hand_count, table.view(CORP).corp.discard_count) == (4, 2)


@pytest.mark.parametrize(("free", "left"), [("", 0), ("-free", 5)])
def test_installing_and_rezzing(free, left):
    table = usual()
    command(table, RUNNER, f"/install{free}", "unity")
    command(table, CORP, f"/install{free}", "ping")
    pick(table, "install", server=HQ)
    command(table, CORP, f"/rez{free}", "karuna")
    view = table.view(SPECTATOR)
    assert (view.corp.credits, view.corp.clicks, view.runner.credits) == (left, 3, 5 if free else 2)
    assert "unity" in ids(table, SPECTATOR, view.rig)
    assert ids(table, CORP, server(table, HQ).ice) == ["whitespace", "ping"]
    assert not shown(table, RUNNER, "karuna").facedown


def test_turning_hosting_and_swapping():
    table = usual()
    command(table, CORP, "/derez", "whitespace")
    command(table, CORP, "/swap-ice", "whitespace", "karuna")
    assert ids(table, CORP, server(table, RND).ice) == ["whitespace"]
    assert shown(table, RUNNER, "whitespace").facedown
    command(table, RUNNER, "/host", "sure_gamble", "cleaver")
    assert ids(table, CORP, shown(table, CORP, "cleaver").hosted) == ["sure_gamble"]
    command(table, RUNNER, "/facedown", "leech")
    command(table, RUNNER, "/facedown", "jailbreak")
    assert (table.view(CORP).runner.memory_used, len(table.view(CORP).rig)) == (1, 5)
    assert "jailbreak" not in everything_sent(table, CORP).lower()


def test_a_disabled_card_has_no_abilities_until_it_is_enabled_or_leaves():
    table, limits = usual(), []
    for name in ("disable-card", "enable-card", "disable-card", "move-hand", "install-free"):
        command(table, RUNNER, f"/{name}", "pennyshaver")
        limits.append(table.view(RUNNER).runner.memory_limit)
    assert limits == [4, 5, 4, 4, 5]


def test_scoring_by_hand_fires_its_trigger():
    table = usual()
    command(table, CORP, "/score", "offworld_office")
    assert (table.view(CORP).corp.points, table.view(CORP).corp.credits) == (3, 12)


@pytest.mark.parametrize(
    ("viewer", "words", "id", "counters"),
    [
        (CORP, "2", "send_a_message", {"advancement": 2}),
        (CORP, "2", "superconducting_hub", {"agenda": 2}),
        (RUNNER, "2", "leech", {"virus": 2}),
        (RUNNER, "7", "telework_contract", {"credit": 7}),
        (RUNNER, "0", "telework_contract", {}),
        (RUNNER, "p 1", "telework_contract", {"credit": 3, "power": 1}),
        (CORP, "ad 1", "nico_campaign", {"advancement": 1}),
        (CORP, "Agenda 1", "nico_campaign", {"agenda": 1}),
    ],
)
def test_counters(viewer, words, id, counters):
    table = usual()
    command(table, viewer, f"/counter {words}", id)
    assert shown(table, viewer, id).counters == counters


def test_counters_give_no_facedown_card_away():
    agenda, asset = usual(), usual()
    command(agenda, CORP, "/counter 2", "send_a_message")
    command(asset, CORP, "/counter ad 2", "nico_campaign")
    assert log(agenda, RUNNER)[-1].replace("Server 1", "Server 2") == log(asset, RUNNER)[-1]
    table = usual()
    for each in table.view(RUNNER).servers[-2:]:
        with pytest.raises(Refused, match="Which type"):
            command(table, RUNNER, "/counter 2", each.root[0])


@pytest.mark.parametrize(
    ("viewer", "text", "cards", "saying"),
    [
        (CORP, "/credits 3", [], "Did you mean /credit"),
        (CORP, "/", [], "/help lists them"),
        (CORP, "/help", [], "/undo, /undo-click"),
        (CORP, "/credit", [], "Use /credit n, with n from 0 to 999"),
        (CORP, "/credit -1", [], "from 0 to 999"),
        (CORP, "/credit ٣", [], "from 0 to 999"),
        (CORP, "/credit 5", [], "wouldn’t change"),
        (CORP, "/draw 4", [], "R&D has only 3 cards"),
        (CORP, "/discard #4", [], "from 1 to 3"),
        (CORP, "/shuffle twice", [], "takes nothing"),
        (CORP, "/trash", [], "1 picked card"),
        (CORP, "/summon Hedge Fnd", [], "Did you mean Hedge Fund"),
        (CORP, "/summon Sure Gamble", [], "can’t be in the Corp’s hand"),
        (CORP, "/trash", ["the_syndicate_profit_over_principle"], "An identity"),
        (CORP, "/counter 1", ["nico_campaign"], "Which type"),
        (CORP, "/counter x 1", ["nico_campaign"], "no such counter"),
        (CORP, "/rez", ["send_a_message"], "Agendas can’t be rezzed"),
        (CORP, "/install", ["hedge_fund"], "nowhere to install"),
        (CORP, "/host", ["karuna", "karuna"], "on itself"),
        (CORP, "/swap-ice", ["karuna", "ping"], "two pieces of ice"),
        (CORP, "/end-run", [], "No run"),
        (RUNNER, "/rez", ["whitespace"], "Only its owner"),
    ],
)
def test_a_wrong_command_explains_itself_and_changes_nothing(viewer, text, cards, saying):
    table = usual()
    before = freeze(table.referee.game.state), table.sync(viewer)
    with pytest.raises(Refused, match=saying):
        command(table, viewer, text, *cards)
    table.refresh()
    assert (freeze(table.referee.game.state), table.sync(viewer)) == before


@pytest.mark.parametrize(
    ("kind", "viewer", "text", "cards"),
    [
        ("strict", CORP, "/credit 9", []),
        ("sealed", RUNNER, "/draw", []),
        ("casual", CORP, "/tag 1", []),
        ("casual", CORP, "/trash", ["cleaver"]),
        ("casual", CORP, "/take-net 1", []),
        ("casual", RUNNER, "/derez", ["whitespace"]),
        ("casual", RUNNER, "/host", ["leech", "whitespace"]),
        ("casual", RUNNER, "/sabotage 1", []),
        ("casual", RUNNER, "/psi", []),
        ("casual", RUNNER, "/move-deck", ["above_the_law"]),
    ],
)
def test_what_needs_agreement(kind, viewer, text, cards):
    table = usual(kind=kind)
    before = freeze(table.referee.game.state)
    command(table, viewer, text, *cards)
    assert freeze(table.referee.game.state) == before
    agree(table)
    assert log(table, SPECTATOR)[1].startswith(f"Correction by the {viewer.title()}")


def test_damage_traces_psi_and_dice():
    table = usual()
    for name in ("net", "meat", "core"):
        command(table, RUNNER, f"/take-{name} 1")
    assert (table.view(CORP).runner.hand_count, table.view(CORP).runner.core_damage) == (0, 1)
    command(table, CORP, "/trace 3")
    pick(table, "1")
    pick(table, "4")
    assert log(table, CORP)[-1] == "The trace fails."
    command(table, CORP, "/psi")
    pick(table, "2")
    pick(table, "0")
    assert "the bids differ" in log(table, CORP)[-1]
    for _ in range(20):
        command(table, CORP, "/roll 2")
    assert {line.split()[2] for line in log(table, RUNNER)[-20:]} == {"1", "2"}


@pytest.mark.parametrize(("name", "said"), [("end-run", "ends the run"), ("jack-out", "jacks out")])
@pytest.mark.parametrize("answers", range(3))
def test_a_run_can_be_stopped_at_any_point(name, said, answers):
    table = table_at(Corp(ice={"HQ": ["Ping"]}, hand=["Send a Message"]), Runner(), turn="runner")
    pick(table, "run", server=HQ)
    for kind in ["pass", "continue"][:answers]:
        pick(table, kind)
    command(table, RUNNER, f"/{name}")
    assert (table.view(RUNNER).run, table.view(RUNNER).runner.points) == (None, 0)
    assert f"Runner {said}." in log(table, CORP)


def test_in_the_middle_of_a_choice_its_options_follow_and_rules_wait():
    table = table_at(
        Corp(hand=["Ping", "Tithe", "Sprint"], deck=["Palisade"]), Runner(hand=["Unity"])
    )
    command(table, CORP, "/sabotage 1")
    stale = asked(table)[1].number
    command(table, CORP, "/trash", "ping")
    command(table, CORP, "/draw")
    assert ids(table, CORP, [each.card for each in asked(table)[1].choices]) == [
        "tithe",
        "sprint",
        "palisade",
    ]
    with pytest.raises(Refused, match="different prompt"):
        table.submit(Side.CORP, Answer(stale, []))
    command(table, RUNNER, "/take-net 1")
    assert (table.view(CORP).runner.hand_count, "once the choice" in log(table, CORP)[-1]) == (
        1,
        True,
    )
    pick(table, "card", "tithe")
    assert table.view(CORP).runner.hand_count == 0


def test_a_card_that_is_not_automated_is_played_by_hand():
    stats = {"faction": Faction.NBN, "printings": (), "cost": 2}
    memo = not_automated(Printed(id="memo", title="Memo", type=CardType.OPERATION, **stats))
    wall = not_automated(Printed(id="wall", title="Wall", type=CardType.ICE, strength=1, **stats))
    assert (memo.automated, memo.summary()) == (False, "Not automated: play its text by hand.")
    corp = Corp(hand=["Memo"], ice={"HQ": [rezzed("Wall")]}, clicks=1)
    table = table_at(corp, library=Library([*LIBRARY.values(), memo, wall]))
    pick(table, "play")
    command(table, CORP, "/credit 10")
    assert asked(table)[1].source == "memo"
    pick(table, "continue")
    assert (zone(table, CORP, "discard"), table.view(CORP).corp.credits) == (["memo"], 10)

    pick(table, "run", server=HQ)
    pick(table, "pass")
    assert asked(table)[1].source == "wall"
    command(table, CORP, "/end-run")
    agree(table)
    pick(table, "continue")
    assert table.view(CORP).run is None
