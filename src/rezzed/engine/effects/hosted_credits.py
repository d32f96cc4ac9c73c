"""Effects that move a player's credits or bad publicity onto a card, or off it."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from rezzed.engine import counters, wording
from rezzed.engine.effects.counters import ALL
from rezzed.engine.effects.effect import Effect
from rezzed.engine.rules_cited import Rule
from rezzed.engine.terms import Counter, Side

if TYPE_CHECKING:
    from rezzed.engine.text import Text


@dataclass(frozen=True, slots=True)
class Take(Effect[None, int]):
    """Take credits from this card (CR 1.10.4a). With no amount, all of them."""

    amount: int | None = None

    async def resolve(self, text: "Text", plan: None) -> int:
        hosted = text.counters(Counter.CREDIT)
        amount = hosted if self.amount is None else min(self.amount, hosted)
        if amount:
            counters.remove(text, text.record, Counter.CREDIT, amount)
            text.game.say(text.you, f"takes {wording.credits(amount)}.", by=text)
            counters.gain_credits(text, text.you, amount)
        return amount

    def is_possible(self, text: "Text") -> bool:
        return text.counters(Counter.CREDIT) > 0

    def words(self, side: Side) -> str:
        amount = "every credit" if self.amount is None else wording.credits(self.amount)
        return f"take {amount} from this card"


@dataclass(frozen=True, slots=True)
class Deposit(Effect[None, int]):
    """Move up to this many credits from your pool to this card. They aren't spent or lost."""

    most: int

    async def resolve(self, text: "Text", plan: None) -> int:
        player = text.game.player(text.you)
        most = min(self.most, player.credits) if text.exists else 0
        amount = await text.choose_number("Move how many credits onto this card?", 0, most)
        if amount:
            player.credits -= amount
            counters.place(text, text.record, Counter.CREDIT, amount)
            text.game.say(
                text.you,
                f"moves {wording.credits(amount)} onto ",
                text.record,
                ".",
                rule=Rule.HOSTING,
            )
        return amount

    def words(self, side: Side) -> str:
        amount = "any credits" if self.most == ALL else f"up to {wording.credits(self.most)}"
        return f"put {amount} of your own on this card"


@dataclass(frozen=True, slots=True)
class HostBadPublicity(Effect[None, None]):
    """One of the Corp's, which doesn't count while it is on this card (CR 1.13.3)."""

    async def resolve(self, text: "Text", plan: None) -> None:
        if self.is_possible(text):
            text.corp.bad_publicity -= 1
            counters.place(text, text.record, Counter.BAD_PUBLICITY, 1)
            text.game.say(
                text.you, "moves 1 bad publicity onto ", text.record, ".", rule=Rule.HOSTING
            )

    def is_possible(self, text: "Text") -> bool:
        return text.exists and text.corp.bad_publicity > 0

    def words(self, side: Side) -> str:
        return "move 1 of your bad publicity onto this card"
