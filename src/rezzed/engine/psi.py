"""Secret bids (CR 10.14): psi games, and guessing games."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from msgspec.structs import replace

from rezzed.engine import credits, queries, wording
from rezzed.engine.checkpoint import checkpoint
from rezzed.engine.choices import ANY_NUMBER, choose_number, choose_one
from rezzed.engine.decision import Option
from rezzed.engine.effects.effect import Effect
from rezzed.engine.history import record
from rezzed.engine.log import Tone
from rezzed.engine.queries import Purpose
from rezzed.engine.rules_cited import Rule
from rezzed.engine.state.facts import BidsRevealed
from rezzed.engine.terms import CORP, RUNNER, Act, Side

if TYPE_CHECKING:
    from rezzed.engine.text import Text

_HIGHEST_BID = 2


@dataclass(frozen=True, slots=True)
class PsiGame(Effect[None, bool]):
    """Returns whether the bids differ."""

    if_differ: Effect[Any, Any] | None = None
    if_match: Effect[Any, Any] | None = None

    async def resolve(self, text: "Text", plan: None) -> bool:
        game = text.game
        game.say(None, "A psi game begins.", by=text)
        purposes = {side: Purpose(Act.BID, side, text.record) for side in (CORP, RUNNER)}
        # The first bid is in no state and no log until the second is made.
        game.is_bidding = True
        bids = {side: await self._bid(text, purpose) for side, purpose in purposes.items()}
        game.is_bidding = False
        differ = bids[CORP] != bids[RUNNER]
        game.say(
            None,
            f"The Corp bid {wording.credits(bids[CORP])} and the Runner "
            f"{wording.credits(bids[RUNNER])}: the bids {'differ' if differ else 'match'}.",
            tone=Tone.NOTABLE,
            rule=Rule.PSI,
        )
        for side in (game.active_side, game.active_side.opponent):  # CR 10.14.4c
            await credits.spend(text.used_by(side), purposes[side], bids[side])
        record(game, BidsRevealed(side=text.you, corp=bids[CORP], runner=bids[RUNNER]), text)
        await checkpoint(game)
        if outcome := self.if_differ if differ else self.if_match:
            await text.do(outcome)
        return differ

    def words(self, side: Side) -> str:
        game = "psi game (each player pays a hidden bid of 0 to 2[credit])"
        outcomes = (("unequal", self.if_differ), ("equal", self.if_match))
        return "; ".join([game, *(f"on {bids} bids, {e.words(side)}" for bids, e in outcomes if e)])

    async def _bid(self, text: "Text", purpose: Purpose) -> int:
        side = purpose.side
        most = min(credits.spendable(text, purpose), _HIGHEST_BID)  # CR 10.14.3
        prompt = "Psi game: bid in secret. Both bids are then shown and paid."
        if self.if_differ is not None:
            prompt += f" If they differ: {self.if_differ.words(side)}."
        if self.if_match is not None:
            prompt += f" If they match: {self.if_match.words(side)}."
        return await _choose_bid(text, purpose, prompt, most)


async def _choose_bid(text: "Text", purpose: Purpose, prompt: str, most: int) -> int:
    def refusal(amount: int) -> str | None:
        return queries.prohibition(text.game, replace(purpose, amount=amount))

    return await choose_number(text, purpose.side, prompt, 0, most, refusal=refusal)


class Guessed(NamedTuple):
    bid: int
    is_right: bool


@dataclass(frozen=True, slots=True)
class GuessingGame(Effect[None, Guessed]):
    """You bid, and your opponent guesses how much. With no limit, only whether it is odd."""

    most: int | None = None

    async def resolve(self, text: "Text", plan: None) -> Guessed:
        game, other = text.game, text.you.opponent
        purpose = Purpose(Act.BID, text.you, text.record)
        most = min(credits.spendable(text, purpose), ANY_NUMBER if self.most is None else self.most)
        guesses = (
            ["even", "odd"] if self.most is None else map(wording.credits, range(self.most + 1))
        )
        options = [Option(f"guess:{n}", wording.capital(w), n) for n, w in enumerate(guesses)]
        game.is_bidding = True
        bid = await _choose_bid(text, purpose, "Bid in secret. It is then shown and paid.", most)
        guess = await choose_one(text, other, "Guess the secret bid.", options)
        game.is_bidding = False
        is_right = guess == (bid % 2 if self.most is None else bid)
        verdict = f"{options[guess].label.lower()}, which is {'right' if is_right else 'wrong'}"
        said = f"bid {wording.credits(bid)}. The {other.word} guessed {verdict}."
        game.say(text.you, said, by=text, tone=Tone.NOTABLE)
        await credits.spend(text, purpose, bid)
        return Guessed(bid, is_right)

    def words(self, side: Side) -> str:
        what = "whether it is odd" if self.most is None else "how much"
        return f"pay a hidden bid, and your opponent guesses {what}"
