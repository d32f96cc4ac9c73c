"""Saying what the bot chose, and why."""

from collections.abc import Sequence
from typing import Any

from rezzed.bots.standard.candidates import Candidate
from rezzed.bots.standard.search import Verdict
from rezzed.bots.standard.worlds import Worlds
from rezzed.bots.standard.worth import Aspect, Value
from rezzed.engine import wording
from rezzed.engine.action import Basic
from rezzed.engine.decision import PASS, Decision, Option, Shape, Topic, Window
from rezzed.engine.game import Game
from rezzed.engine.run.encounter import due, encountered_ice
from rezzed.engine.run.position import ice_here
from rezzed.engine.state.facts import Accessed, CreditsSpent, DamageDone, Installed
from rezzed.engine.state.objects import Ref
from rezzed.engine.terms import CORP, RUNNER, CardType
from rezzed.engine.unknown import STAND_INS

_NOTICEABLE = 0.3
_FOR_BOTH = {
    Aspect.CREDITS: "leaves you more credits",
    Aspect.CLICKS: "leaves you more clicks",
    Aspect.HAND: "leaves you a better hand",
    Aspect.BOARD: "adds to what you have in play",
    Aspect.THEIR_CREDITS: "drains your opponent’s credits",
    Aspect.THEIR_BOARD: "sets your opponent’s board back",
}
_MERITS = {
    CORP: _FOR_BOTH
    | {
        Aspect.RESULT: "can win the game",
        Aspect.POINTS: "puts you better off in agenda points",
        Aspect.CENTRALS: "makes it harder to steal from HQ, R&D or Archives",
        Aspect.SCORING_SERVER: "builds towards a server that you can score in",
        Aspect.AGENDAS: "brings an agenda nearer to being scored, at a fair risk",
        Aspect.ACCESSES: "keeps the Runner from your cards",
        Aspect.TAGS: "leaves the Runner tagged",
        Aspect.HEALTH: "wears the Runner’s grip down",
    },
    RUNNER: _FOR_BOTH
    | {
        Aspect.RESULT: "does most for your chance of winning, or of staying alive",
        Aspect.POINTS: "steals agenda points",
        Aspect.BREAKERS: "makes ice cheaper or possible to get past",
        Aspect.ACCESSES: "gets you a look at the Corp’s cards",
        Aspect.CONTEST: "readies you to run on a card that may be an agenda",
        Aspect.TAGS: "keeps you clear of tags, which the Corp can punish",
        Aspect.HEALTH: "keeps enough cards in your grip to survive damage",
    },
}
_VERBS = {Basic.PLAY: "Play", Basic.ADVANCE: "Advance", Basic.TRASH_RESOURCE: "Trash"}


def what(worlds: Worlds, candidate: Candidate) -> str:
    game, decision = worlds.present.game, worlds.present.decision
    assert decision is not None
    if (plan := candidate.plan) and plan.way.steps:
        count = sum(len(step.subroutines) for step in plan.way.steps)
        cards = wording.listed(sorted({_name(game, card) for card in plan.way.cards}))
        price = plan.way.price.words()
        return f"Break {wording.counted(count, 'subroutine')} with {cards}, for {price}."
    if candidate.keys == (PASS,) and decision.window is Window.ENCOUNTER:
        return "Let the unbroken subroutines fire." if _would_fire(game) else "Go on."
    if candidate.keys == (PASS,) and decision.window is Window.APPROACH and decision.seat is CORP:
        return "Don’t rez."
    by_key = {option.key: option for option in decision.offered}
    picked = [_words(game, decision, by_key[key]) for key in dict.fromkeys(candidate.keys)]
    if picked and all(by_key[key].verb != "card" for key in candidate.keys):
        is_bare = decision.shape is Shape.NUMBER or by_key[candidate.keys[0]].verb == "server"
        lead = "Choose " * is_bare
        return wording.sentence(lead + wording.listed(picked).removesuffix("."))
    verb = {Topic.DISCARD: "Discard", Topic.TRASH_FIRST: "Trash"}.get(decision.topic, "Choose")
    return f"{verb} {wording.listed(picked) if picked else 'none'}."


def _would_fire(game: Game) -> bool:
    ice = encountered_ice(game, game.encounter)
    return bool(ice and game.encounter and due(game, game.encounter, ice))


def _name(game: Game, ref: Ref) -> str:
    card = game.cards[ref.index]
    return "a facedown card" if card.id in STAND_INS else game.printed(card).title


def _words(game: Game, decision: Decision[Any], option: Option[Any]) -> str:
    if option.card is None:
        return option.label
    name, kind = _name(game, option.card), option.verb.partition(":")[0]
    if kind == Basic.INSTALL:
        host = f" {_name(game, option.host)}" if option.host else ""
        return option.label.replace("Install", f"Install {name}", 1) + host
    if kind in (*_VERBS, "rez", "score"):
        return f"{option.label} {name}"
    return f"Use {name}: {wording.uncapital(option.label)}" if option.label else name


