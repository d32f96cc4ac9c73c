"""Asking a player to choose. A choice is skipped only if both can see that it is forced."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeVar

from rezzed.engine import knowledge, randomness, using, wording
from rezzed.engine.decision import Decision, Option, Shape, Topic
from rezzed.engine.filters import Filter
from rezzed.engine.printed import Printed
from rezzed.engine.state.objects import Card, Ref, Server
from rezzed.engine.terms import Side

if TYPE_CHECKING:
    from rezzed.engine.abilities.conditional import Conditional
    from rezzed.engine.text import Text

T = TypeVar("T")
ANY_NUMBER = 999


@dataclass(frozen=True, slots=True)
class Target:
    """Cards that a player announces (CR 1.15). With `up_to`, they may pick fewer, or none."""

    count: int
    among: Filter
    up_to: bool = False
    at_random: bool = False
    different_names: bool = False

    @property
    def least(self) -> int:
        return 0 if self.up_to or self.count == ANY_NUMBER else self.count

    @property
    def _unit(self) -> str:
        return f"piece{'s' * (self.count > 1)} of " if self.among.noun == "ice" else ""

    def words(self) -> str:
        if self.count == ANY_NUMBER:
            return f"any number of {self.among.words(2)}"
        how = " at random" * self.at_random + ", no two of one name" * self.different_names
        cards = f"{self._unit}{self.among.words(self.count)}{how}"
        return f"{'up to ' * self.up_to}{self.count} {cards}"


def card_option(card: Card, *, shows_card: bool = False) -> Option[Card]:
    return Option("card", "", card, card=card.ref, shows_card=shows_card)


def _source(text: "Text") -> Ref | None:
    return None if text.is_rule else text.ref


def _still_there(text: "Text", cards: Sequence[Card]) -> list[Card]:
    """A correction can move a card while the choice is open."""
    return text.game.existing(card.ref for card in cards)


async def choose_cards(
    text: "Text",
    seat: Side,
    prompt: str,
    candidates: Callable[[], Sequence[Card]],
    least: int,
    most: int,
    *,
    secret: bool = False,
    topic: Topic = Topic.CHOICE,
    routine: tuple[str, ...] | None = None,
    shows_cards: bool = False,
) -> list[Card]:
    """`secret`: how many candidates there are is hidden, so ask even if there are none."""
    if not secret and len(cards := candidates()) <= least:
        return list(cards)
    if not secret and least == most and _are_alike(cards):
        routine = tuple(card_option(card).key for card in cards[:least])
    picked = await Decision(
        seat,
        topic,
        prompt,
        lambda: [
            card_option(card, shows_card=shows_cards)
            for card in knowledge.as_seen_by(text.game, seat, _still_there(text, candidates()))
        ],
        shape=Shape.ONE if least == most == 1 else Shape.SUBSET,
        least=least,
        most=most,
        source=_source(text),
        routine=routine,
    )
    return [option.value for option in picked]


def _are_alike(cards: Sequence[Card]) -> bool:
    """Faceup copies that one card holds, so that it can't matter which is picked."""
    looks = {(card.id, card.host) for card in cards}
    plain = all(c.host and c.faceup and not c.installed and not c.counters for c in cards)
    return plain and len(looks) == 1


def one_of_each_name(cards: Sequence[Card]) -> list[Card]:
    return list({card.id: card for card in cards}.values())


async def choose_target(text: "Text", seat: Side, target: Target, prompt: str) -> list[Card]:
    def candidates() -> list[Card]:
        cards = target.among.cards(text)
        return one_of_each_name(cards) if target.different_names else cards

    if not target.count:
        return []
    if target.at_random:
        return randomness.sample(text.game.state, candidates(), target.count)
    chosen = await choose_cards(
        text,
        seat,
        wording.sentence(prompt),
        candidates,
        target.least,
        target.count,
        secret=target.among.is_secret(text, seat.opponent),
    )
    if chosen and not target.least:
        using.opted_in(text, seat)
    return chosen


async def share_out(
    text: "Text",
    prompt: str,
    amount: int,
    room: Callable[[], Sequence[tuple[Card, int]]],
    routine: tuple[str, ...] | None = None,
) -> list[tuple[Card, int]]:
    """Divide an amount among cards, each of which can take so much."""
    picked = await Decision(
        text.you,
        Topic.CHOICE,
        prompt,
        lambda: [Option("card", "", card, card=card.ref, most=most) for card, most in room()],
        shape=Shape.SPLIT,
        least=amount,
        most=amount,
        source=_source(text),
        routine=routine,
    )
    shares = [(card, sum(option.card == card.ref for option in picked)) for card, _ in room()]
    return [(card, share) for card, share in shares if share]


async def choose_one(
    text: "Text",
    seat: Side,
    prompt: str,
    options: Sequence[Option[T]],
    *,
    secret: bool = False,
    topic: Topic = Topic.CHOICE,
) -> T:
    legal = [option for option in options if option.refusal is None]
    if len(legal) == 1 and not secret:
        return legal[0].value
    (picked,) = await Decision(seat, topic, prompt, lambda: options, source=_source(text))
    return picked.value


async def confirm(
    text: "Text",
    seat: Side,
    prompt: str,
    yes: str = "Yes",
    no: str = "No",
    *,
    concealed: "Conditional | None" = None,
) -> bool:
    options = [Option("yes", yes, True), Option("no", no, False)]
    is_declined = text.game.is_skimming and text.imminent is not None and seat is Side.RUNNER
    (picked,) = await Decision(
        seat,
        Topic.CHOICE,
        prompt,
        lambda: options,
        source=_source(text),
        concealed=concealed,
        routine=("no",) if is_declined else None,
    )
    return picked.value


async def choose_server(text: "Text", seat: Side, prompt: str, servers: Sequence[Server]) -> Server:
    options = [Option("server", server.name, server, server=server) for server in servers]
    return await choose_one(text, seat, prompt, options)


async def choose_number(
    text: "Text",
    seat: Side,
    prompt: str,
    least: int,
    most: int,
    routine: int | None = None,
    refusal: Callable[[int], str | None] = lambda _: None,
) -> int:
    if least >= most:
        return least
    (picked,) = await Decision(
        seat,
        Topic.CHOICE,
        prompt,
        lambda: [Option(str(n), str(n), n, refusal=refusal(n)) for n in range(least, most + 1)],
        shape=Shape.NUMBER,
        source=_source(text),
        routine=None if routine is None else (str(routine),),
    )
    return picked.value


async def choose_order(text: "Text", seat: Side, prompt: str, cards: list[Card]) -> list[Card]:
    if len(cards) < 2:
        return cards
    picked = await Decision(
        seat,
        Topic.CHOICE,
        prompt,
        lambda: [card_option(card) for card in _still_there(text, cards)],
        shape=Shape.ORDER,
        least=len(cards),
        most=len(cards),
        source=_source(text),
    )
    return [option.value for option in picked]


async def name_card(text: "Text", seat: Side, prompt: str) -> Printed:
    cards = [card.printed for card in text.game.library.values()]
    cards.sort(key=lambda card: card.side is seat)  # It is nearly always one of the opponent's.
    (picked,) = await Decision(
        seat,
        Topic.CHOICE,
        prompt,
        lambda: [Option(card.id, card.title, card) for card in cards],
        shape=Shape.CARD_NAME,
        source=_source(text),
    )
    return picked.value
