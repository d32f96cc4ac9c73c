"""What the board shows of choices and changes, and what it keeps back."""

import msgspec

from rezzed.cards import LIBRARY
from rezzed.engine.printed import slug
from rezzed.engine.referee import Referee
from rezzed.engine.setup import Lineup, new_state
from rezzed.engine.terms import Side
from rezzed.table.messages import Secret
from rezzed.table.table import Table
from rezzed.testing import Corp, Runner, card, rezzed
from tests.table.props import (
    ARCHIVES,
    CORP,
    HQ,
    RND,
    RUNNER,
    SPECTATOR,
    asked,
    everything_sent,
    handle,
    log,
    pick,
)
from tests.tables import table_at


def shown(table, viewer, id):
    return table.view(viewer).cards[handle(table, viewer, id)]


def end_turn(table):
    side = table.view(SPECTATOR).active
    while table.view(SPECTATOR).active is side:
        pick(table, "credit" if asked(table)[1].topic == "action" else "pass")


def test_a_chosen_server_and_the_mark_are_marked_for_the_turn():
    sable = 'Nyusha "Sable" Sintashta'
    table = table_at(Corp(clicks=1), Runner(identity=sable, rig=["Security Testing"]))
    end_turn(table)
    pick(table, "yes")
    pick(table, "server", server=RND)
    for viewer in (CORP, RUNNER, SPECTATOR):
        servers = table.view(viewer).servers
        assert [each.chosen_by for each in servers] == [[], ["security_testing"], []]
        (mark,) = [each.name for each in servers if each.is_mark]
        assert f"Runner has {mark} as their mark." in log(table, viewer)
        assert shown(table, viewer, "security_testing").remembers == ["R&D"]
    end_turn(table)
    assert not any(each.chosen_by or each.is_mark for each in table.view(CORP).servers)


def test_a_flipped_identity_shows_its_other_face():
    table = table_at(Corp(identity="Earth Station"))
    assert shown(table, RUNNER, "earth_station_sea_headquarters").changes is None
    pick(table, "use:ascend")
    changes = shown(table, RUNNER, "earth_station_sea_headquarters").changes
    assert changes.title == "Earth Station: Ascending to Orbit"
    assert "6[credit]" in changes.summary and "1[credit]" not in changes.summary


def test_a_secret_face_is_shown_to_its_owner_alone():
    def after_choosing(face):
        corp = Lineup("jinteki_biotech_life_imagined", ["hedge_fund"] * 9)
        runner = Lineup("the_catalyst_convention_breaker", ["sure_gamble"] * 9)
        table = Table(Referee(new_state(corp, runner, bytes(32)), LIBRARY))
        for kind in ("keep", "keep", f"choice:{face}"):
            pick(table, kind)
        return table

    brewery, tank = after_choosing(0), after_choosing(1)
    assert shown(tank, CORP, "jinteki_biotech_life_imagined").remembers == ["The Tank"]
    for viewer in (RUNNER, SPECTATOR):
        assert everything_sent(brewery, viewer) == everything_sent(tank, viewer)


def test_changes_to_a_hidden_card_are_hidden_with_it():
    def sent(title):
        corp = Corp(score_area=["Rebranding Team"], roots={"Server 1": [title]})
        return table_at(corp), everything_sent(table_at(corp), RUNNER)

    (table, asset), (_, agenda) = sent("Jackson Howard"), sent("Offworld Office")
    assert shown(table, CORP, "jackson_howard").changes.subtypes == ["executive", "advertisement"]
    assert asset == agenda


def test_blanked_and_converted_cards_show_what_they_are_now():
    table = table_at(
        Corp(
            roots={
                "Server 1": [rezzed("Jackson Howard")],
                "Server 2": [card("Hostile Takeover", advancement=2)],
            }
        ),
        Runner(hand=["Rumor Mill"], rig=["Fan Site"]),
        turn="runner",
    )
    pick(table, "play")
    assert shown(table, CORP, "jackson_howard").changes.summary == "No abilities."
    end_turn(table)
    pick(table, "score")
    assert shown(table, CORP, "jackson_howard").changes is None
    trophy = shown(table, CORP, "fan_site").changes
    assert (trophy.card_type_id, trophy.agenda_points, trophy.subtypes) == ("agenda", 0, [])


def test_the_first_bid_of_a_psi_game_is_sealed():
    def after_bidding(amount):
        table = table_at(Corp(roots={"HQ": [rezzed("Caprice Nisei")]}), turn="runner")
        pick(table, "run", server=HQ)
        pick(table, str(amount))
        assert asked(table)[0] is RUNNER
        return everything_sent(table, RUNNER), everything_sent(table, SPECTATOR)

    assert after_bidding(0) == after_bidding(2)


def test_a_mark_that_depends_on_the_grip_does_not_show_in_when_the_runner_is_waited_for():
    def sent(hardware, other):
        table = table_at(
            runner=Runner(rig=["Bazaar"], hand=[hardware, other, "Unity"]), turn="runner"
        )
        return msgspec.json.encode(pick(table, "install", card=slug(hardware))[CORP])

    for hardware in ("Plascrete Carapace", "Titanium Ribs", "Spy Camera"):
        assert sent(hardware, hardware) == sent(hardware, "Cleaver")


def test_a_facedown_card_that_would_come_back_does_unless_its_owner_says_not_to():
    for wanted in (True, False):
        table = table_at(Corp(archives=["Subliminal Messaging"]), Runner(clicks=1), turn="runner")
        (order,) = shown(table, CORP, "subliminal_messaging").orders
        assert order.on
        table.submit(
            Side.CORP, Secret(handle(table, CORP, "subliminal_messaging"), order.id, wanted)
        )
        pick(table, "credit")
        assert table.view(CORP).corp.discard_count == (0 if wanted else 1)


def test_the_log_says_in_for_a_root_protecting_for_ice_and_what_damage_trashed():
    table = table_at(
        Corp(hand=["Tithe", "Adonis Campaign"], ice={"Archives": [rezzed("Tithe")]}, clicks=2),
        Runner(hand=["Unity"]),
    )
    pick(table, "install", card="adonis_campaign", server=0)
    pick(table, "install", card="tithe", server=1)
    pick(table, "run", server=ARCHIVES)
    pick(table, "pass")
    assert {
        "Corp installs a card in Server 1.",
        "Corp installs ice protecting Server 1.",
        "Runner takes 1 net damage and loses unity.",
    } <= set(log(table, RUNNER))
