"""Installing (CR 8.5), and memory (CR 1.20, 3.9.3)."""

import pytest

from rezzed.cards.vocabulary import (
    HQ,
    IN_ARCHIVES,
    IN_GRIP,
    IN_HEAP,
    IN_HQ,
    JUST_INWARD,
    PROGRAM,
    THIS,
    Act,
    AdditionalCost,
    CanHost,
    Forbid,
    Gain,
    Ignoring,
    Install,
    Modifier,
    Stat,
    Sub,
    Tag,
    Target,
    Trash,
    Zone,
    facts,
    hand_size,
    when_installed,
)
from rezzed.testing import Corp, Runner, card, rezzed
from tests.engine.props import (
    agenda,
    asset,
    corp_turn,
    event,
    free,
    gains,
    happened,
    hardware,
    ice,
    on,
    operation,
    program,
    runner_turn,
    upgrade,
)


def places(corp, title):
    return [name for name in [*corp.servers, "new"] if corp.can.install(title, name)]


def test_8_5_2_agendas_and_assets_go_in_remotes_and_upgrades_and_ice_anywhere():
    hand = [agenda(), asset(), upgrade(), ice(), operation()]
    corp, _ = corp_turn(Corp(hand=hand, ice={"Server 1": ["Tithe"]}))
    remotes, anywhere = ["Server 1", "new"], ["Archives", "R&D", "HQ", "Server 1", "new"]
    assert [places(corp, each) for each in hand] == [remotes, remotes, anywhere, anywhere, []]


def test_8_5_2_a_corp_card_is_installed_facedown_inactive_and_for_no_credits():
    shop = asset(hand_size(1), cost=4)
    corp, _ = corp_turn(Corp(hand=[shop]))
    corp.install(shop, "new")
    assert (corp.root("Server 1"), corp.card(shop).faceup) == ([shop], False)
    assert (corp.credits, corp.clicks, corp.hand_size) == (5, 2, 5)


def test_8_5_4_a_runner_card_is_paid_for_and_active_at_once():
    gear = hardware(when_installed(Gain(1)), cost=3)
    _, runner = runner_turn(Runner(hand=[gear, gear], credits=4))
    runner.install(gear)
    assert (runner.rig, runner.credits, runner.clicks) == ([gear], 2, 3)
    assert not runner.can.install(gear)


def test_8_5_11a_ice_goes_outermost_and_costs_a_credit_for_each_already_there():
    corp, _ = corp_turn(Corp(hand=["Tithe", "Palisade", "Whitespace"], ice={"R&D": ["Tithe"]}))
    left = []
    for title in corp.hand:
        corp.install(title, "HQ")
        left.append(corp.credits)
    assert (corp.ice("HQ"), left) == (["Whitespace", "Palisade", "Tithe"], [5, 4, 2])


def test_8_5_6b_ice_trashed_first_is_not_paid_for_and_keeps_its_face():
    corp, _ = corp_turn(Corp(hand=["Whitespace"], ice={"HQ": [rezzed("Tithe"), "Palisade"]}))
    corp.install("Whitespace", "HQ", trash=["Tithe", "Palisade"])
    assert (corp.ice("HQ"), corp.credits) == (["Whitespace"], 5)
    assert (corp.card("Tithe").faceup, corp.card("Palisade").faceup) == (True, False)
    assert [fact.while_installing for fact in happened(corp, facts.Trashed)] == [True, True]


def test_8_5_6b_a_corp_that_cannot_pay_must_trash_enough_ice():
    corp, _ = corp_turn(Corp(credits=1, hand=["Whitespace"], ice={"HQ": ["Tithe", "Palisade"]}))
    assert not corp.can.install("Whitespace", "HQ")
    corp.install("Whitespace", "HQ", trash=["Palisade"])
    assert (corp.ice("HQ"), corp.credits) == (["Whitespace", "Tithe"], 0)


