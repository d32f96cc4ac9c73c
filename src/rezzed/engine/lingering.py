"""Creating and expiring lingering effects (CR 9.10)."""

from typing import TYPE_CHECKING

from rezzed.engine import queries
from rezzed.engine.abilities.ability import Ability
from rezzed.engine.state.lingering import NO_ARGS, Args, Lingering
from rezzed.engine.state.objects import Ref
from rezzed.engine.state.structures import Structure
from rezzed.engine.terms import UNTIMED, Act, Side, Span

if TYPE_CHECKING:
    from rezzed.engine.game import Game
    from rezzed.engine.text import Text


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
    is_boost: bool = False,
) -> None:
    """Keep an ability active while any of these timing structures lasts.

    If none of them is in progress, there is nothing to keep (CR 9.10.4, 9.6.13d).
    `Span.SOURCE` also ends it as soon as its card is inactive."""
    game = text.game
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
        elif effect.starts == span:
            effect.starts, effect.structures = None, (structure.id,)
            game.reindex()
        elif effect.through == span:
            effect.through, effect.structures = None, (structure.id,)


def turn_begins(game: "Game", side: Side) -> None:
    for effect in [each for each in game.state.lingering if each.until_turn_of is side]:
        if effect.outlasts_that_turn and game.turn:
            effect.until_turn_of, effect.structures = None, (game.turn.id,)
        else:
            end(game, effect)


def is_prolonged(game: "Game", boosted: Ref | None) -> bool:
    """Whether an ability keeps the card's boosts past their own durations (CR 9.10.5)."""
    card = game.find(boosted) if game.run else None
    if card is None:
        return False
    return queries.is_permitted(game, queries.Purpose(Act.KEEP_STRENGTH, card.owner, card))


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
        if effect.is_boost and is_prolonged(game, effect.args.card):
            return True
        return effect.structures is None or not under_way.isdisjoint(effect.structures)

    kept = [effect for effect in lingering if lasts(effect)]
    if len(kept) < len(lingering):
        game.state.lingering = kept
        game.reindex()


def end(game: "Game", effect: Lingering) -> None:
    game.state.lingering = [each for each in game.state.lingering if each is not effect]
    game.reindex()
