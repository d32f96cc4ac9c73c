"""Creating and expiring lingering effects (CR 9.10)."""

from typing import TYPE_CHECKING, cast

from rezzed.engine.abilities.ability import Ability
from rezzed.engine.state.lingering import NO_ARGS, Args, Lingering
from rezzed.engine.state.objects import Ref
from rezzed.engine.state.structures import Structure, Turn
from rezzed.engine.terms import RUNNER, UNTIMED, Side, Span, Stat

if TYPE_CHECKING:
    from rezzed.engine.abilities.modifiers import KeepsStrength, Modifier
    from rezzed.engine.game import Game
    from rezzed.engine.text import Text

KEEPS_STRENGTH = "keeps strength"


def linger(
    text: "Text",
    ability: Ability,
    *until: Span,
    args: Args = NO_ARGS,
    once: bool = False,
    starts: Span | None = None,
    stops: Span | None = None,
    through: Span | None = None,
    until_turn_of: Side | None = None,
    outlasts_that_turn: bool = False,
) -> None:
    """Keep an ability active while any of these timing structures lasts.

    If none of them is in progress, there is nothing to keep (CR 9.10.4, 9.6.13d).
    `Span.SOURCE` also ends it as soon as its card is inactive."""
    game = text.game
    is_boost = Stat.STRENGTH in ability.keys and text.you is RUNNER and (args.amount or 0) >= 0
    structures: tuple[int, ...] | None = None
    if spans := [span for span in until if span not in UNTIMED]:
        structures = tuple(each.id for span in spans if (each := game.structure(span)))
        if not structures and not (is_boost and is_prolonged(game, args.card)):
            return
    game.state.lingering.append(
        Lingering(
            id=game.next_id(),
            ability=ability.id,
            source=text.record.frozen(text.subtypes(text.record)),
            controller=text.you,
            args=args,
            structures=structures,
            starts=starts,
            stops=stops,
            through=through,
            until_turn_of=until_turn_of,
            outlasts_that_turn=outlasts_that_turn,
            needs_source=Span.SOURCE in until,
            once=once,
            is_boost=is_boost,
        )
    )
    game.reindex()


def notice(game: "Game", structure: Structure) -> None:
    """A timing structure has begun: it is "the next" one to effects that wait for that."""
    span = type(structure).__name__.lower()
    for effect in list(game.state.lingering):
        if effect.stops == span:
            end(game, effect)
        elif effect.starts == span and not _is_own_turn(effect, structure):
            effect.starts, effect.structures = None, (structure.id,)
            game.reindex()
        elif effect.through == span:
            effect.through, effect.structures = None, (structure.id,)


def _is_own_turn(effect: Lingering, structure: Structure) -> bool:
    return isinstance(structure, Turn) and structure.side is effect.controller


def turn_begins(game: "Game", side: Side) -> None:
    for effect in [each for each in game.state.lingering if each.until_turn_of is side]:
        if effect.outlasts_that_turn and game.turn:
            effect.until_turn_of, effect.structures = None, (game.turn.id,)
        else:
            end(game, effect)


def is_prolonged(game: "Game", boosted: Ref | None, made: int | None = None) -> bool:
    """Whether an ability keeps the card's boosts past their own durations (CR 9.10.5).

    `made`: the id of a boost, which must be from the run or turn that is under way."""
    if (card := game.find(boosted)) is None:
        return False
    keepers = ((cast("KeepsStrength", a), t) for a, t in game.active(KEEPS_STRENGTH))
    spans = (game.structure(each.until) for each, text in keepers if each.reaches(text, card))
    return any(span is not None and (made is None or span.id < made) for span in spans)


def _kept_for(game: "Game", boost: Lingering) -> tuple[Ref, ...]:
    return tuple(
        card.ref
        for ability, text in game.active(Stat.STRENGTH)
        if text.lingering is boost and game.active(KEEPS_STRENGTH)
        for card in game.installed()
        if cast("Modifier", ability).reaches(text, card) and is_prolonged(game, card.ref, boost.id)
    )


def expire(game: "Game") -> None:
    """CR 10.3.1b"""
    lingering = game.state.lingering
    if not lingering:
        return
    under_way = {structure.id for structure in game.state.structures}

    def lasts(effect: Lingering) -> bool:
        if effect.needs_source:
            source = game.find(effect.source.ref)
            if source is None or not game.is_active(source):
                return False
        if effect.structures is None or not under_way.isdisjoint(effect.structures):
            return True
        effect.kept_for = _kept_for(game, effect) if effect.is_boost else ()
        return bool(effect.kept_for)

    kept = [effect for effect in lingering if lasts(effect)]
    if len(kept) < len(lingering):
        game.state.lingering = kept
        game.reindex()


def end(game: "Game", effect: Lingering) -> None:
    game.state.lingering = [each for each in game.state.lingering if each is not effect]
    game.reindex()