def test_8_5_6a_an_agenda_or_asset_pushes_out_the_one_there_but_not_upgrades():
    old, grid, new = asset(), upgrade(), agenda()
    corp, _ = corp_turn(Corp(hand=[new], roots={"Server 1": [old, grid]}))
    corp.install(new, "Server 1")
    assert (corp.root("Server 1"), corp.archives) == ([grid, new], [old])


def test_8_5_6a_an_upgrade_may_trash_anything_in_the_root_and_no_ice():
    shop, grid = asset(), upgrade()
    corp, _ = corp_turn(
        Corp(hand=[grid] * 2, roots={"Server 1": [shop]}, ice={"Server 1": ["Tithe"]})
    )
    corp.install(grid, "Server 1")
    assert not corp.can.install(grid, "Server 1", trash=["Tithe"])
    corp.install(grid, "Server 1", trash=[shop])
    assert corp.root("Server 1") == [grid, grid]


def test_3_6_5d_a_region_pushes_out_even_an_unrezzed_region_of_that_server():
    old, new, plain = upgrade(subtypes=(Sub.REGION,)), upgrade(subtypes=(Sub.REGION,)), upgrade()
    corp, _ = corp_turn(Corp(hand=[new], roots={"HQ": [old, plain], "R&D": [old]}))
    corp.install(new, "HQ")
    assert (corp.root("HQ"), corp.root("R&D")) == ([plain, new], [old])


def test_8_5_9_replacing_the_only_card_keeps_the_server():
    shop = asset()
    corp, _ = corp_turn(
        Corp(hand=[shop, "Tithe"], roots={"Server 1": [shop]}, ice={"Server 2": ["Palisade"]})
    )
    corp.install(shop, "Server 1")
    corp.install("Tithe", "Server 2", trash=["Palisade"])
    assert (corp.root("Server 1"), corp.ice("Server 2")) == ([shop], ["Tithe"])
    assert happened(corp, facts.ServerCreated) == []


def test_4_6_8e_an_empty_remote_vanishes_and_the_next_one_is_a_different_server():
    shop = asset(free(Trash(THIS)))
    corp, _ = corp_turn(Corp(hand=["Tithe"], roots={"Server 1": [rezzed(shop)]}))
    corp.use(shop)
    assert corp.servers == ["Archives", "R&D", "HQ"]
    corp.install("Tithe", "new")
    assert (corp.ice("Server 2"), len(happened(corp, facts.ServerCreated))) == (["Tithe"], 1)


def test_4_6_8d_ice_alone_keeps_a_remote():
    shop = asset(free(Trash(THIS)))
    corp, _ = corp_turn(Corp(roots={"Server 1": [rezzed(shop)]}, ice={"Server 1": ["Tithe"]}))
    corp.use(shop)
    assert "Server 1" in corp.servers


def test_8_5_12_a_card_can_limit_its_own_servers_while_inactive():
    local = upgrade(Forbid(Act.INSTALL, lambda self, act: act.server != HQ, of=THIS, says="HQ."))
    corp, _ = corp_turn(Corp(hand=[local]))
    assert places(corp, local) == ["HQ"]


def test_8_5_6c_programs_may_be_trashed_even_with_memory_to_spare():
    old, new = program(), program()
    _, runner = runner_turn(Runner(hand=[new], rig=[old]))
    runner.install(new, trash=[old])
    assert (runner.rig, runner.heap, runner.unused_memory) == ([new], [old], 3)


def test_3_9_3b_programs_must_be_trashed_until_the_new_one_fits():
    one, other, two, new = program(), program(), program(memory=2), program(memory=2)
    _, runner = runner_turn(Runner(hand=[new], rig=[one, other, two]))
    runner.install(new)
    assert not runner.can.choose()
    runner.choose(one)
    runner.choose(other)
    assert (runner.rig, runner.unused_memory) == ([two, new], 0)


