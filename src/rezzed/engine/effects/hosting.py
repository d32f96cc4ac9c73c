"""Effects that host cards without installing them (CR 1.13, 10.1.4)."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, cast

from rezzed.engine import counters, movement, queries, wording
from rezzed.engine.abilities.hosting import CanHost
from rezzed.engine.card_types import ConditionCounter
from rezzed.engine.choices import Target, choose_target
from rezzed.engine.destinations import berths
from rezzed.engine.effects.effect import OnCards, Subject, origin_words, subject_words
from rezzed.engine.filters import THIS, Filter, openly
from rezzed.engine.queries import HOSTS
from rezzed.engine.rules_cited import Rule
from rezzed.engine.state.objects import Card, Ref
from rezzed.engine.terms import CORP, Counter, Side, Zone

if TYPE_CHECKING:
    from rezzed.engine.game import Game
    from rezzed.engine.text import Text

_WELCOMING = openly(lambda text, card: not queries.hosting_refusal(text.game, card))


def put_on(game: "Game", card: Card, host: Card, controller: Side, *, faceup: bool) -> Card:
    if card.installed and not (card.owner is CORP and host.owner is not CORP):
        movement.vacate(game, card)
        card.server, card.position = host.server if card.owner is CORP else None, None
    else:
        card = movement.move(game, card, Zone.PLAY, faceup=faceup, controller=controller)
    card.host = host.ref
    return card


@dataclass(frozen=True, slots=True)
class Host(OnCards[list[Card]]):
    """Host cards on another. An installed card stays so, unless it changes sides (CR 1.13.2)."""

    relocates = True

    subject: Subject
    on: Target | Filter | Ref = THIS
    faceup: bool = True
    bearing: tuple[int, Counter] | None = None  # Counters that each has as it arrives.

    def _hosts(self, text: "Text") -> list[Card]:
        on = self.on.among if isinstance(self.on, Target) else self.on
        cards = on.cards(text) if isinstance(on, Filter) else text.game.existing([on])
        return [card for card in cards if _WELCOMING.test(text, card)]

    def allows(self, text: "Text", card: Card) -> bool:
        return any(
            card.host != host.ref
            and all(b.has_room_for(own, card) for b, own in berths(text.game, host.ref, card))
            for host in self._hosts(text)
        )

    def futility(self, text: "Text") -> str | None:
        own = (ability for ability, host in text.game.active(HOSTS) if host.ref == text.ref)
        is_full = self.on is THIS and any(cast(CanHost, each).is_full(text) for each in own)
        return "It has no room." if is_full else None

    async def resolve(self, text: "Text", plan: list[Card]) -> list[Ref]:
        game = text.game
        if not (cards := self.still_valid(text, plan)):
            return []
        hosts = self._hosts(text)
        if isinstance(self.on, Target):
            on = replace(self.on, among=self.on.among & _WELCOMING)
            hosts = await choose_target(text, text.you, on, self.words(text.you))
        if not hosts or not (cards := game.existing(card.ref for card in cards)):
            return []
        host = hosts[0]
        hosted = [self._put(text, card, host) for card in cards]
        game.reindex()
        how = "" if self.faceup else " facedown"
        where = wording.whereabouts(host)
        if self.bearing is not None and self.bearing[0] > 0:
            where += f", with {wording.counters(*self.bearing)}"
        game.say(text.you, "hosts ", hosted, f"{how} on ", host, where, ".", by=text)
        return [card.ref for card in hosted]

    def takes_out_of_play(self, text: "Text", plan: list[Card]) -> list[Card]:
        crosses = all(host.owner is not CORP for host in self._hosts(text))
        return [card for card in plan if crosses and card.owner is CORP]

    def _put(self, text: "Text", card: Card, host: Card) -> Card:
        card = put_on(text.game, card, host, text.you, faceup=self.faceup)
        if self.bearing is not None and self.bearing[0] > 0:
            counters.place(text, card, self.bearing[1], self.bearing[0])
        return card

    def words(self, side: Side) -> str:
        how = "" if self.faceup else " facedown"
        return f"host {origin_words(self.subject)}{how} on {subject_words(self.on)}"


@dataclass(frozen=True, slots=True)
class BecomeCounter(OnCards[list[Card]]):
    """This event or operation becomes a condition counter, hosted on the subject."""

    form: type[ConditionCounter]
    subject: Subject

    async def resolve(self, text: "Text", plan: list[Card]) -> list[Ref]:
        game, card = text.game, text.game.find(text.ref)
        hosts = self.still_valid(text, plan)
        if card is None or not hosts:
            return []
        card.form, card.host = self.form.id, hosts[0].ref
        game.reindex()
        where = wording.whereabouts(hosts[0])
        game.say(
            None,
            card,
            " becomes a condition counter on ",
            hosts[0],
            where,
            ".",
            rule=Rule.CONVERTING,
        )
        return [card.ref]

    def words(self, side: Side) -> str:
        return f"this becomes a condition counter on {subject_words(self.subject)}"
