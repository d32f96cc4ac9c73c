"""What a hint says."""

from rezzed.testing import Corp, Runner, card, rezzed
from tests.bots.props import advice
from tests.table.props import HQ, pick
from tests.tables import table_at

GRIP = ["Tread Lightly"] * 5


def said(table):
    found = advice(table)
    return f"{found.what} {found.why}"


def test_the_corp_is_told_what_credits_are_for():
    table = table_at(Corp(hand=["Hedge Fund"], ice={"HQ": ["Brân 1.0"]}))
    assert said(table) == "Play Hedge Fund. You need credits to rez ice and to advance agendas."


def test_a_run_is_priced_in_damage_too():
    corp = Corp(
        ice={
            "HQ": [rezzed("Palisade")],
            "R&D": [rezzed("Palisade")],
            "Server 1": [rezzed("Tithe")],
        },
        roots={"Server 1": [card("Offworld Office", advancement=2)]},
    )
    table = table_at(corp, Runner(hand=GRIP, credits=0, clicks=1), turn="runner")
    assert said(table).startswith("Run Server 1. Getting in costs no credits but 1 damage,")


def test_with_no_breaker_the_subroutines_fire():
    table = table_at(Corp(ice={"HQ": [rezzed("Palisade")]}), turn="runner")
    pick(table, "run", server=HQ)
    assert said(table) == "Let the unbroken subroutines fire. You have no way to break them."
