"""Creating and expiring lingering effects (CR 9.10)."""

from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar, overload

from rezzed.engine import queries
from rezzed.engine.abilities.ability import Ability
from rezzed.engine.state.lingering import NO_ARGS, Args, Lingering
from rezzed.engine.state.objects import Ref, Server
from rezzed.engine.subtypes import Sub
from rezzed.engine.terms import UNTIMED, Span

if TYPE_CHECKING:
    from rezzed.engine.game import Game
    from rezzed.engine.text import Text

T = TypeVar("T", Ref, Server, Sub, int, str)
_FIELDS: dict[type, str] = {
    Ref: "card",
    Server: "server",
    Sub: "subtype",
    int: "amount",
    str: "name",
}


def linger(
    text: "Text", ability: Ability, *until: Span, args: Args = NO_ARGS, once: bool = False
) -> None:
    """Keep an ability active while any of these timing structures lasts.

    If none of them is in progress, there is nothing to keep (CR 9.10.4, 9.6.13d).
    `Span.SOURCE` also ends it as soon as its card is inactive."""
    game = text.game
    structures: tuple[int, ...] | None = None
    if spans := [span for span in until if span not in UNTIMED]:
        structures = tuple(each.id for span in spans if (each := game.structure(span)))
        if not structures:
            return
    game.state.lingering.append(
        Lingering(
            id=game.next_id(),
            ability=ability.id,
            source=text.record.frozen(text.subtypes(text.record)),
            controller=text.you,
            args=args,
            structures=structures,
            needs_source=Span.SOURCE in until,
            once=once,
        )
    )
    game.reindex()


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
        return effect.structures is None or not under_way.isdisjoint(effect.structures)

    kept = [effect for effect in lingering if lasts(effect)]
    if len(kept) < len(lingering):
        game.state.lingering = kept
        game.reindex()


def end(game: "Game", effect: Lingering) -> None:
    game.state.lingering = [each for each in game.state.lingering if each is not effect]
    game.reindex()


class Memory(Ability, Generic[T]):
    """A choice that a card remembers, in the open (CR 9.10.3). None when there is none."""

    def __init__(self, kind: type[T], *, until: Span = Span.SOURCE) -> None:
        super().__init__(dormant=True)
        self._field = _FIELDS[kind]
        self._until = until

    def _kept(self, text: "Text") -> Lingering | None:
        for effect in text.game.state.lingering:
            if effect.ability == self.id and effect.source.ref == text.ref:
                return effect
        return None

    @overload
    def __get__(self, text: None, owner: type) -> Self: ...
    @overload
    def __get__(self, text: "Text", owner: type) -> T | None: ...
    def __get__(self, text: "Text | None", owner: type) -> Any:
        if text is None:
            return self
        kept = self._kept(text)
        return None if kept is None else getattr(kept.args, self._field)

    def __set__(self, text: "Text", value: T | None) -> None:
        if kept := self._kept(text):
            end(text.game, kept)
        if value is not None:
            fields: dict[str, Any] = {self._field: value}
            linger(text, self, self._until, Span.SOURCE, args=Args(**fields))
            _announce(text, value)


def _announce(text: "Text", value: Ref | Server | Sub | int | str) -> None:
    game = text.game
    if isinstance(value, Ref):
        card = game.cards[value.index]
        game.say(text.you, "chooses ", card, queries.ice_whereabouts(game, card), ".", by=text)
    elif isinstance(value, Server | Sub):
        name = value.name if isinstance(value, Server) else value.word
        game.say(text.you, f"chooses {name}.", by=text)
