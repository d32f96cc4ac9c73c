"""Invented cards for testing rules, and ways to look at a game that the scenario kit lacks.

A prop is its own title, so it goes wherever the kit takes one, and `corp_turn` and
`runner_turn` add the props that they find in a position to the library."""

import re
from dataclasses import fields
from itertools import count
from types import new_class

from rezzed.cards import LIBRARY
from rezzed.cards import vocabulary as v
from rezzed.engine import knowledge
from rezzed.engine.abilities.ability import Ability
from rezzed.engine.decision import PASS, Answer, Topic
from rezzed.engine.library import Library
from rezzed.engine.referee import Referee
from rezzed.engine.setup import Lineup, new_state
from rezzed.testing import Corp, Runner, scenario

_numbers = count(1)


class Prop(str):
    text = None


def _maker(kind, wrap=None, **usual):
    def make(*parts, **named):
        """Takes abilities and printed stats. A bare effect is a subroutine or a play ability."""
        abilities = {
            f"ability_{number}": part if isinstance(part, Ability) else wrap(part)
            for number, part in enumerate(parts)
        }
        abilities |= {name: each for name, each in named.items() if isinstance(each, Ability)}
        stats = {name: each for name, each in named.items() if name not in abilities}
        prop = Prop(f"Prop {kind.__name__} {next(_numbers)}")
        stats = {"title": str(prop), "faction": v.Faction.NEUTRAL_CORP, **usual, **stats}
        prop.text = new_class(
            "PropText", (kind,), {"printings": (), **stats}, lambda body: body.update(abilities)
        )
        return prop

    return make


agenda = _maker(v.Agenda, advancement=1, points=1)
asset = _maker(v.Asset, cost=0, trash_cost=1)
upgrade = _maker(v.Upgrade, cost=0, trash_cost=1)
ice = _maker(v.Ice, v.Subroutine, cost=0, strength=0)
operation = _maker(v.Operation, v.PlayAbility, cost=0)
corp_identity = _maker(v.CorpIdentity)
event = _maker(v.Event, v.PlayAbility, cost=0)
hardware = _maker(v.Hardware, cost=0)
program = _maker(v.Program, cost=0, memory=1)
resource = _maker(v.Resource, cost=0)
runner_identity = _maker(v.RunnerIdentity, link=0, memory_limit=4)


def free(*effects, **terms):
    return v.paid(v.Credits(0), *effects, **terms)


def on(kind, *tests, **terms):
    """A trigger whose wording doesn't matter."""
    return v.when(kind, *tests, phrase="Then", **terms)


def net(amount):
    return v.Damage(amount, v.DamageType.NET)


def meat(amount):
    return v.Damage(amount, v.DamageType.MEAT)


def core(amount):
    return v.Damage(amount, v.DamageType.CORE)


def breaker(count=1, on=v.ANY_CARD, strength=0):
    return program(
        smash=v.interface(v.Credits(0), v.Break(count, on)),
        boost=free(v.Boost(1)),
        strength=strength,
        subtypes=(v.Sub.ICEBREAKER,),
    )


# Starting a game


def _props_in(value):
    if isinstance(value, Prop):
        return [value.text]
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple):
        return [text for each in value for text in _props_in(each)]
    if hasattr(value, "__dataclass_fields__"):
        return _props_in([getattr(value, field.name) for field in fields(value)])
    return []


def _start(turn, sides, seed):
    corp = next((each for each in sides if isinstance(each, Corp)), Corp())
    runner = next((each for each in sides if isinstance(each, Runner)), Runner())
    return scenario(corp, runner, turn=turn, cards=_props_in(sides), seed=seed)


def corp_turn(*sides, seed=0):
    return _start("corp", sides, seed)


def runner_turn(*sides, seed=0):
    return _start("runner", sides, seed)


def new_game(
    corp_deck=("Hedge Fund", "Tithe", "Palisade", "Whitespace") * 5,
    runner_deck=("Sure Gamble", "Mayfly", "Overclock", "Jailbreak") * 5,
    *,
    corp="The Syndicate: Profit over Principle",
    runner="The Catalyst: Convention Breaker",
    seed=0,
    **options,
):
    """A referee that is waiting for the first mulligan."""
    library = Library([*LIBRARY.values(), *_props_in([corp_deck, runner_deck, corp, runner])])
    ids = {text.printed.title: id for id, text in library.items()}
    lineups = [
        Lineup(ids[identity], [ids[title] for title in deck])
        for identity, deck in ((corp, corp_deck), (runner, runner_deck))
    ]
    return Referee(new_state(*lineups, seed.to_bytes(32), **options), library)


# Looking at one


def referee_of(player):
    return player._driver.referee


def answer(referee, *picks):
    decision = referee.decision
    referee.answer(Answer(decision.number, decision.seat, picks))


def verbs(referee):
    return {option.verb for option in referee.decision.options}


def pass_windows(referee):
    """Pass and go on until a real decision. Returns what was asked on the way, and of whom."""
    asked = []
    while (decision := referee.decision) and decision.topic in (Topic.PRIORITY, Topic.JACK_OUT):
        asked.append((decision.window or decision.topic, decision.seat, verbs(referee) - {PASS}))
        answer(referee, PASS if decision.topic is Topic.PRIORITY else "continue")
    return asked


def log(player, viewer=None):
    """The log as that player may read it: the player who is given, by default."""
    game, bit = referee_of(player).game, knowledge.BIT[viewer or player.side]

    def words(part):
        if isinstance(part, str):
            return part
        return ", ".join(
            game.library[each.id].printed.title if each.known & bit else "a card" for each in part
        )

    return ["".join(map(words, entry.parts)) for entry in game.log]


def gains(player):
    """Every gain of credits by either player, in order. Tests tell abilities apart by these."""
    return [int(n) for line in log(player) for n in re.findall(r"gains (\d+)\[credit\]", line)]


def happened(player, *kinds):
    """This turn's facts of those kinds, in order."""
    return [fact for fact in referee_of(player).game.state.facts if isinstance(fact, kinds)]


def kinds_that_happened(player, *kinds):
    return [type(fact) for fact in happened(player, *kinds)]