def why(worlds: Worlds, verdicts: Sequence[Verdict]) -> str:
    """An action is weighed against doing nothing, and any other answer against the next best."""
    decision, (best, *rest) = worlds.present.decision, verdicts
    assert decision is not None
    if decision.topic is Topic.MULLIGAN:
        needs = "ice, a way to earn, and few agendas" if worlds.seat is CORP else "a way to earn"
        return f"A good opening hand has {needs}."
    if worlds.present.game.is_bidding:
        return "A bid at random can’t be outguessed."
    if Aspect.RESULT in best.gains and not best.lines:
        return "It is a step to winning this turn." if best.is_unfinished else "It wins the game."
    option, game = best.candidate.option, worlds.present.game
    if decision.topic is Topic.ACCESS and _is_a_steal(game, decision, best):
        return "Stealing agendas is how you win."
    if option and option.verb == "score":
        return "Once it is scored, it can’t be stolen."
    if decision.topic is Topic.TRASH_FIRST and not best.candidate.keys:
        return "Nothing has to go."
    if not rest:
        return _for_want_of_better(game, decision)
    if game.run is None and (run := _run(worlds, best)):
        return run
    if option and option.verb == "rez" and decision.window is Window.APPROACH:
        if all(not line.referee.game.breach for line in best.lines):
            return "It should keep the Runner out now, and it stays for later runs."
        return "You can afford it, and it will make later runs cost more too."
    if worlds.seat is CORP and decision.topic is Topic.ACTION and _only_earns(best):
        return "You need credits to rez ice and to advance agendas."
    if worlds.seat is CORP and option and option.verb == Basic.DRAW:
        return "You have more use for a new card than for anything in hand."
    return _merits(worlds, best, {} if decision.topic is Topic.ACTION else rest[0].gains)


def _for_want_of_better(game: Game, decision: Decision[Any]) -> str:
    if decision.seat is RUNNER and decision.window is Window.ENCOUNTER and _would_fire(game):
        return "You have no way to break them."
    ice = ice_here(game, game.run) if game.run and decision.window is Window.APPROACH else None
    refusals = (o.refusal for o in decision.offered if ice and o.card == ice.ref and o.refusal)
    return next(refusals, "Nothing else would help now.")


def _only_earns(verdict: Verdict) -> bool:
    """Credits improve every part of the Corp's position, but that is no way to put it."""
    installs = any(isinstance(fact, Installed) for line in verdict.lines for fact in line.facts)
    return verdict.gains[Aspect.CREDITS] > _NOTICEABLE and not installs


def _merits(worlds: Worlds, best: Verdict, base: Value) -> str:
    edges = sorted(((gain - base.get(a, 0), a) for a, gain in best.gains.items()), reverse=True)
    least = max(_NOTICEABLE, 0.45 * edges[0][0])
    merits = [_MERITS[worlds.seat].get(aspect) for edge, aspect in edges[:2] if edge > least]
    said = [each for each in merits if each]
    return f"It {', and '.join(said)}." if said else "No other choice gains more than it costs."


def _is_a_steal(game: Game, decision: Decision[Any], verdict: Verdict) -> bool:
    card = game.find(decision.source)
    is_an_agenda = card is not None and game.printed(card).type is CardType.AGENDA
    return is_an_agenda and (verdict.candidate.keys == ("steal",) or len(decision.offered) == 1)


def _run(worlds: Worlds, verdict: Verdict) -> str | None:
    lines = verdict.lines
    got_in = [line for line in lines if any(isinstance(fact, Accessed) for fact in line.facts)]
    if worlds.seat is not RUNNER or not got_in:
        return None
    if verdict.gains[Aspect.POINTS] > 1:
        return "You know that there is an agenda to steal."
    missed = 1.0
    for fact in got_in[0].facts:
        if isinstance(fact, Accessed) and fact.was.id in STAND_INS:
            missed *= 1 - worlds.beliefs.odds(fact.was).agenda
    if missed == 1:
        return None
    facts = (fact for line in got_in for fact in line.facts if isinstance(fact, CreditsSpent))
    cost = round(sum(fact.amount for fact in facts if fact.side is RUNNER) / len(got_in))
    price = f"costs about {wording.credits(cost)}" if cost else "costs no credits"
    harm = (fact for line in got_in for fact in line.facts if isinstance(fact, DamageDone))
    if damage := round(sum(fact.amount for fact in harm) / len(got_in)):
        price += f" {'and' if cost else 'but'} {damage} damage"
    risk = " Facedown ice may stop you, but the Corp must pay to rez it." * (len(lines) > 1)
    return f"Getting in {price}, for a chance of an agenda of about {1 - missed:.0%}.{risk}"