def test_3_9_3b_a_program_larger_than_the_whole_limit_cannot_be_installed():
    huge = program(memory=5)
    _, runner = runner_turn(Runner(hand=[huge, "T400 Memory Diamond"]))
    assert not runner.can.install(huge)
    runner.install("T400 Memory Diamond")
    assert runner.can.install(huge)


def test_8_5_16_a_card_trashed_first_no_longer_helps_to_pay():
    helper, dear = program(Modifier(Stat.INSTALL_COST, -2, of=PROGRAM)), program(cost=2)
    _, runner = runner_turn(Runner(credits=0, hand=[dear], rig=[helper]))
    runner.install(dear, trash=[helper])
    assert (runner.rig, runner.hand, runner.credits) == ([], [dear], 0)


def test_1_16_4b_an_ability_installs_only_what_can_be_paid_for():
    cheap, dear = hardware(cost=3), hardware(cost=4)
    mod = event(Install(Target(1, IN_GRIP), discount=2))
    _, runner = runner_turn(Runner(credits=1, hand=[mod, cheap, dear, "Sure Gamble"]))
    runner.play(mod)
    assert runner.choices == [cheap]
    runner.choose(cheap)
    assert (runner.rig, runner.credits, runner.clicks) == ([cheap], 0, 3)


def test_8_5_2_a_faceup_card_from_archives_is_installed_facedown_where_the_corp_likes():
    again = operation(Install(Target(1, IN_ARCHIVES), ignoring=Ignoring.INHERENT_COST))
    corp, _ = corp_turn(
        Corp(hand=[again], archives=[card("Tithe", faceup=True)], ice={"HQ": ["Palisade"]})
    )
    corp.play(again)
    corp.choose("HQ")
    corp.choose()
    assert (corp.ice("HQ"), corp.card("Tithe").faceup, corp.credits) == (
        ["Tithe", "Palisade"],
        False,
        5,
    )
    assert [fact.origin for fact in happened(corp, facts.Installed)] == [Zone.DISCARD]


@pytest.mark.parametrize(("reply", "installed", "credits"), [("yes", True, 2), ("no", False, 5)])
def test_1_16_4c_an_additional_cost_lets_a_forced_install_be_declined(reply, installed, credits):
    gear, order = hardware(AdditionalCost(Act.INSTALL, Tag(1)), cost=3), event(Install(IN_HEAP))
    _, runner = runner_turn(Runner(hand=[order], heap=[gear]))
    runner.play(order)
    runner.choose(reply)
    assert (runner.card(gear).installed, runner.tags, runner.credits) == (
        installed,
        installed,
        credits,
    )


def test_8_5_14_nothing_is_installed_when_the_place_cannot_be_found():
    lost = operation(Install(IN_HQ, to=JUST_INWARD))
    corp, _ = corp_turn(Corp(hand=[lost, "Tithe"]))
    corp.play(lost)
    assert corp.hand == ["Tithe"]


def test_8_5_16d_a_card_is_not_yet_active_when_its_cost_is_paid():
    gear = hardware(on(facts.CreditsSpent)(Gain(1)), cost=1)
    _, runner = runner_turn(Runner(hand=[gear, gear]))
    runner.install(gear)
    assert gains(runner) == []
    runner.install(gear)
    assert gains(runner) == [1]


def test_8_5_6c_the_host_of_a_new_program_is_not_trashed_to_make_room_for_it():
    rack, other, app = program(CanHost(PROGRAM, 1), memory=2), program(memory=2), program()
    _, runner = runner_turn(Runner(rig=[rack, other], hand=[app]))
    runner.install(app, on=rack)
    assert rack not in runner.choices


def test_1_2_2_a_card_that_cannot_be_trashed_is_not_trashed_by_an_install():
    wall = ice(Forbid(Act.TRASH, of=THIS))
    corp, _ = corp_turn(Corp(hand=["Tithe"], ice={"HQ": [rezzed(wall)]}))
    assert not corp.can.install("Tithe", "HQ", trash=[wall])
