"""Self-play finds no fault in the real game, and each of its checks finds one that is planted."""

from itertools import count

import pytest
from msgspec.structs import replace

from rezzed.bots import selfplay
from rezzed.bots.selfplay import Plan, play_many
from rezzed.cards import LIBRARY
from rezzed.decks.catalog import SHIPPED
from rezzed.decks.deck import Deck
from rezzed.decks.formats import Format
from rezzed.engine import install, movement
from rezzed.engine.decision import Decision, Refused, Window
from rezzed.engine.game import Game
from rezzed.engine.referee import Referee
from rezzed.engine.run import position
from rezzed.engine.terms import Zone
from rezzed.table import projection, stops
from rezzed.table.plans.money import Price
from tests.shared import load, needs_shared

GATEWAY = Plan(seed=1, format=Format.SYSTEM_GATEWAY, verify=True)


@pytest.mark.parametrize("format", [Format.SYSTEM_GATEWAY, Format.STANDARD, Format.CASUAL])
@pytest.mark.parametrize("games", [2, pytest.param(12, marks=pytest.mark.slow)])
def test_a_short_verified_run(format, games):
    report = play_many(replace(GATEWAY, format=format), games)
    assert report.failures == []
    assert report.finished == report.corp_wins + report.runner_wins == games


@pytest.mark.slow
def test_a_longer_one_uses_every_card():
    report = play_many(GATEWAY, 120)
    assert (report.failures, report.finished) == ([], 120)
    legal = [id for id in LIBRARY if "system_gateway" in SHIPPED.sets(id)]
    assert report.cards_used == legal


@pytest.mark.slow
@needs_shared
@pytest.mark.parametrize("number", range(30))
def test_each_of_the_sixty_reference_decks_plays_to_the_end(number):
    decks = load("decks/decks.json")
    corp, runner = (
        [Deck(each["identity"], each["cards"]) for each in decks if each["side"] == side][number]
        for side in ("corp", "runner")
    )
    outcome = selfplay.play(Plan(seed=1, corp=corp, runner=runner, verify=True), number)
    assert (len(decks), outcome.error, outcome.finished) == (60, None, True)


def first_failure():
    return next(error for number in range(30) if (error := selfplay.play(GATEWAY, number).error))


def test_it_finds_a_stop_that_depends_on_a_hidden_card(monkeypatch):
    usual = stops.is_default_stop

    def only_if_affordable(game, seat, window):
        if window is Window.APPROACH and (ice := position.ice_here(game, game.run)):
            return usual(game, seat, window) and game.printed(ice).cost <= game.corp.credits
        return usual(game, seat, window)

    monkeypatch.setattr(stops, "is_default_stop", only_if_affordable)
    assert "hidden cards change what the" in first_failure()


def test_it_finds_a_hidden_card_in_a_view(monkeypatch):
    monkeypatch.setattr(
        projection.Projection, "_remembered", lambda _, cards: [c.id for c in cards]
    )
    assert "hidden cards change what the" in first_failure()


def test_it_finds_a_hidden_card_in_the_log(monkeypatch):
    usual = Game.mention

    def tell_all(game, card):
        mention = usual(game, card)
        return type(mention)(mention.id, 3, mention.is_ice)

    monkeypatch.setattr(Game, "mention", tell_all)
    assert "hidden cards change what the" in first_failure()


def test_it_finds_a_card_in_two_places(monkeypatch):
    usual = movement.move

    def and_leave_a_copy(game, card, zone, **how):
        if zone is Zone.DISCARD:
            game.state.removed.append(card.ref.index)
        return usual(game, card, zone, **how)

    monkeypatch.setattr(movement, "move", and_leave_a_copy)
    assert "places" in first_failure()


def test_it_finds_an_empty_server_that_no_checkpoint_was_told_of(monkeypatch):
    usual = movement.vacate
    monkeypatch.setattr(movement, "vacate", lambda game, card: card.position and usual(game, card))
    assert "is empty, and still there" in first_failure()


def test_it_finds_an_empty_position(monkeypatch):
    usual = install._open_position

    def one_too_many(game, card, place):
        usual(game, card, place)
        position, game.vacated = usual(game, card, place), False
        return position

    monkeypatch.setattr(install, "_open_position", one_too_many)
    assert "has an empty position" in first_failure()


def test_it_finds_a_snapshot_that_is_incomplete(monkeypatch):
    monkeypatch.setattr(selfplay, "_SAMPLE_STATE", 1)
    usual, unrepeatable = Referee._take_snapshot, count(1)

    def then_change(referee):
        usual(referee)
        referee.game.state.draws += next(unrepeatable)

    monkeypatch.setattr(Referee, "_take_snapshot", then_change)
    assert "don’t give the live state" in first_failure()


def test_it_finds_a_choice_that_is_offered_and_then_refused(monkeypatch):
    monkeypatch.setattr(selfplay, "_SAMPLE_ANSWERS", 1)
    usual = Decision.read

    def no_purging(decision, picks):
        if "purge" in picks:
            raise Refused("No.")
        return usual(decision, picks)

    monkeypatch.setattr(Decision, "read", no_purging)
    assert "was offered, then refused" in first_failure()


def test_it_finds_a_plan_that_pays_more_than_it_showed(monkeypatch):
    monkeypatch.setattr(selfplay, "_SAMPLE_STATE", 0.5)
    monkeypatch.setattr(Price, "total", 0)
    assert "a plan spent" in first_failure()
