"""Choices that a card remembers (CR 9.10.3)."""

from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar, overload

from rezzed.engine import lingering, queries
from rezzed.engine.abilities.ability import Ability
from rezzed.engine.printed import Printed
from rezzed.engine.state.lingering import Args, Lingering
from rezzed.engine.state.objects import Ref, Server
from rezzed.engine.subtypes import Sub
from rezzed.engine.terms import CardType, Span

if TYPE_CHECKING:
    from rezzed.engine.text import Text

T = TypeVar("T", Ref, Server, Sub, CardType, int, Printed)

_FIELDS: dict[type, str] = {
    Ref: "card",
    Server: "server",
    Sub: "subtype",
    CardType: "card_type",
    int: "amount",
    Printed: "name",
}


class Memory(Ability, Generic[T]):
    """None when nothing is chosen. The board shows it: to both players, unless it is secret."""

    def __init__(
        self, kind: type[T], *, until: Span = Span.SOURCE, secret: bool = False, logged: bool = True
    ) -> None:
        super().__init__(dormant=True)
        self.secret = secret
        self._logged = logged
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
        value = None if kept is None else getattr(kept.args, self._field)
        return text.game.library[value].printed if value and self._field == "name" else value

    def __set__(self, text: "Text", value: T | None) -> None:
        if kept := self._kept(text):
            lingering.end(text.game, kept)
        if value is not None:
            fields: dict[str, Any] = {
                self._field: value.id if isinstance(value, Printed) else value
            }
            lingering.linger(text, self, self._until, Span.SOURCE, args=Args(**fields))
            if self._logged:
                self._announce(text, value)

    def _announce(self, text: "Text", value: T) -> None:
        game = text.game
        if self.secret:
            game.say(text.you, "chooses in secret.", by=text)
        elif isinstance(value, Ref):
            card = game.cards[value.index]
            game.say(text.you, "chooses ", card, queries.ice_whereabouts(game, card), ".", by=text)
        elif isinstance(value, Printed):
            game.say(text.you, "chooses ", value, ".", by=text)
        elif isinstance(value, Server | Sub):
            name = value.name if isinstance(value, Server) else value.word
            game.say(text.you, f"chooses {name}.", by=text)

        elif isinstance(value, CardType):
            game.say(text.you, f"names the type {value}.", by=text)
